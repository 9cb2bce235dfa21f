-- JSON is kept as text, which holds decimals and key order exactly as they were shown and signed.

CREATE TABLE actions (
    id              uuid PRIMARY KEY,     -- also the platform's idempotency key
    user_id         text NOT NULL,
    account_id      text NOT NULL,        -- differs from user_id on a sub-account
    conversation_id text NOT NULL,
    channel         text NOT NULL,
    turn_id         uuid NOT NULL,
    locale          text,
    zone            text NOT NULL,
    state           text NOT NULL CHECK (state IN
        ('proposed', 'executing', 'succeeded', 'failed', 'unknown', 'declined', 'expired', 'superseded')),
    tool            text NOT NULL,
    fingerprint     text NOT NULL,
    proposal        text NOT NULL,        -- exact arguments, preview, warnings and the actions queued behind it
    created_at      timestamptz NOT NULL,
    expires_at      timestamptz NOT NULL,
    delivered_at    timestamptz,
    last_asked      boolean NOT NULL,     -- nothing else has been said in the conversation since
    consent         text,
    claimed_at      timestamptz,
    lease_until     timestamptz,
    credential      bytea,                -- the customer's token, encrypted, until the outcome is known
    marker          text,
    check_at        timestamptz,
    checks          integer NOT NULL DEFAULT 0,
    ending          text,                 -- the result, or the reason for failure
    reference       text,
    settled_at      timestamptz,
    CONSTRAINT no_run_without_consent CHECK (state NOT IN ('executing', 'succeeded', 'unknown') OR consent IS NOT NULL)
);

CREATE UNIQUE INDEX one_open_per_conversation ON actions (user_id, conversation_id) WHERE state = 'proposed';
CREATE UNIQUE INDEX one_executing_per_account ON actions (account_id) WHERE state = 'executing';
-- Where outcomes are found by matching, one transaction may settle only one action.
CREATE UNIQUE INDEX one_action_per_match ON actions (account_id, reference) WHERE marker IS NOT NULL;
CREATE INDEX actions_last_asked ON actions (user_id, conversation_id) WHERE last_asked;
CREATE INDEX actions_to_check ON actions (check_at) WHERE state IN ('executing', 'unknown');
-- Unsettled actions sort last, after every success.
CREATE INDEX actions_in_effect ON actions (account_id, coalesce(settled_at, 'infinity'))
    WHERE state IN ('executing', 'unknown', 'succeeded');

CREATE TABLE audit (
    id              bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    at              timestamptz NOT NULL,
    kind            text NOT NULL,
    status          text NOT NULL,
    turn_id         uuid NOT NULL,
    user_id         text NOT NULL,
    acting_as       text,
    conversation_id text NOT NULL,
    channel         text NOT NULL,
    tool            text,
    action_id       uuid,
    duration_ms     integer NOT NULL,
    -- The payload. Only its salted digest is signed, so these three can be erased.
    input           text,
    output          text,
    salt            bytea,
    digest          bytea NOT NULL,
    key_id          text NOT NULL,
    mac             bytea NOT NULL
);

CREATE INDEX audit_by_action ON audit (action_id) WHERE action_id IS NOT NULL;

CREATE TABLE notices (
    id              bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    cause           text NOT NULL UNIQUE, -- what it is about, so that nothing is announced twice
    user_id         text NOT NULL,
    conversation_id text NOT NULL,
    channel         text,
    reply           text NOT NULL,
    created_at      timestamptz NOT NULL,
    relay_at        timestamptz           -- null once every destination has taken it
);

CREATE INDEX notices_to_relay ON notices (relay_at) WHERE relay_at IS NOT NULL;

CREATE TABLE platform_feed (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    cursor   text NOT NULL
);

INSERT INTO platform_feed (cursor) VALUES ('');
