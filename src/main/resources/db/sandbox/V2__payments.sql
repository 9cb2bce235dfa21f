-- A position in USDC belongs to the customer's main account. One in another currency is an account by itself.
ALTER TABLE positions ADD asset text NOT NULL DEFAULT 'USDC';
CREATE UNIQUE INDEX ON positions (user_id, asset) WHERE asset <> 'USDC';

CREATE VIEW accounts AS
    SELECT u.id AS user_id, 'main' AS id, 'Main' AS name, 'USDC' AS asset, 'Cash' AS position,
        coalesce((SELECT balance FROM positions WHERE user_id = u.id AND name = 'Cash'), 0.00) AS available,
        coalesce((SELECT sum(balance) FROM positions WHERE user_id = u.id AND asset = 'USDC'), 0.00) AS value
    FROM users u
    UNION ALL
    SELECT user_id, lower(name), name, asset, name, balance, balance FROM positions WHERE asset <> 'USDC';

-- The house gains two accounts: Exchange, and In transit for payments that have left and not arrived.
ALTER TABLE entries ADD asset text NOT NULL DEFAULT 'USDC';

CREATE OR REPLACE FUNCTION require_balanced() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF (SELECT sum(amount) FROM sandbox.entries WHERE posting = NEW.posting AND asset = NEW.asset) <> 0 THEN
        RAISE 'posting % does not sum to zero', NEW.posting;
    END IF;
    RETURN NULL;
END $$;

ALTER TABLE statement
    ADD asset        text NOT NULL DEFAULT 'USDC',
    ADD status       text NOT NULL DEFAULT 'completed',
    ADD expected_by  timestamptz,
    ADD reason       text, -- why it was returned
    ADD scheduled_by text; -- the scheduled transfer that made it
CREATE INDEX ON statement (expected_by) WHERE status = 'pending';

-- The only way that money moves. With a null payer or payee, that side is one of the house's accounts, by default
-- Outside. An 'opening' or a 'return' is on no statement. Positions in different currencies leave it unbalanced.
CREATE OR REPLACE FUNCTION post(kind text, payer text, source text, payee text, target text, moved numeric, charge numeric,
                                outsider text, note text, moment timestamptz) RETURNS bigint LANGUAGE plpgsql SET search_path = sandbox AS $$
DECLARE
    id bigint := nextval('postings');
    paid_in text;
    received_in text;
BEGIN
    INSERT INTO positions (user_id, name) SELECT payee, target WHERE payee IS NOT NULL ON CONFLICT DO NOTHING;
    -- In a fixed order, so that two customers paying each other cannot deadlock.
    PERFORM FROM positions WHERE (user_id, name) IN ((payer, source), (payee, target)) ORDER BY user_id, name FOR UPDATE;
    UPDATE positions SET balance = balance - moved - charge WHERE user_id = payer AND name = source RETURNING asset INTO paid_in;
    IF payer IS NOT NULL AND NOT FOUND THEN
        RAISE 'no position % to pay from', source;
    END IF;
    UPDATE positions SET balance = balance + moved, earned = earned + CASE kind WHEN 'yield' THEN moved ELSE 0 END
        WHERE user_id = payee AND name = target RETURNING asset INTO received_in;
    paid_in := coalesce(paid_in, received_in);
    received_in := coalesce(received_in, paid_in);
    INSERT INTO entries
        SELECT * FROM (VALUES (id, payer, coalesce(source, 'Outside'), -moved - charge, paid_in),
                              (id, payee, coalesce(target, 'Outside'), moved, received_in),
                              (id, NULL, 'Fees', charge, paid_in)) AS e (posting, user_id, account, amount, asset)
        WHERE amount <> 0;
    INSERT INTO statement
        SELECT id, payer, kind, CASE WHEN payer = payee THEN 'internal' ELSE 'out' END, moved, charge,
               CASE WHEN payer = payee THEN target ELSE coalesce(payee, outsider) END, note, moment, paid_in
        WHERE payer IS NOT NULL
        UNION ALL
        SELECT id, payee, kind, 'in', moved, 0, coalesce(payer, outsider), note, moment, received_in
        WHERE payee IS NOT NULL AND payee IS DISTINCT FROM payer AND kind NOT IN ('opening', 'return');
    RETURN id;
END $$;

-- The position in which a wallet keeps a currency. The first payment in a new one opens an account named after it.
CREATE FUNCTION position_for(wallet text, currency text) RETURNS text LANGUAGE plpgsql SET search_path = sandbox AS $$
BEGIN
    IF currency = 'USDC' THEN
        RETURN 'Cash';
    END IF;
    INSERT INTO positions (user_id, name, asset) VALUES (wallet, currency, currency) ON CONFLICT DO NOTHING;
    RETURN (SELECT name FROM positions WHERE user_id = wallet AND asset = currency);
END $$;

-- A payment to such a wallet is pending for that long, and then arrives or, given a reason, comes back.
ALTER TABLE users ADD takes interval, ADD returns_with text;

-- Pays a wallet or, with a null one, somebody outside. Gives the posting.
CREATE FUNCTION pay(kind text, payer text, currency text, wallet text, outsider text, moved numeric, charge numeric,
                    note text, moment timestamptz) RETURNS bigint LANGUAGE plpgsql SET search_path = sandbox AS $$
DECLARE
    source text := position_for(payer, currency);
    delay interval := (SELECT takes FROM users WHERE users.id = wallet);
    id bigint;
BEGIN
    IF wallet IS NULL THEN
        RETURN post(kind, payer, source, NULL, NULL, moved, charge, outsider, note, moment);
    ELSIF delay IS NULL THEN
        RETURN post(kind, payer, source, wallet, position_for(wallet, currency), moved, charge, NULL, note, moment);
    END IF;
    id := post(kind, payer, source, NULL, 'In transit', moved, charge, wallet, note, moment);
    UPDATE statement SET status = 'pending', expected_by = moment + delay WHERE user_id = payer AND at = moment AND posting = id;
    RETURN id;
END $$;

-- Ends the oldest pending payment that is due, and gives its row. A returned payment brings its fee back too.
CREATE FUNCTION settle_next(moment timestamptz) RETURNS SETOF statement LANGUAGE plpgsql SET search_path = sandbox AS $$
DECLARE
    due statement;
    refusal text;
BEGIN
    SELECT * INTO due FROM statement WHERE status = 'pending' AND expected_by <= moment ORDER BY expected_by LIMIT 1 FOR UPDATE;
    IF NOT FOUND THEN
        RETURN;
    END IF;
    SELECT returns_with INTO refusal FROM users WHERE id = due.counterparty;
    IF refusal IS NULL THEN
        PERFORM post(due.type, NULL, 'In transit', due.counterparty, position_for(due.counterparty, due.asset), due.amount, 0, due.user_id, due.memo, moment);
    ELSE
        PERFORM post('return', NULL, 'In transit', due.user_id, position_for(due.user_id, due.asset), due.amount, 0, NULL, NULL, moment);
        PERFORM post('return', NULL, 'Fees', due.user_id, position_for(due.user_id, due.asset), due.fee, 0, NULL, NULL, moment);
    END IF;
    RETURN QUERY UPDATE statement
        SET status = CASE WHEN refusal IS NULL THEN 'completed' ELSE 'returned' END, expected_by = NULL, reason = refusal,
            fee = CASE WHEN refusal IS NULL THEN fee ELSE 0 END
        WHERE user_id = due.user_id AND at = due.at AND posting = due.posting RETURNING *;
END $$;

CREATE TABLE rates (sold text, bought text, rate numeric NOT NULL, PRIMARY KEY (sold, bought));
INSERT INTO rates VALUES ('USDC', 'EUR', 0.92), ('EUR', 'USDC', 1.08);

CREATE SEQUENCE quote_ids;
CREATE TABLE quotes (
    id         text PRIMARY KEY DEFAULT 'qt-' || nextval('quote_ids'),
    user_id    text NOT NULL,
    sold       text NOT NULL,
    bought     text NOT NULL,
    amount     numeric(20, 2) NOT NULL,
    rate       numeric NOT NULL,
    expires_at timestamptz NOT NULL
);

-- Who is behind an IBAN, a phone number, an email or a handle. With no wallet, they bank elsewhere.
CREATE TABLE holders (identifier text PRIMARY KEY, name text NOT NULL, wallet text REFERENCES users);

-- A payee's wallet may now be any of those.
ALTER TABLE payees DROP CONSTRAINT payees_wallet_fkey;

CREATE SEQUENCE scheduled_transfer_ids;
CREATE TABLE scheduled_transfers (
    id          text PRIMARY KEY DEFAULT 'st-' || nextval('scheduled_transfer_ids'),
    user_id     text NOT NULL REFERENCES users,
    made_by     text NOT NULL REFERENCES users, -- differs on a sub-account
    amount      numeric(20, 2) NOT NULL,
    asset       text NOT NULL,
    fee         numeric(20, 2) NOT NULL, -- what the customer agreed to, and so the most that a run may cost
    recipient   text NOT NULL,
    memo        text,
    cadence     text NOT NULL,
    start_date  date NOT NULL,
    zone        text NOT NULL,
    runs        integer NOT NULL DEFAULT 0,
    next_run_at timestamptz NOT NULL
);
CREATE INDEX ON scheduled_transfers (user_id);
CREATE INDEX ON scheduled_transfers (next_run_at);

CREATE TABLE cards (
    id      text PRIMARY KEY,
    user_id text NOT NULL REFERENCES users,
    label   text,
    last4   text NOT NULL,
    status  text NOT NULL DEFAULT 'active'
);
CREATE INDEX ON cards (user_id);

CREATE SEQUENCE dispute_ids;
CREATE TABLE disputes (
    id        text PRIMARY KEY DEFAULT 'dp-' || nextval('dispute_ids'),
    user_id   text NOT NULL REFERENCES users,
    posting   bigint NOT NULL,
    reason    text,
    status    text NOT NULL DEFAULT 'open',
    opened_at timestamptz NOT NULL
);
CREATE UNIQUE INDEX ON disputes (user_id, posting) WHERE status = 'open';

-- The customer's name for a recipient, and the holder's own.
CREATE FUNCTION saved_name(customer text, recipient text) RETURNS text LANGUAGE sql STABLE AS $$
    SELECT min(name) FROM sandbox.payees WHERE user_id = customer AND wallet = recipient
$$;

CREATE FUNCTION holder_name(recipient text) RETURNS text LANGUAGE sql STABLE AS $$
    SELECT name FROM sandbox.users WHERE id = recipient AND name <> 'Wallet ' || id
    UNION ALL SELECT name FROM sandbox.holders WHERE identifier = recipient
$$;

-- A saved name wins over the holder's own, which is not shown if it could pass for a saved payee's.
CREATE FUNCTION shown_name(customer text, recipient text) RETURNS text LANGUAGE sql STABLE AS $$
    SELECT coalesce(sandbox.saved_name(customer, recipient), (
        SELECT holder FROM sandbox.holder_name(recipient) AS holder
        WHERE NOT EXISTS (SELECT FROM sandbox.payees WHERE user_id = customer AND lower(name) = lower(holder))))
$$;
