-- A provider may report that a message failed before the outbox knows that message's id. The report waits here.
CREATE TABLE bounces (
    provider    text NOT NULL,
    provider_id text NOT NULL,
    for_good    boolean NOT NULL,         -- sending it again would not help
    chat_closed boolean NOT NULL,
    error       text,
    created_at  timestamptz NOT NULL,
    PRIMARY KEY (provider, provider_id)
);
