-- Reads one page of a conversation's history, from the newest entry back.
-- KEYS: the history. ARGV: how the first entry of the page after this one begins ('' for the newest page); the most
--       bytes in a page, which always holds at least one entry.
-- Returns 1 if there are earlier entries or else 0, followed by the entries, oldest first.
local at = redis.call('LLEN', KEYS[1]) - 1
local passed = ARGV[1] == ''
local page, room = {}, tonumber(ARGV[2])
while at >= 0 do
  local entry = redis.call('LINDEX', KEYS[1], at)
  if not passed then
    passed = entry:sub(1, #ARGV[1]) == ARGV[1]
  elseif #page > 0 and #entry > room then
    break
  else
    table.insert(page, 1, entry)
    room = room - #entry
  end
  at = at - 1
end
table.insert(page, 1, at >= 0 and 1 or 0)
return page
