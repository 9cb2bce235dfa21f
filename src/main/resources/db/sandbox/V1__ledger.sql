CREATE TABLE strategies (id text PRIMARY KEY, label text NOT NULL, risk text NOT NULL, apy numeric NOT NULL);
CREATE TABLE protocols (name text PRIMARY KEY, apy numeric NOT NULL);
CREATE TABLE fees (tool text PRIMARY KEY, flat numeric NOT NULL, percent numeric NOT NULL);

CREATE TABLE users (
    id            text PRIMARY KEY, -- also the wallet number
    name          text NOT NULL,
    email         text UNIQUE,
    password_hash text,
    frozen        boolean NOT NULL DEFAULT false,
    risk          text NOT NULL DEFAULT 'balanced',
    strategy_id   text REFERENCES strategies,
    followed_at   timestamptz
);

CREATE TABLE positions (
    user_id text NOT NULL REFERENCES users,
    name    text NOT NULL, -- 'Cash' or a protocol
    balance numeric(20, 2) NOT NULL DEFAULT 0 CHECK (balance >= 0),
    earned  numeric(20, 2) NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, name)
);

-- The books. An entry with no user is one of the house's accounts: Outside or Fees.
CREATE SEQUENCE postings START 1001;
CREATE TABLE entries (posting bigint NOT NULL, user_id text, account text NOT NULL, amount numeric(20, 2) NOT NULL);
CREATE INDEX ON entries (posting);

CREATE FUNCTION require_balanced() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF (SELECT sum(amount) FROM sandbox.entries WHERE posting = NEW.posting) <> 0 THEN
        RAISE 'posting % does not sum to zero', NEW.posting;
    END IF;
    RETURN NULL;
END $$;

CREATE CONSTRAINT TRIGGER balanced AFTER INSERT OR UPDATE ON entries DEFERRABLE INITIALLY DEFERRED
    FOR EACH ROW EXECUTE FUNCTION require_balanced();

-- A posting as each customer in it sees it.
CREATE TABLE statement (
    posting      bigint NOT NULL,
    user_id      text NOT NULL,
    type         text NOT NULL,
    direction    text NOT NULL,
    amount       numeric(20, 2) NOT NULL,
    fee          numeric(20, 2) NOT NULL,
    counterparty text,
    memo         text,
    at           timestamptz NOT NULL
);
CREATE INDEX ON statement (user_id, at DESC, posting DESC);
CREATE INDEX ON statement (user_id, counterparty) WHERE direction = 'out';

-- The only way that money moves. A null payer or payee is the world outside. An 'opening' is on no statement.
CREATE FUNCTION post(kind text, payer text, source text, payee text, target text, moved numeric, charge numeric,
                     outsider text, note text, moment timestamptz) RETURNS bigint LANGUAGE plpgsql SET search_path = sandbox AS $$
DECLARE
    id bigint := nextval('postings');
BEGIN
    INSERT INTO positions (user_id, name) SELECT payee, target WHERE payee IS NOT NULL ON CONFLICT DO NOTHING;
    -- In a fixed order, so that two customers paying each other cannot deadlock.
    PERFORM FROM positions WHERE (user_id, name) IN ((payer, source), (payee, target)) ORDER BY user_id, name FOR UPDATE;
    UPDATE positions SET balance = balance - moved - charge WHERE user_id = payer AND name = source;
    IF payer IS NOT NULL AND NOT FOUND THEN
        RAISE 'no position % to pay from', source;
    END IF;
    UPDATE positions SET balance = balance + moved, earned = earned + CASE kind WHEN 'yield' THEN moved ELSE 0 END
        WHERE user_id = payee AND name = target;
    INSERT INTO entries
        SELECT * FROM (VALUES (id, payer, coalesce(source, 'Outside'), -moved - charge),
                              (id, payee, coalesce(target, 'Outside'), moved),
                              (id, NULL, 'Fees', charge)) AS e (posting, user_id, account, amount)
        WHERE amount <> 0;
    INSERT INTO statement
        SELECT id, payer, kind, CASE WHEN payer = payee THEN 'internal' ELSE 'out' END, moved, charge,
               CASE WHEN payer = payee THEN target ELSE coalesce(payee, outsider) END, note, moment
        WHERE payer IS NOT NULL
        UNION ALL
        SELECT id, payee, kind, 'in', moved, 0, coalesce(payer, outsider), note, moment
        WHERE payee IS NOT NULL AND payee IS DISTINCT FROM payer AND kind <> 'opening';
    RETURN id;
END $$;

CREATE TABLE idempotency_keys (
    user_id text NOT NULL,
    key     text NOT NULL,
    request text,          -- null if the key was voided before any request came
    outcome text NOT NULL,
    PRIMARY KEY (user_id, key)
);

CREATE TABLE payees (user_id text REFERENCES users, name text, wallet text NOT NULL REFERENCES users, PRIMARY KEY (user_id, name));
CREATE TABLE sub_accounts (parent_id text REFERENCES users, child_id text REFERENCES users, permissions text[] NOT NULL, PRIMARY KEY (parent_id, child_id));
CREATE TABLE goals (user_id text PRIMARY KEY REFERENCES users, name text NOT NULL, target numeric(20, 2) NOT NULL, started date NOT NULL, due date NOT NULL);

CREATE SEQUENCE schedule_ids;
CREATE TABLE recurring_deposits (
    id          text PRIMARY KEY DEFAULT 'rd-' || nextval('schedule_ids'),
    user_id     text NOT NULL REFERENCES users,
    amount      numeric(20, 2) NOT NULL,
    cadence     text NOT NULL,
    started_at  timestamptz NOT NULL,
    runs        integer NOT NULL DEFAULT 0,
    next_run_at timestamptz NOT NULL
);
CREATE INDEX ON recurring_deposits (user_id);
CREATE INDEX ON recurring_deposits (next_run_at);

CREATE FUNCTION step(cadence text) RETURNS interval LANGUAGE sql IMMUTABLE AS $$
    SELECT CASE cadence WHEN 'weekly' THEN interval '7 days' WHEN 'biweekly' THEN interval '14 days' ELSE interval '1 month' END
$$;

CREATE TABLE alerts (
    id            text PRIMARY KEY DEFAULT 'al-' || nextval('schedule_ids'),
    user_id       text NOT NULL REFERENCES users,
    metric        text NOT NULL,
    comparator    text NOT NULL,
    threshold     numeric NOT NULL,
    protocol      text REFERENCES protocols,
    holding       boolean NOT NULL DEFAULT false, -- it fires once each time that its condition starts to hold
    last_fired_at timestamptz
);
CREATE INDEX ON alerts (user_id);

CREATE TABLE notices (id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY, user_id text NOT NULL, kind text NOT NULL, fields text NOT NULL);

INSERT INTO fees VALUES ('transfer', 0, 0.25), ('withdraw', 0.50, 0);
INSERT INTO protocols VALUES ('Harbor', 4.2), ('Meadow', 5.85), ('Summit', 8.4);
INSERT INTO strategies VALUES
    ('steady-income', 'Steady income', 'conservative', 4.4),
    ('all-weather', 'All weather', 'balanced', 6.1),
    ('high-yield', 'High yield', 'growth', 8.9);
