package countersign.devtools.sandbox;

import io.vertx.core.Future;

/** Opens and withdraws disputes. Nobody in the sandbox decides one, so it moves no money. */
final class Disputes {
    private static final String PAYMENT = """
            'tx-' || s.posting AS "transactionId", amount, asset, counterparty, shown_name($1, counterparty) AS "counterpartyName", at
            """;
    private static final String FROM = " FROM disputes d JOIN statement s USING (user_id, posting) WHERE user_id = $1 ";

    static final String LIST =
            "SELECT id, d.reason, d.status, opened_at AS \"openedAt\", " + PAYMENT + FROM + "ORDER BY opened_at DESC";

    private Disputes() {}

    static Future<CheckedAction> open(SandboxCall call) {
        return call.row("not_found", "SELECT " + PAYMENT + """
                , s.posting, CASE
                    WHEN direction <> 'out' OR s.status = 'returned'
                        OR EXISTS (SELECT FROM accounts WHERE user_id = $1 AND name = counterparty AND s.type = 'transfer') THEN 'not_disputable'
                    WHEN EXISTS (SELECT FROM disputes d WHERE d.user_id = $1 AND d.posting = s.posting AND d.status = 'open') THEN 'already_disputed'
                END AS refusal
                FROM statement s WHERE user_id = $1 AND lower($2) IN ('tx-' || posting, posting::text)
                """, call.text("transactionId"))
                .map(payment -> {
                    if (payment.has("refusal")) {
                        throw new Refused(payment.get("refusal").asText());
                    }
                    long posting = payment.remove("posting").asLong();
                    return CheckedAction.of(
                            payment.put("reason", call.optional("reason")).removeNulls(),
                            call,
                            "INSERT INTO disputes (user_id, posting, reason, opened_at) VALUES ($1, $2, $3, $4) RETURNING id AS \"disputeId\"",
                            posting,
                            call.optional("reason"),
                            call.now());
                });
    }

    static Future<CheckedAction> withdraw(SandboxCall call) {
        return call.only(
                        "SELECT id AS \"disputeId\", d.reason, " + PAYMENT + FROM
                                + "AND d.status = 'open' AND ($2::text IS NULL OR lower($2) IN (id, substr(id, 4)))",
                        call.optional("disputeId"))
                .map(dispute -> CheckedAction.of(
                        dispute,
                        call,
                        "UPDATE disputes SET status = 'withdrawn' WHERE user_id = $1 AND id = $2 RETURNING id AS \"disputeId\"",
                        dispute.get("disputeId").asText()));
    }
}
