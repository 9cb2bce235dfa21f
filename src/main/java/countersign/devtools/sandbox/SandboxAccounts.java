package countersign.devtools.sandbox;

import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import io.vertx.core.Future;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A wallet's accounts: the main one in USDC, which may invest, and one for each other currency that it holds. */
final class SandboxAccounts {
    static final String MAIN = "main";

    /** {@code position} is where the ledger keeps what is available. */
    record Account(
            String wallet,
            String id,
            String name,
            String asset,
            String position,
            BigDecimal available,
            BigDecimal value,
            boolean frozen) {
        boolean isMain() {
            return id.equals(MAIN);
        }

        boolean isCalled(String words) {
            return id.equalsIgnoreCase(words) || name.equalsIgnoreCase(words);
        }

        Refused refusal(String code) {
            return new Refused(code).with(Tool.ASSET, Json.tree(asset));
        }
    }

    private SandboxAccounts() {}

    /** The main account comes first. */
    static Future<List<Account>> of(SandboxCall call, String wallet) {
        return call.on(wallet)
                .rows("""
                SELECT a.*, frozen FROM accounts a JOIN users u ON u.id = user_id WHERE user_id = $1 ORDER BY a.id <> 'main', a.name
                """)
                .map(rows -> rows.valueStream()
                        .map(row -> new Account(
                                wallet,
                                row.get("id").asText(),
                                row.get("name").asText(),
                                row.get(Tool.ASSET).asText(),
                                row.get("position").asText(),
                                SandboxCall.decimal(row, "available"),
                                SandboxCall.decimal(row, "value"),
                                row.get("frozen").asBoolean()))
                        .toList());
    }

    /** The account that an action is on. Where it may choose, that is the one named, or else the one in its currency. */
    static Future<Account> actedOn(SandboxCall call, boolean mayChoose) {
        return of(call, call.account()).map(all -> {
            if (all.isEmpty() || all.get(0).frozen()) {
                throw new Refused("account_frozen");
            }
            String asset = call.optional(Tool.ASSET);
            Account account = named(all, call.optional("fromAccount"))
                    .or(() -> all.stream()
                            .filter(each -> mayChoose && each.asset().equals(asset))
                            .findFirst())
                    .orElse(all.get(0));
            if (asset != null && !asset.equals(account.asset())) {
                throw account.refusal("unsupported_asset");
            }
            return account;
        });
    }

    /** The currency, and so the account, that a read is narrowed to. */
    static Future<Optional<String>> assetRead(SandboxCall call) {
        return call.args().has("account")
                ? of(call, call.account())
                        .map(all -> named(all, call.text("account")).map(Account::asset))
                : succeededFuture(Optional.empty());
    }

    /** A sub-account's id is its wallet number, and means its main account. */
    private static Optional<Account> named(List<Account> all, @Nullable String words) {
        return Optional.ofNullable(words)
                .map(said -> all.stream()
                        .filter(account ->
                                account.isCalled(said) || account.wallet().equals(said))
                        .findFirst()
                        .orElseThrow(() -> new Refused("unknown_account")));
    }

    static Future<ObjectNode> portfolio(SandboxCall call) {
        return assetRead(call)
                .compose(asset -> call.rows("""
                SELECT name AS account, asset, available, value,
                    CASE id WHEN 'main' THEN nullif(value - available, 0) END AS invested,
                    (SELECT nullif(sum(earned), 0) FROM positions p WHERE p.user_id = $1 AND p.asset = a.asset) AS earnings
                FROM accounts a WHERE user_id = $1 AND asset = coalesce($2, asset) ORDER BY id <> 'main', name
                """, asset.orElse(null)))
                .map(accounts -> {
                    if (accounts.isEmpty()) {
                        throw new Refused("not_found");
                    }
                    ObjectNode first = Json.copy(accounts.get(0));
                    first.set("total", first.remove("value"));
                    first.remove("account");
                    accounts.forEach(account -> ((ObjectNode) account).remove(List.of("invested", "earnings")));
                    return accounts.size() == 1 ? first : first.set("balances", accounts);
                });
    }

    /** A sub-account's balance is given only to a caller who may view it. */
    static Future<JsonNode> list(SandboxCall call) {
        return call.rows("""
                SELECT id, name, asset, available, value, 'own' AS kind, id = 'main' AS "primary",
                    '{VIEW,DEPOSIT,WITHDRAW,MANAGE_STRATEGY}'::text[] AS permissions
                FROM accounts WHERE user_id = $1
                UNION ALL
                SELECT u.id, u.name, asset, CASE WHEN viewed THEN available END, CASE WHEN viewed THEN value END, 'sub', false, permissions
                FROM sub_accounts JOIN users u ON u.id = child_id,
                    LATERAL (SELECT *, 'VIEW' = ANY(permissions) AS viewed FROM accounts WHERE user_id = child_id AND id = 'main') AS a
                WHERE parent_id = $1
                ORDER BY kind, "primary" DESC, name
                """).map(rows -> Json.object().set("accounts", rows));
    }
}
