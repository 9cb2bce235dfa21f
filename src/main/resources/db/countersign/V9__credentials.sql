-- Every stored token is here. Links and link codes name a row, and an action uses any of its customer's.
CREATE TABLE credentials (
    id           uuid PRIMARY KEY,
    user_id      text NOT NULL,
    purpose      text NOT NULL CHECK (purpose IN ('link', 'action', 'login')),
    made_by      text,                  -- the digest of the token that it began with
    first_until  timestamptz NOT NULL,  -- when that token expires
    signed_in_at timestamptz,           -- when the customer proved who they are, if the gateway saw it
    exchanged    boolean NOT NULL DEFAULT false,  -- a grant of the gateway's own was asked for, in exchange for that token
    issuer       text NOT NULL CHECK (issuer IN ('oidc', 'platform')),
    access       bytea NOT NULL,        -- encrypted
    digest       text,                  -- of the access token
    stale_at     timestamptz NOT NULL,  -- from when a refresh is due before use
    expires_at   timestamptz NOT NULL,
    refresh      bytea,                 -- encrypted; null if there is none, or its issuer has refused it
    renew_at     timestamptz,           -- when to refresh even if unused, before the refresh token runs out
    lease_until  timestamptz,           -- one replica is refreshing or revoking it
    keep_until   timestamptz            -- null while a link uses it
);

CREATE INDEX credentials_by_user ON credentials (user_id);
CREATE UNIQUE INDEX one_credential_per_login ON credentials (made_by) WHERE purpose <> 'link';
CREATE INDEX credentials_to_renew ON credentials (renew_at) WHERE renew_at IS NOT NULL AND keep_until IS NULL;
CREATE INDEX credentials_to_drop ON credentials (keep_until) WHERE keep_until IS NOT NULL;

CREATE TABLE ended_tokens (
    digest     text PRIMARY KEY,
    ended_at   timestamptz NOT NULL DEFAULT now(),
    expires_at timestamptz NOT NULL
);

CREATE INDEX ended_tokens_by_time ON ended_tokens (ended_at);
CREATE INDEX ended_tokens_by_expiry ON ended_tokens (expires_at);

ALTER TABLE links
    ADD credential_id uuid,             -- null once the link has lapsed for good
    ADD used_at timestamptz NOT NULL DEFAULT now();
ALTER TABLE link_codes
    ADD credential_id uuid,
    ADD chat_id bigint;                 -- the only chat that may use it, if it came of that chat's sign-in link

-- The tokens move here as they were sealed. MoveSealedTokens, which has the secret, then seals each for its new row and
-- reads its expiry.
UPDATE links SET credential_id = id WHERE credential IS NOT NULL;
UPDATE link_codes SET credential_id = gen_random_uuid();

INSERT INTO credentials (id, user_id, purpose, access, keep_until, issuer, first_until, stale_at, expires_at)
SELECT *, 'platform', 'epoch', 'epoch', 'epoch' FROM (
    SELECT id, user_id, 'link', credential, NULL::timestamptz FROM links WHERE credential IS NOT NULL
    UNION ALL SELECT credential_id, user_id, 'link', credential, expires_at FROM link_codes
    UNION ALL SELECT id, user_id, 'action', credential, now() FROM actions WHERE credential IS NOT NULL
) AS sealed;

ALTER TABLE actions DROP credential;
ALTER TABLE links DROP credential, ADD FOREIGN KEY (credential_id) REFERENCES credentials ON DELETE SET NULL;
ALTER TABLE link_codes DROP credential, ALTER credential_id SET NOT NULL,
    ADD FOREIGN KEY (credential_id) REFERENCES credentials ON DELETE CASCADE;

CREATE INDEX links_by_credential ON links (credential_id);
CREATE INDEX links_by_use ON links (used_at) WHERE credential_id IS NOT NULL;
CREATE INDEX link_codes_by_credential ON link_codes (credential_id);

-- A link ends in many ways: unlinked, erased, idle, renewed or undone by a restore. Each hands its grant in to be revoked.
CREATE FUNCTION release_credential() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE countersign.credentials SET keep_until = now() WHERE id = OLD.credential_id;
    RETURN NULL;
END $$;

CREATE TRIGGER link_ended AFTER DELETE ON links FOR EACH ROW EXECUTE FUNCTION release_credential();
CREATE TRIGGER link_changed AFTER UPDATE OF credential_id ON links FOR EACH ROW
    WHEN (OLD.credential_id IS DISTINCT FROM NEW.credential_id) EXECUTE FUNCTION release_credential();
