package countersign.devtools.sandbox;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.language.Words;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import io.vertx.core.Future;
import java.util.List;

/** Saved payees. Saving one pays nobody, so it is still a new destination afterwards. */
final class SandboxPayees {
    private SandboxPayees() {}

    static Future<JsonNode> list(SandboxCall call) {
        return call.rows("""
                SELECT name, wallet, CASE WHEN lower(holder_name(wallet)) <> lower(name) THEN holder_name(wallet) END AS "holderName"
                FROM payees WHERE user_id = $1 ORDER BY name
                """).map(payees -> {
            payees.forEach(payee -> withKind((ObjectNode) payee, "wallet"));
            return Json.object().set("payees", payees);
        });
    }

    static Future<CheckedAction> add(SandboxCall call) {
        String name = call.text("name").strip();
        return requireFree(call, name)
                .compose(free -> SandboxRecipients.find(call, call.text("recipient")))
                .map(recipient -> {
                    if (recipient.own() != null || call.account().equals(recipient.wallet())) {
                        throw new Refused("own_account_as_payee");
                    }
                    ObjectNode result = Json.object()
                            .put("name", name)
                            .put("recipient", recipient.id())
                            .put(Tool.RECIPIENT_NAME, recipient.holder());
                    return CheckedAction.of(
                            withKind(result, "recipient"),
                            call,
                            "INSERT INTO payees VALUES ($1, $2, $3) RETURNING name",
                            name,
                            recipient.counterparty());
                });
    }

    /** A name that reads as an identifier or an own account could never be paid, since those come first. */
    private static Future<?> requireFree(SandboxCall call, String name) {
        List<String> words = new Words(name).keys();
        return call.rows("""
                SELECT name, 'payee_exists' AS code FROM payees WHERE user_id = $1
                UNION ALL SELECT name, 'invalid_payee_name' FROM accounts WHERE user_id = $2
                """, call.caller()).map(taken -> {
            if (words.isEmpty() || SandboxRecipients.identifier(name).isPresent()) {
                throw new Refused("invalid_payee_name");
            }
            for (JsonNode other : taken) {
                if (new Words(other.get("name").asText()).keys().equals(words)) {
                    throw new Refused(other.get("code").asText());
                }
            }
            return taken;
        });
    }

    static Future<CheckedAction> remove(SandboxCall call) {
        return call.only(
                        "SELECT name AS payee, name, wallet AS recipient FROM payees WHERE user_id = $1 AND lower(name) = lower($2)",
                        call.text("payee"))
                .map(payee -> CheckedAction.of(
                        withKind(payee, "recipient"),
                        call,
                        "DELETE FROM payees WHERE user_id = $1 AND name = $2 RETURNING name",
                        payee.get("name").asText()));
    }

    private static ObjectNode withKind(ObjectNode payee, String identifier) {
        return payee.put(
                        "recipientKind",
                        SandboxRecipients.kind(payee.get(identifier).asText()))
                .removeNulls();
    }
}
