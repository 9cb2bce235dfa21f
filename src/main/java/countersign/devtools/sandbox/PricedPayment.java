package countersign.devtools.sandbox;

import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.recipient.Names;
import countersign.core.tools.Tool;
import countersign.devtools.sandbox.SandboxAccounts.Account;
import countersign.devtools.sandbox.SandboxRecipients.Recipient;
import countersign.infra.json.Json;
import io.vertx.core.Future;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A transfer or withdrawal with its parties and price worked out. Whether there is money for it is asked only when it
 * is to be paid, which for a scheduled one is later.
 *
 * @param to null for a withdrawal
 * @param terms the fields of its result that hold whenever it is paid
 */
record PricedPayment(
        Account from, @Nullable Recipient to, BigDecimal amount, Fee fee, ObjectNode terms, List<String> warnings) {
    /** A destination is known once money has reached it. */
    private static final String STANDING = """
            SELECT coalesce(min(flat), 0) AS flat, coalesce(min(percent), 0) AS percent,
                $3::text IS NULL OR EXISTS (SELECT FROM statement
                    WHERE user_id = $1 AND direction = 'out' AND counterparty = $3 AND status = 'completed') AS known
            FROM fees WHERE tool = $2
            """;

    static Future<PricedPayment> withdrawal(SandboxCall call, Account from) {
        String destination = call.optional("destination");
        return priced(
                call, "withdraw", destination, from, null, terms(call, from).put("destination", destination));
    }

    static Future<PricedPayment> transfer(SandboxCall call, Account from) {
        ObjectNode terms = terms(call, from).put("memo", call.optional("memo"));
        return SandboxRecipients.find(call, call.text("recipient")).compose(to -> {
            terms.setAll(to.json());
            Account own = to.own();
            if (own != null && !own.equals(from)) {
                return succeededFuture(new PricedPayment(
                        from, to, MoneyActions.amount(call), Fee.NONE, terms.removeNulls(), List.of()));
            }
            if (from.wallet().equals(to.wallet())) {
                throw from.refusal(own == null ? "same_account" : "already_there");
            }
            return priced(call, "transfer", to.counterparty(), from, to, terms);
        });
    }

    private static ObjectNode terms(SandboxCall call, Account from) {
        boolean isSubAccount = from.wallet().equals(call.optional("fromAccount"));
        boolean isNamed = call.args().has("fromAccount") || !from.isMain();
        return MoneyActions.moving(MoneyActions.amount(call))
                .put(Tool.ASSET, from.asset())
                .put("fromAccount", isSubAccount ? from.wallet() : isNamed ? from.id() : null);
    }

    private static Future<PricedPayment> priced(
            SandboxCall call,
            String tool,
            @Nullable String destination,
            Account from,
            @Nullable Recipient to,
            ObjectNode terms) {
        BigDecimal amount = MoneyActions.amount(call);
        return call.row("not_found", STANDING, tool, destination).map(standing -> {
            List<String> warnings = new ArrayList<>();
            if (!standing.get("known").asBoolean()) {
                warnings.add("new_destination");
            }
            if (to != null && call.args().has(Tool.RECIPIENT_NAME)) {
                checkName(call.text(Tool.RECIPIENT_NAME), to.holder(), terms, warnings);
            }
            Fee fee = Fee.of(standing);
            terms.put("fee", fee.on(amount).toPlainString());
            return new PricedPayment(from, to, amount, fee, terms.removeNulls(), warnings);
        });
    }

    /** A name that the customer gave is held against the holder's own, never against one that they saved. */
    private static void checkName(String given, @Nullable String holder, ObjectNode terms, List<String> warnings) {
        terms.put(Tool.RECIPIENT_NAME, holder).remove("holderName");
        if (holder == null) {
            warnings.add("name_unchecked");
        } else if (!Names.agree(given, holder)) {
            warnings.add("name_mismatch");
        }
    }

    /** The same payment, made now. */
    Future<CheckedAction> now(SandboxCall call) {
        ObjectNode result =
                terms.deepCopy().put("balanceAfter", fee.leaves(from, amount).toPlainString());
        Account own = to == null ? null : to.own();
        return own != null && !own.asset().equals(from.asset())
                ? Exchanges.between(call, from, own, amount, result)
                : succeededFuture(new CheckedAction(result, warnings, () -> post(call)));
    }

    private Future<ObjectNode> post(SandboxCall call) {
        return call.row(
                        "not_found",
                        """
                        SELECT 'tx-' || pay($2, $1, $3, $4, $5, $6, $7, $8, $9) AS reference,
                            (SELECT $9::timestamptz + takes FROM users WHERE id = $4) AS "expectedBy"
                        """,
                        to == null ? "withdrawal" : "transfer",
                        from.asset(),
                        to == null ? null : to.wallet(),
                        to == null ? Json.text(terms, "destination") : to.id(),
                        amount,
                        fee.on(amount),
                        call.optional("memo"),
                        call.now())
                .map(posted -> posted.has("expectedBy") ? posted.put("status", "pending") : posted);
    }
}
