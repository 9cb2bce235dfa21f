-- Counts a message against its sender's limit, takes the conversation's lock and reads its memory.
-- KEYS: the sender's counter; the conversation's lock, model context and dialogue state.
-- ARGV: the limit (0 on a retry, which was counted already); its window in ms; the turn's id; the lock's life in ms;
--       the age in ms past which a lock is taken from its holder.
-- Returns {'limited', ms until the window ends}, {'locked'} or {'open', context, state}.
local limit = tonumber(ARGV[1])
if limit > 0 then
  local count = redis.call('INCR', KEYS[1])
  if count == 1 then redis.call('PEXPIRE', KEYS[1], ARGV[2]) end
  if count > limit then return {'limited', redis.call('PTTL', KEYS[1])} end
end
if not redis.call('SET', KEYS[2], ARGV[3], 'NX', 'PX', ARGV[4]) then
  if redis.call('PTTL', KEYS[2]) > ARGV[4] - ARGV[5] then return {'locked'} end
  redis.call('SET', KEYS[2], ARGV[3], 'PX', ARGV[4])
end
return {'open', table.concat(redis.call('LRANGE', KEYS[3], 0, -1)), redis.call('GET', KEYS[4]) or ''}
