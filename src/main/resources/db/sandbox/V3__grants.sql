-- A login that can be renewed. It ends when its user is removed or their password changes.
CREATE TABLE grants (
    id            text PRIMARY KEY,
    user_id       text NOT NULL REFERENCES users ON DELETE CASCADE,
    digest        text NOT NULL, -- of the one refresh token that is not spent
    claims        text NOT NULL, -- what each of its access tokens carries over
    password_hash text,          -- as it was when the grant was made
    expires_at    timestamptz NOT NULL
);

CREATE INDEX grants_by_user ON grants (user_id);
