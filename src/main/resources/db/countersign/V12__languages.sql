-- The language in which a preview was last shown, whose words alone can approve it. Null is English.
ALTER TABLE actions ADD COLUMN language text;

-- The language that a chat was last answered in, for its buttons and notices. Null until a message has settled it.
ALTER TABLE chats ADD COLUMN language text;
