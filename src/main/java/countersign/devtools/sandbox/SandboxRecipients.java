package countersign.devtools.sandbox;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.recipient.Identifier;
import countersign.core.recipient.Names;
import countersign.core.recipient.RecipientIds;
import countersign.core.tools.PayeeFilter;
import countersign.core.tools.Tool;
import countersign.devtools.sandbox.SandboxAccounts.Account;
import countersign.infra.json.Json;
import io.vertx.core.Future;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds who is meant by a {@code recipient}. An identifier or an own account is never looked for among the payees'
 * names, so what a dry run gives back means the same when it is sent again.
 */
final class SandboxRecipients {
    private static final String IBAN = "iban";
    private static final String HOLDER = """
            SELECT wallet, saved_name($1, known_as) AS saved, holder_name(known_as) AS holder, shown_name($1, known_as) AS shown,
                EXISTS (SELECT FROM sub_accounts WHERE parent_id = $3 AND child_id = $2 AND 'DEPOSIT' = ANY(permissions)) AS sub
            FROM (SELECT coalesce((SELECT id FROM users WHERE id = $2), (SELECT id FROM users WHERE email = $2),
                    (SELECT wallet FROM holders WHERE identifier = $2)) AS wallet) AS found,
                LATERAL (SELECT coalesce(wallet, $2) AS known_as) AS party
            """;

    /**
     * @param wallet null for someone who banks elsewhere
     * @param own set if the money stays with the caller
     */
    record Recipient(
            String id,
            @Nullable String wallet,
            @Nullable String shownName,
            @Nullable String holder,
            @Nullable Account own) {
        /** As statements and payees have it. */
        String counterparty() {
            return requireNonNullElse(wallet, id);
        }

        ObjectNode json() {
            ObjectNode json = Json.object().put("recipient", id).put(Tool.RECIPIENT_NAME, shownName);
            if (own != null) {
                return json.put("toOwnAccount", true);
            }
            boolean hasAnotherName = shownName != null && !shownName.equalsIgnoreCase(holder);
            return json.put("recipientKind", kind(id))
                    .put("holderName", hasAnotherName ? holder : null)
                    .removeNulls();
        }
    }

    private SandboxRecipients() {}

    static Future<Recipient> find(SandboxCall call, String words) {
        Optional<String> identifier = identifier(words);
        if (identifier.isPresent()) {
            return holding(call, identifier.get());
        }
        return SandboxAccounts.of(call, call.caller())
                .compose(accounts -> accounts.stream()
                        .filter(account -> account.isCalled(words.strip()))
                        .findFirst()
                        .map(own -> succeededFuture(new Recipient(own.id(), own.wallet(), own.name(), null, own)))
                        .orElseGet(() -> payee(call, words)));
    }

    /** A wallet number, or an IBAN, phone number, email or handle in its normal form. */
    static Optional<String> identifier(String words) {
        String bare = new PayeeFilter(words).wanted();
        return isWallet(bare)
                ? Optional.of(bare)
                : RecipientIds.read(words).filter(Identifier::valid).map(Identifier::value);
    }

    /** Null for a wallet number. */
    static @Nullable String kind(String identifier) {
        return isWallet(identifier)
                ? null
                : RecipientIds.read(identifier).map(read -> read.kind().wire()).orElse(null);
    }

    private static boolean isWallet(String text) {
        return text.matches("[0-9]+");
    }

    /** Any IBAN can be paid. The other identifiers lead nowhere unless somebody has registered them. */
    private static Future<Recipient> holding(SandboxCall call, String id) {
        return call.row("unknown_recipient", HOLDER, id, call.caller()).compose(row -> {
            String wallet = Json.text(row, "wallet");
            String holder = Json.text(row, "holder");
            if (wallet == null && holder == null && !IBAN.equals(kind(id))) {
                return failedFuture(new Refused("unknown_recipient"));
            }
            return row.get("sub").asBoolean()
                    ? SandboxAccounts.of(call, id)
                            .map(accounts -> new Recipient(id, id, holder, holder, accounts.get(0)))
                    : succeededFuture(new Recipient(id, wallet, Json.text(row, "shown"), holder, null));
        });
    }

    private static Future<Recipient> payee(SandboxCall call, String words) {
        return call.rows("""
                SELECT wallet AS id, name, wallet AS detail FROM payees WHERE user_id = $1
                UNION SELECT id, name, id FROM sub_accounts JOIN users ON id = child_id WHERE parent_id = $2 AND lower(name) = lower($3)
                ORDER BY name
                """, call.caller(), words.strip()).compose(saved -> {
            List<JsonNode> fitting = Names.fitting(
                    words,
                    saved.valueStream().toList(),
                    each -> each.get("name").asText());
            if (fitting.isEmpty()) {
                throw new Refused("unknown_recipient");
            }
            if (fitting.stream().map(each -> each.get("id")).distinct().count() > 1) {
                ArrayNode candidates = Json.array().addAll(fitting);
                throw new Refused("ambiguous_recipient").with("candidates", candidates);
            }
            return holding(call, fitting.get(0).get("id").asText());
        });
    }
}
