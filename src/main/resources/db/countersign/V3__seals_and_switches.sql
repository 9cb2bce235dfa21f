-- The audit log's hash chain. Each seal lists the rows with ids in (after_id, last_id] and signs the seal before it.
CREATE TABLE audit_seals (
    number        bigint PRIMARY KEY,
    at            timestamptz NOT NULL,
    after_id      bigint NOT NULL,
    last_id       bigint NOT NULL,
    listed        bytea NOT NULL, -- for each row, its id and the first half of its mac
    key_id        text NOT NULL,
    mac           bytea NOT NULL,
    -- Set on the last seal whose rows retention has removed: the signed point from which the chain goes on.
    pruned_key_id text,
    pruned_mac    bytea
);

-- Kill switches: 'all', 'tool <name>' or 'user <id>'. They are read at every preview and recheck, and never cached.
CREATE TABLE switches (
    target text PRIMARY KEY,
    reason text NOT NULL,
    at     timestamptz NOT NULL
);
