-- How the customer reads numbers and dates. Null stands for the gateway's default.
ALTER TABLE link_codes ADD locale text, ADD time_zone text;
ALTER TABLE links ADD locale text, ADD time_zone text,
    ADD muted boolean NOT NULL DEFAULT false; -- the chat said STOP

-- WhatsApp knows a person by a number and by a scoped id. The peer is whichever came first, and this is the other.
ALTER TABLE chats ADD alias text;

CREATE INDEX chats_by_alias ON chats (provider, alias) WHERE alias IS NOT NULL;

-- What an edit or a quote of a message means, once its text is gone.
ALTER TABLE inbox
    ADD message_id text,                  -- as an edit or a quote names it
    ADD edits      text,                  -- the message_id that this row edits or deletes
    ADD digest     text,                  -- of the text, keyed
    ADD part       text CHECK (part IN ('context', 'request')), -- its part in the request that is under way
    ADD asked      boolean NOT NULL DEFAULT false,              -- it was answered with a question
    ADD tool       text,                  -- of the call that it came to
    ADD arguments  text[],                -- keyed digests of that call's values
    ADD proposals  uuid[] NOT NULL DEFAULT '{}';                -- the previews that it led to, oldest first

CREATE INDEX inbox_by_message ON inbox (chat_id, message_id);
CREATE INDEX inbox_edits ON inbox (chat_id, edits) WHERE edits IS NOT NULL;
CREATE INDEX inbox_under_way ON inbox (chat_id, id) WHERE part IS NOT NULL;

ALTER TABLE outbox
    ADD earlier_ids text[] NOT NULL DEFAULT '{}', -- the provider's ids of the parts before the last
    ADD news boolean NOT NULL DEFAULT false;      -- an alert or other word from the platform

UPDATE outbox SET news = true FROM notices WHERE notices.id = outbox.notice_id AND notices.channel IS NULL;
