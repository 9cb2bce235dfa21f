-- Appends a turn or a notice to a conversation, and releases the lock if this turn holds it.
-- KEYS: the conversation's lock, model context, dialogue state and history; the customer's index; the feed, if open
--       pages must hear of this.
-- ARGV: the turn's id ('' for a notice); the history entry ('' for none); the model's form of it ('' for none); the new state
--       ('' to keep it); the memory's life in ms; history entries kept; model entries kept; now in ms; the
--       conversation's id; conversations kept; the prefix of the customer's keys; the customer's id.
if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end
if ARGV[4] ~= '' then redis.call('SET', KEYS[3], ARGV[4], 'PX', ARGV[5]) end
local notice = ARGV[1] == ''
-- A notice may be relayed more than once.
if notice and redis.call('LPOS', KEYS[4], ARGV[2]) then return 0 end
if KEYS[6] then
  redis.call('XADD', KEYS[6], 'MAXLEN', '~', 5000, '*',
    'user', ARGV[12], 'conversation', ARGV[9], 'entry', notice and ARGV[2] or '')
  redis.call('PEXPIRE', KEYS[6], 60000)
end
if ARGV[2] == '' then return 0 end

local function append(key, entry, keep)
  if redis.call('RPUSH', key, entry) > tonumber(keep) then redis.call('LTRIM', key, '-' .. keep, -1) end
  redis.call('PEXPIRE', key, ARGV[5])
end
append(KEYS[4], ARGV[2], ARGV[6])
if ARGV[3] ~= '' then append(KEYS[2], ARGV[3], ARGV[7]) end

if redis.call('ZADD', KEYS[5], ARGV[8], ARGV[9]) == 1 and redis.call('ZCARD', KEYS[5]) > tonumber(ARGV[10]) then
  local oldest = redis.call('ZPOPMIN', KEYS[5])[1]
  redis.call('DEL', ARGV[11] .. 'context ' .. oldest, ARGV[11] .. 'state ' .. oldest, ARGV[11] .. 'history ' .. oldest)
end
redis.call('PEXPIRE', KEYS[5], ARGV[5])
return 1
