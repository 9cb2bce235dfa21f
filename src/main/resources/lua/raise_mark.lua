-- Raises the copy of the database's timeline, and never lowers it.
-- KEYS: the copy. ARGV: the position; the position at which a link last ended.
-- Returns both as they now stand.
local mark = redis.call('HMGET', KEYS[1], 'position', 'links')
for i, field in ipairs({'position', 'links'}) do
  mark[i] = mark[i] or '0'
  if tonumber(ARGV[i]) > tonumber(mark[i]) then
    redis.call('HSET', KEYS[1], field, ARGV[i])
    mark[i] = ARGV[i]
  end
end
return mark
