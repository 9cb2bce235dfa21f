-- When each customer last described a scam. One row a customer at most.
CREATE TABLE scams_described (
    user_id text PRIMARY KEY,
    at      timestamptz NOT NULL
);
