-- Takes an idempotency key for an attempt, or renews that attempt's lease.
-- KEYS: the key's record. ARGV: the request's fingerprint; the attempt's id; the lease in ms.
-- Returns {'claimed'}, {'running'}, {'reused'} or {'done', reply}.
local request, attempt, reply = unpack(redis.call('HMGET', KEYS[1], 'request', 'attempt', 'reply'))
if request and request ~= ARGV[1] then return {'reused'} end
if reply then return {'done', reply} end
if attempt and attempt ~= ARGV[2] then return {'running'} end
redis.call('HSET', KEYS[1], 'request', ARGV[1], 'attempt', ARGV[2])
redis.call('PEXPIRE', KEYS[1], ARGV[3])
return {'claimed'}
