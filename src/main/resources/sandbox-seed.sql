-- Play accounts, each made once. Takes the time, the hash of their password and how many numbered users to make.
CREATE OR REPLACE FUNCTION pg_temp.seed(today timestamptz, hash text, numbered integer) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    wallet text;
    moment timestamptz;
BEGIN
    PERFORM pg_advisory_xact_lock(hashtext('sandbox seed'));
    FOR wallet IN
        INSERT INTO users (id, name, email, password_hash)
        SELECT 1000 + n, 'User ' || n, 'user' || n || '@example.com', hash FROM generate_series(1, numbered) AS n
        ON CONFLICT DO NOTHING RETURNING id
    LOOP
        PERFORM post('opening', NULL, NULL, wallet, 'Cash', 1000, 0, NULL, NULL, today);
    END LOOP;

    IF EXISTS (SELECT FROM users WHERE id = '7') THEN
        RETURN;
    END IF;
    INSERT INTO users (id, name, email, password_hash, strategy_id, followed_at)
        VALUES ('7', 'Demo user', 'user@example.com', hash, 'all-weather', today - interval '80 days');
    INSERT INTO users (id, name)
        VALUES ('8', 'Household'), ('9', 'Kids'), ('42', 'Wallet 42'), ('43', 'Maria'), ('44', 'Landlord'), ('45', 'Corner shop');
    INSERT INTO sub_accounts VALUES ('7', '8', '{VIEW,DEPOSIT,WITHDRAW,MANAGE_STRATEGY}'), ('7', '9', '{VIEW,DEPOSIT}');
    INSERT INTO payees VALUES ('7', 'Maria', '43'), ('7', 'Landlord', '44');
    INSERT INTO goals VALUES ('7', 'House deposit', 20000, today - interval '100 days', today + interval '500 days');
    INSERT INTO recurring_deposits (user_id, amount, cadence, started_at, next_run_at)
        VALUES ('7', 50, 'weekly', today - interval '2 days', today + interval '5 days');
    INSERT INTO alerts (user_id, metric, comparator, threshold, protocol) VALUES ('7', 'protocol_apy', 'below', 4, 'Meadow');
    PERFORM post('opening', NULL, NULL, id, 'Cash', CASE id WHEN '7' THEN 4000 ELSE 300 END, 0, NULL, NULL, today)
        FROM users WHERE id IN ('7', '8', '9', '42', '43', '44', '45');

    FOR ago IN REVERSE 100..1 LOOP
        moment := today - ago * interval '1 day';
        IF ago = 100 THEN
            PERFORM post('rebalance', '7', 'Cash', '7', 'Harbor', 2000, 0, NULL, NULL, moment);
            PERFORM post('rebalance', '7', 'Cash', '7', 'Meadow', 1200, 0, NULL, NULL, moment);
        END IF;
        IF ago % 30 = 8 THEN
            PERFORM post('deposit', NULL, NULL, '7', 'Cash', 1800, 0, NULL, 'Salary', moment);
        END IF;
        IF ago % 30 = 6 THEN
            PERFORM post('transfer', '7', 'Cash', '44', 'Cash', 900, 2.25, NULL, 'Rent', moment);
            PERFORM post('yield', NULL, NULL, '7', 'Harbor', 7.00, 0, 'Harbor', NULL, moment);
            PERFORM post('yield', NULL, NULL, '7', 'Meadow', 5.85, 0, 'Meadow', NULL, moment);
        END IF;
        IF ago % 4 = 1 THEN
            PERFORM post('transfer', '7', 'Cash', '45', 'Cash', 20 + ago * 7 % 40, round((20 + ago * 7 % 40) * 0.0025, 2), NULL, 'Groceries', moment);
        END IF;
        IF ago % 23 = 3 THEN
            PERFORM post('transfer', '7', 'Cash', '43', 'Cash', 40, 0.10, NULL, 'Dinner', moment);
        END IF;
        IF ago % 37 = 11 THEN
            PERFORM post('withdrawal', '7', 'Cash', NULL, NULL, 200, 0.50, NULL, NULL, moment);
        END IF;
    END LOOP;
END $$;

-- What payments need. It stands apart so that a data folder that already has the accounts above gains it too.
CREATE OR REPLACE FUNCTION pg_temp.seed_payments(today timestamptz) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF EXISTS (SELECT FROM users WHERE id = '99') THEN
        RETURN;
    END IF;
    INSERT INTO users (id, name, takes, returns_with)
        VALUES ('99', 'Wallet 99', interval '10 seconds', NULL), ('98', 'Wallet 98', interval '10 seconds', 'account_closed');
    INSERT INTO positions (user_id, name, asset) VALUES ('7', 'Travel', 'EUR');
    PERFORM post('opening', NULL, NULL, '7', 'Travel', 400, 0, NULL, NULL, today);
    INSERT INTO cards (id, user_id, last4) VALUES ('card-1', '7', '4242');
    INSERT INTO holders VALUES
        ('DE89370400440532013000', 'John Smith', NULL), ('GB82WEST12345698765432', 'Sam Reed', NULL),
        ('+14155550142', 'Sam Cole', NULL), ('sam.cole@example.com', 'Sam Cole', NULL), ('@samcole', 'Sam Cole', NULL),
        ('maria@example.com', 'Maria', '43'), ('@maria', 'Maria', '43');
END $$
