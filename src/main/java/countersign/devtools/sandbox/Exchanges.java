package countersign.devtools.sandbox;

import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.devtools.sandbox.SandboxAccounts.Account;
import io.vertx.core.Future;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.List;

/** Moves between own accounts in different currencies. A dry run makes a quote, and an execution uses it up. */
final class Exchanges {
    private static final Duration QUOTE_LIFE = Duration.ofMinutes(5);
    private static final String FIELDS =
            "id AS \"quoteId\", rate, bought AS \"receivesAsset\", expires_at AS \"quoteExpiresAt\"";
    private static final String NEW_QUOTE = """
            INSERT INTO quotes (user_id, sold, bought, amount, rate, expires_at)
            SELECT $1, sold, bought, $4, rate, $5 FROM rates WHERE sold = $2 AND bought = $3 RETURNING
            """ + FIELDS;
    private static final String USE_QUOTE = """
            DELETE FROM quotes WHERE user_id = $1 AND sold = $2 AND bought = $3 AND amount = $4 AND expires_at > $5 AND id = $6 RETURNING
            """ + FIELDS;
    /** One posting in each currency, both against the house's Exchange account. */
    private static final String POST = """
            SELECT 'tx-' || post('transfer', $1, $2, NULL, 'Exchange', $3, 0, $4, $9, $10) AS reference,
                post('transfer', NULL, 'Exchange', $5, $6, $7, 0, $8, $9, $10) AS bought
            """;

    private Exchanges() {}

    static Future<CheckedAction> between(
            SandboxCall call, Account from, Account to, BigDecimal amount, ObjectNode result) {
        Future<ObjectNode> quoted = call.quoteId() == null
                ? call.row(
                        "unsupported_asset",
                        NEW_QUOTE,
                        from.asset(),
                        to.asset(),
                        amount,
                        call.now().plus(QUOTE_LIFE))
                : call.row("quote_expired", USE_QUOTE, from.asset(), to.asset(), amount, call.now(), call.quoteId());
        return quoted.map(quote -> {
            BigDecimal receives = amount.multiply(SandboxCall.decimal(quote, "rate"))
                    .setScale(MoneyActions.DECIMALS, RoundingMode.DOWN);
            if (receives.signum() == 0) {
                throw from.refusal("too_small_to_exchange");
            }
            return new CheckedAction(
                    result.put("receives", receives.toPlainString()).setAll(quote),
                    List.of(),
                    () -> call.row(
                                    "not_found",
                                    POST,
                                    from.position(),
                                    amount,
                                    knownAs(to, from),
                                    to.wallet(),
                                    to.position(),
                                    receives,
                                    knownAs(from, to),
                                    call.optional("memo"),
                                    call.now())
                            .map(posted -> posted.retain("reference")));
        });
    }

    /** How one account appears on the other's statement. */
    private static String knownAs(Account account, Account other) {
        return account.wallet().equals(other.wallet()) ? account.name() : account.wallet();
    }
}
