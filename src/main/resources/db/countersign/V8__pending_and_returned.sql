-- A pending action has no settled_at. A succeeded one keeps a check_at for as long as it is watched for a return.
ALTER TABLE actions
    ADD COLUMN checked     text,        -- the last dry run, if it held a quote: stored before the order is sent
    ADD COLUMN accepted_at timestamptz, -- when it became pending
    ADD COLUMN due_at      timestamptz, -- when it was first expected to arrive, or else accepted_at
    ADD COLUMN protective  boolean NOT NULL DEFAULT false, -- such as freezing a card: it waits for no other action
    DROP CONSTRAINT actions_state_check,
    ADD CONSTRAINT actions_state_check CHECK (state IN ('proposed', 'executing', 'pending', 'succeeded', 'returned',
        'failed', 'unknown', 'declined', 'expired', 'superseded')),
    DROP CONSTRAINT no_run_without_consent,
    ADD CONSTRAINT no_run_without_consent
        CHECK (state NOT IN ('executing', 'pending', 'succeeded', 'returned', 'unknown') OR consent IS NOT NULL);

DROP INDEX one_executing_per_account, actions_to_check, actions_in_effect;
CREATE UNIQUE INDEX one_executing_per_account ON actions (account_id) WHERE state = 'executing' AND NOT protective;
CREATE INDEX actions_to_check ON actions (check_at) WHERE check_at IS NOT NULL;
CREATE INDEX actions_in_effect ON actions (account_id, coalesce(settled_at, 'infinity'))
    WHERE state IN ('executing', 'pending', 'succeeded', 'unknown');
-- For the reconciler's counts and the operator's lists.
CREATE INDEX actions_awaited ON actions (state, claimed_at) WHERE state IN ('pending', 'unknown');
-- When a payment that took time last changed the account's balance.
CREATE INDEX actions_delayed ON actions (account_id, coalesce(settled_at, accepted_at))
    WHERE accepted_at IS NOT NULL OR state = 'returned';
CREATE INDEX actions_by_reference ON actions (reference) WHERE reference IS NOT NULL;

-- What the platform has said about payments, until the reconciler has applied it.
CREATE TABLE payment_events (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    digest      text NOT NULL UNIQUE, -- of the event, so that repeats take no more room
    action_id   uuid,
    reference   text,
    event       text NOT NULL,
    received_at timestamptz NOT NULL
);
