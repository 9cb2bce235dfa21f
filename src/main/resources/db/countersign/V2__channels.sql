-- One person's private chat with the assistant, at one provider.
CREATE TABLE chats (
    id       bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    provider text NOT NULL,
    peer     text NOT NULL,               -- the provider's id for the person; opaque
    address  text NOT NULL,               -- where replies go; only the provider reads it
    heard_at timestamptz,                 -- their last message; null once the provider refuses ours
    greeted  boolean NOT NULL DEFAULT false,
    UNIQUE (provider, peer)
);

CREATE TABLE links (
    id              uuid PRIMARY KEY,
    chat_id         bigint NOT NULL UNIQUE REFERENCES chats ON DELETE CASCADE,
    channel         text NOT NULL,
    user_id         text NOT NULL,
    conversation_id text NOT NULL,
    label           text NOT NULL,
    credential      bytea,                -- the customer's token, encrypted; null once the platform has refused it
    linked_at       timestamptz NOT NULL
);

CREATE INDEX links_by_user ON links (user_id);

CREATE TABLE link_codes (
    digest     text PRIMARY KEY,          -- keyed, so that a copy of this table gives no code away
    user_id    text NOT NULL,
    credential bytea NOT NULL,
    expires_at timestamptz NOT NULL,
    used_by    bigint                     -- the inbox row, which may be run again after a crash
);

CREATE INDEX link_codes_by_user ON link_codes (user_id);

-- Both queues are taken oldest first, one row per chat at a time. While a row is leased, due_at is the lease's end.
CREATE TABLE inbox (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    chat_id     bigint NOT NULL REFERENCES chats ON DELETE CASCADE,
    provider    text NOT NULL,
    state       text NOT NULL DEFAULT 'waiting' CHECK (state IN ('waiting', 'done', 'dead')),
    attempts    integer NOT NULL DEFAULT 0,
    leased      boolean NOT NULL DEFAULT false,
    due_at      timestamptz NOT NULL,
    created_at  timestamptz NOT NULL,
    error       text,
    user_id     text,
    body        text,                     -- null once answered
    provider_id text NOT NULL,
    UNIQUE (provider, provider_id)
);

CREATE INDEX inbox_waiting ON inbox (chat_id, id) WHERE state = 'waiting';
CREATE INDEX inbox_dead ON inbox (id) WHERE state = 'dead';
CREATE INDEX inbox_by_chat ON inbox (chat_id);
CREATE INDEX inbox_by_age ON inbox (created_at);

CREATE TABLE outbox (
    id              bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    chat_id         bigint NOT NULL REFERENCES chats ON DELETE CASCADE,
    provider        text NOT NULL,
    state           text NOT NULL DEFAULT 'waiting' CHECK (state IN ('waiting', 'held', 'done', 'dead')),
    attempts        integer NOT NULL DEFAULT 0,
    leased          boolean NOT NULL DEFAULT false,
    due_at          timestamptz NOT NULL,
    created_at      timestamptz NOT NULL,
    error           text,
    user_id         text,
    conversation_id text,
    body            text,                 -- a JSON string; null from a day after it was sent
    parts_sent      integer NOT NULL DEFAULT 0,
    provider_id     text,                 -- of the last part
    notice_id       bigint,
    -- The rest is for previews.
    proposal_id     uuid,
    web_only        boolean NOT NULL DEFAULT false,
    expires_at      timestamptz,
    handed_at       timestamptz,          -- just before it went to the provider
    accepted_at     timestamptz,          -- when the provider answered
    shown_at        timestamptz,          -- just after the gate was told
    answered        boolean NOT NULL DEFAULT false,
    check_at        timestamptz           -- when to see whether its buttons should go
);

CREATE UNIQUE INDEX one_notice_per_chat ON outbox (notice_id, chat_id) WHERE notice_id IS NOT NULL;
CREATE INDEX outbox_waiting ON outbox (chat_id, id) WHERE state = 'waiting';
CREATE INDEX outbox_held ON outbox (chat_id) WHERE state = 'held';
CREATE INDEX outbox_dead ON outbox (id) WHERE state = 'dead';
CREATE INDEX outbox_by_chat ON outbox (chat_id);
CREATE INDEX outbox_previews ON outbox (chat_id, id) WHERE proposal_id IS NOT NULL;
CREATE INDEX outbox_to_check ON outbox (check_at) WHERE check_at IS NOT NULL;
CREATE INDEX outbox_by_provider_id ON outbox (provider_id) WHERE provider_id IS NOT NULL;
CREATE INDEX outbox_to_blank ON outbox (shown_at) WHERE state = 'done' AND body IS NOT NULL;
CREATE INDEX outbox_by_age ON outbox (created_at);

-- Which replica polls each Telegram bot.
CREATE TABLE pollers (
    bot        text PRIMARY KEY,
    holder     text NOT NULL,
    held_until timestamptz NOT NULL
);
