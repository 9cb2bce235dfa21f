-- A question's possible answers, as JSON, for as long as their buttons work.
ALTER TABLE outbox ADD choices text;

CREATE INDEX outbox_open_questions ON outbox (chat_id) WHERE choices IS NOT NULL;
