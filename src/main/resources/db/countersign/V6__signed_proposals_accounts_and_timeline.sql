-- The gateway that applies this also signs the proposals that are open, in the same transaction.
ALTER TABLE actions
    ADD COLUMN signature       bytea,                          -- over the terms and their owner, as they were shown
    ADD COLUMN shown_to        text,                           -- whose bare yes counts: 'chat', or a token's digest
    ADD COLUMN needs_clear_yes boolean NOT NULL DEFAULT false, -- an answer to it was not understood
    ADD COLUMN restored        boolean NOT NULL DEFAULT false; -- it was live in a database that has gone back

CREATE INDEX actions_by_user ON actions (user_id, id);

ALTER TABLE notices ADD COLUMN recorded boolean NOT NULL DEFAULT false;

-- The account that a conversation has been switched to. With no row, it is the customer's main account.
CREATE TABLE chosen_accounts (
    user_id         text NOT NULL,
    conversation_id text NOT NULL,
    account_id      text NOT NULL,
    name            text NOT NULL,
    PRIMARY KEY (user_id, conversation_id)
);

-- How far this database has come. Redis keeps a copy, so that a restore or a lossy failover shows as a step back.
CREATE TABLE timeline (
    only_row       boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    position       bigint NOT NULL DEFAULT 0,     -- rises after each change that a restore must not undo
    links_position bigint NOT NULL DEFAULT 0,     -- the position at which a link last ended
    restored       boolean NOT NULL DEFAULT false -- an operator has said that it went back
);

INSERT INTO timeline DEFAULT VALUES;
