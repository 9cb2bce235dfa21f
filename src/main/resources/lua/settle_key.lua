-- Keeps an attempt's reply under its idempotency key, or frees the key. An attempt that lost its lease does neither.
-- KEYS: the key's record; the conversation's list of kept replies.
-- ARGV: the attempt's id; the reply ('' to free the key); how long to keep it in ms; now in ms.
if redis.call('HGET', KEYS[1], 'attempt') ~= ARGV[1] then return 0 end
if ARGV[2] == '' then return redis.call('DEL', KEYS[1]) end
redis.call('HSET', KEYS[1], 'reply', ARGV[2])
redis.call('PEXPIRE', KEYS[1], ARGV[3])
redis.call('ZREMRANGEBYSCORE', KEYS[2], 0, ARGV[4] - ARGV[3])
redis.call('ZADD', KEYS[2], ARGV[4], KEYS[1])
return redis.call('PEXPIRE', KEYS[2], ARGV[3])
