package countersign.devtools.sandbox;

import io.vertx.core.Future;

/** Freezes and unfreezes cards. Nothing in the sandbox is ever paid with one. */
final class Cards {
    static final String LIST = "SELECT id, label, last4, status FROM cards WHERE user_id = $1 ORDER BY id";

    private Cards() {}

    static Future<CheckedAction> freeze(SandboxCall call) {
        return change(call, "active", "frozen");
    }

    static Future<CheckedAction> unfreeze(SandboxCall call) {
        return change(call, "frozen", "active");
    }

    private static Future<CheckedAction> change(SandboxCall call, String from, String to) {
        return call.only("""
                SELECT id AS "cardId", label, last4, status FROM cards
                WHERE user_id = $1 AND status <> 'closed' AND ($2::text IS NULL OR lower($2) IN (id, last4))
                """, call.optional("cardId")).map(card -> {
            if (!card.remove("status").asText().equals(from)) {
                throw new Refused("card_already_" + to);
            }
            return CheckedAction.of(
                    card,
                    call,
                    "UPDATE cards SET status = $3 WHERE user_id = $1 AND id = $2 RETURNING id AS \"cardId\"",
                    card.get("cardId").asText(),
                    to);
        });
    }
}
