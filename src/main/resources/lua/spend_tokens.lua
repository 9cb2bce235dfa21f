-- Adds tokens to a customer's and the global count for one window, or takes some back.
-- KEYS: the customer's count; the global count.
-- ARGV: the tokens; the counts' life in ms; for a reservation, the customer's limit and the global limit.
-- Returns 0 if they were counted, or else the number of the key whose limit they would pass.
for i = 1, #ARGV - 2 do
  if tonumber(redis.call('GET', KEYS[i]) or 0) + ARGV[1] > tonumber(ARGV[i + 2]) then return i end
end
for i = 1, 2 do
  if redis.call('INCRBY', KEYS[i], ARGV[1]) == tonumber(ARGV[1]) then redis.call('PEXPIRE', KEYS[i], ARGV[2]) end
end
return 0
