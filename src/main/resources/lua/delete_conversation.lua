-- Forgets a conversation, with the replies that were kept for retries of its turns.
-- KEYS: the customer's index; the conversation's history, model context, dialogue state and list of kept replies.
-- ARGV: the conversation's id.
-- Returns 1 if it had a history.
redis.call('ZREM', KEYS[1], ARGV[1])
for _, kept in ipairs(redis.call('ZRANGE', KEYS[5], 0, -1)) do redis.call('DEL', kept) end
redis.call('DEL', KEYS[3], KEYS[4], KEYS[5])
return redis.call('DEL', KEYS[2])
