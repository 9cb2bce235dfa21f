-- KEYS: the customer's index. ARGV: the prefix of the customer's keys; how many to list.
-- Returns {id, last history entry} for each conversation that has not expired, newest first.
local found = {}
for _, id in ipairs(redis.call('ZREVRANGE', KEYS[1], 0, ARGV[2] - 1)) do
  local last = redis.call('LINDEX', ARGV[1] .. 'history ' .. id, -1)
  if last then found[#found + 1] = {id, last} end
end
return found
