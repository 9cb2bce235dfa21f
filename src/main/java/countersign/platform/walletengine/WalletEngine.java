package countersign.platform.walletengine;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.ToolCall;
import countersign.core.endpoints.PlatformEndpoints;
import countersign.core.tools.PayeeFilter;
import countersign.core.tools.Tool;
import countersign.infra.config.Settings;
import countersign.infra.http.Upstream;
import countersign.infra.json.Json;
import countersign.platform.Adapter;
import countersign.platform.HistoryEntry;
import countersign.platform.HistoryMatching;
import countersign.platform.HistoryPages;
import countersign.platform.Outcome;
import countersign.platform.PasswordLogin;
import countersign.platform.Platform;
import countersign.platform.PlatformAmounts;
import countersign.platform.Refusal;
import io.vertx.core.Future;
import io.vertx.core.http.HttpMethod;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The Wallet-Automation-Engine. It has no idempotency keys and no dry run, so each action is at most once. */
public final class WalletEngine implements Platform {
    private static final int DECIMALS = 2;
    /** Ids and times may disagree a little on order, so the marker is the highest id among this many rows. */
    private static final int MARKER_ROWS = 20;
    /** A wallet that has had no money in this many transactions counts as a new destination. */
    private static final int DESTINATION_ROWS = 1000;

    private static final long BALANCE_WAIT_MS = 2000;
    private static final Pattern WALLET_PREFIX = Pattern.compile("(?i)^(wallet)?\\s*#?");
    private static final Map<String, Set<String>> OFFER = Map.of(
            "portfolio_value", Set.of(),
            "transactions", HistoryPages.withPayee(HistoryPages.LIST_ARGUMENTS),
            "analyze_finances", HistoryPages.withPayee(HistoryPages.ANALYSIS_ARGUMENTS),
            "deposit", Set.of("amount", Tool.ASSET),
            "withdraw", Set.of("amount", Tool.ASSET),
            "transfer", Set.of("amount", Tool.ASSET, "recipient"));

    /** {@code zone} is that of the engine's database server. */
    record Config(ZoneId zone, String walletClaim) {
        static Config read(Settings settings) {
            return new Config(settings.zone("wallet_engine_zone"), settings.text("wallet_engine_wallet_claim"));
        }
    }

    private final Upstream http;
    private final Config config;
    private final HistoryMatching matching;
    private final Clock clock;

    public static Adapter adapter(Settings settings, @Nullable String serviceKey) {
        Config config = Config.read(settings);
        HistoryMatching matching = HistoryMatching.read(settings);
        return (http, clock) -> new WalletEngine(http, config, matching, clock);
    }

    private WalletEngine(Upstream http, Config config, HistoryMatching matching, Clock clock) {
        this.http = http;
        this.config = config;
        this.matching = matching;
        this.clock = clock;
    }

    @Override
    public Future<Map<String, Set<String>>> offer() {
        return succeededFuture(OFFER);
    }

    @Override
    public Future<?> ping() {
        return http.send(http.request(HttpMethod.GET, "/"))
                .compose(response ->
                        response.ok() ? succeededFuture() : failedFuture("the engine answered " + response.status()));
    }

    @Override
    public Future<PlatformEndpoints.Relayed> login(PlatformEndpoints.Login login) {
        return PasswordLogin.forward(http, "/api/auth/login", login);
    }

    @Override
    public Future<JsonNode> read(Request request) {
        String payee = Json.text(request.call().args(), "payee");
        if (payee != null && new PayeeFilter(payee).isName()) {
            // Finding nothing would read as "you never paid her".
            return Future.failedFuture(new Refusal("no_payee_names"));
        }
        return wallet(request)
                .compose(wallet -> wallet.balance().compose(balance -> {
                    HistoryPages statement = new HistoryPages(request, clock, wallet.history(balance.currency()));
                    return switch (request.call().name()) {
                        case "portfolio_value" ->
                            succeededFuture(
                                    Json.object().put("total", balance.amount()).put(Tool.ASSET, balance.currency()));
                        case "transactions" -> statement.transactions();
                        case "analyze_finances" -> statement.analysis(balance.currency());
                        default -> throw new Refusal("not_offered");
                    };
                }));
    }

    @Override
    public Future<Preview> dryRun(Request request, RecentActions recent) {
        int rows = request.call().name().equals("transfer") ? DESTINATION_ROWS : MARKER_ROWS;
        return wallet(request)
                .compose(wallet -> wallet.balance()
                        .compose(balance -> wallet.latest(rows, balance.currency())
                                .map(latest -> preview(request.call(), wallet.id(), balance, latest))));
    }

    private static Preview preview(ToolCall call, int own, Wallet.Balance balance, List<HistoryEntry> latest) {
        String currency = balance.currency();
        BigDecimal amount = PlatformAmounts.exact(PlatformAmounts.of(call.args(), "amount"), DECIMALS, currency);
        ObjectNode expected = Json.object().put("amount", amount).put(Tool.ASSET, currency);
        boolean newDestination = false;
        if (call.name().equals("transfer")) {
            JsonNode figures = Json.object().put(Tool.ASSET, currency);
            int to = Wallet.number(WALLET_PREFIX
                            .matcher(call.args().path("recipient").asText().strip())
                            .replaceFirst(""))
                    .orElseThrow(() -> new Refusal("unknown_recipient", figures));
            if (to == own) {
                throw new Refusal("same_account", figures);
            }
            String recipient = Integer.toString(to);
            expected.put("recipient", recipient);
            newDestination = latest.stream()
                    .noneMatch(entry ->
                            entry.direction().equals(HistoryEntry.OUT) && recipient.equals(entry.counterparty()));
        }
        boolean adds = call.name().equals("deposit");
        if (!adds) {
            PlatformAmounts.requireFunds(amount, balance.amount(), currency);
        }
        return new Preview(
                expected.put("balanceAfter", balance.amount().add(adds ? amount : amount.negate())),
                balance.amount(),
                newDestination ? List.of(NEW_DESTINATION) : List.of(),
                Long.toString(latest.stream()
                        .mapToLong(entry -> Long.parseLong(entry.id()))
                        .max()
                        .orElse(0)));
    }

    @Override
    public Future<Outcome> execute(Order order) {
        ToolCall call = order.request().call();
        ObjectNode body = Json.object().put("amount", PlatformAmounts.of(call.args(), "amount"));
        return Outcome.of(wallet(order.request()).compose(wallet -> {
            if (!call.name().equals("transfer")) {
                return wallet.post(call.name(), body.put("walletId", wallet.id()))
                        .map(done -> receipt(order, done)
                                .put("balanceAfter", PlatformAmounts.tidy(PlatformAmounts.of(done, "balance"))));
            }
            body.put("fromWalletId", wallet.id())
                    .put(
                            "toWalletId",
                            Integer.parseInt(call.args().path("recipient").asText()));
            // The only balance in this response is the recipient's, so the sender's is read again.
            return wallet.post("transfer", body)
                    .map(done -> receipt(order, done)
                            .put("recipient", done.required("toWalletId").asText()))
                    .compose(receipt -> http.within(Duration.ofMillis(BALANCE_WAIT_MS), wallet.balance())
                            .<JsonNode>map(balance -> receipt.put("balanceAfter", balance.amount()))
                            .otherwise(receipt));
        }));
    }

    private static ObjectNode receipt(Order order, JsonNode done) {
        return Json.object()
                .put("amount", PlatformAmounts.tidy(PlatformAmounts.of(done, "amount")))
                .put(Tool.ASSET, order.expected().path(Tool.ASSET).asText())
                .put("reference", done.required("transactionId").asText());
    }

    @Override
    public Future<Outcome> investigate(Order order, RecentActions recent) {
        return matching.investigate(order, recent, (marker, earliest) -> {
            List<HistoryMatching.Trace> traces = new ArrayList<>();
            return wallet(order.request())
                    .compose(wallet -> wallet.history(
                                    order.expected().path(Tool.ASSET).asText())
                            .scan(earliest, null, entry -> {
                                if (Long.parseLong(entry.id()) > Long.parseLong(marker)) {
                                    traces.add(entry.trace());
                                }
                            }))
                    .map(traces);
        });
    }

    private Future<Wallet> wallet(Request request) {
        // A binding may list sub-accounts, but the token names only the parent's wallet.
        return request.caller().actingAs() != null
                ? failedFuture(new Refusal("not_offered"))
                : succeededFuture(request.caller()).map(caller -> new Wallet(http, config, caller));
    }
}
