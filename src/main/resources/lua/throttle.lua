-- Counts one attempt. KEYS: the counter. ARGV: the limit; its window in ms.
-- Returns 0 if the attempt is allowed, or else the ms until the window ends.
local count = redis.call('INCR', KEYS[1])
if count == 1 then redis.call('PEXPIRE', KEYS[1], ARGV[2]) end
return count > tonumber(ARGV[1]) and math.max(redis.call('PTTL', KEYS[1]), 1) or 0
