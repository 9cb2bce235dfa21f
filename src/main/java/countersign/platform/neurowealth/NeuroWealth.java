package countersign.platform.neurowealth;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.endpoints.PlatformEndpoints;
import countersign.core.tools.Tool;
import countersign.infra.config.Settings;
import countersign.infra.http.Upstream;
import countersign.infra.json.Json;
import countersign.platform.Adapter;
import countersign.platform.HistoryMatching;
import countersign.platform.HistoryPages;
import countersign.platform.Outcome;
import countersign.platform.PasswordLogin;
import countersign.platform.Platform;
import countersign.platform.Refusal;
import io.vertx.core.Future;
import io.vertx.core.http.HttpMethod;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** NeuroWealth. It has no idempotency keys and no dry run, so each action is at most once. */
public final class NeuroWealth implements Platform {
    private static final Logger LOG = LoggerFactory.getLogger(NeuroWealth.class);
    private static final Map<String, Set<String>> OFFER = Map.ofEntries(
            Map.entry("portfolio_value", Set.of()),
            Map.entry("positions", Set.of()),
            Map.entry("protocol_rates", Set.of()),
            Map.entry("goal_status", Set.of()),
            Map.entry("followed_strategy", Set.of()),
            Map.entry("list_strategies", Set.of()),
            Map.entry("list_recurring_deposits", Set.of()),
            Map.entry("list_alert_rules", Set.of()),
            Map.entry("transactions", HistoryPages.LIST_ARGUMENTS),
            Map.entry("analyze_finances", HistoryPages.ANALYSIS_ARGUMENTS),
            Map.entry("deposit", Set.of("amount", Tool.ASSET)),
            Map.entry("withdraw", Set.of("amount", Tool.ASSET)),
            Map.entry("create_recurring_deposit", Set.of("amount", Tool.ASSET, "cadence")),
            Map.entry("cancel_recurring_deposit", Set.of("recurringDepositId")),
            Map.entry("create_alert_rule", Set.of("metric", "comparator", "threshold", "protocol", Tool.ASSET)),
            Map.entry("cancel_alert_rule", Set.of("alertId")),
            Map.entry("follow_strategy", Set.of("strategy")),
            Map.entry("unfollow_strategy", Set.of("strategy")));

    record Config(
            @Nullable String origin,
            @Nullable String internalToken,
            String asset,
            boolean ratesAreFractions,
            Duration rateAge,
            Duration balanceLag,
            Duration chainWindow,
            String alertChannel,
            boolean failedIsFinal) {
        static Config read(Settings settings, @Nullable String internalToken) {
            return new Config(
                    settings.optional("neurowealth_origin").isEmpty()
                            ? null
                            : settings.url("neurowealth_origin", null).toString(),
                    internalToken,
                    settings.text("neurowealth_asset").toUpperCase(Locale.ROOT),
                    settings.choice("neurowealth_rate_unit", List.of("percent", "fraction"))
                            .equals("fraction"),
                    settings.duration("neurowealth_rate_age"),
                    settings.duration("neurowealth_balance_lag"),
                    settings.duration("neurowealth_chain_window"),
                    settings.choice("neurowealth_alert_channel", List.of("webhook", "whatsapp", "both"))
                            .toUpperCase(Locale.ROOT),
                    settings.choice("neurowealth_failed", List.of("final", "retried"))
                            .equals("final"));
        }

        @Override
        public String toString() {
            return "NeuroWealth.Config[" + origin + "]";
        }
    }

    private final Upstream http;
    private final Config config;
    private final HistoryMatching matching;
    private final Clock clock;
    private final FailureSightings sightings = new FailureSightings();

    public static Adapter adapter(Settings settings, @Nullable String serviceKey) {
        Config config = Config.read(settings, serviceKey);
        HistoryMatching matching = HistoryMatching.read(settings);
        return (http, clock) -> new NeuroWealth(http, config, matching, clock);
    }

    private NeuroWealth(Upstream http, Config config, HistoryMatching matching, Clock clock) {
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
        return http.send(NeuroWealthApi.open(http, config, HttpMethod.GET, "/protocols/rates"))
                .map(NeuroWealthApi::body);
    }

    @Override
    public Future<PlatformEndpoints.Relayed> login(PlatformEndpoints.Login login) {
        if (!Set.of("challenge", "verify").contains(login.step())) {
            return succeededFuture(PasswordLogin.NO_SUCH_STEP);
        }
        return http.sendJson(
                        NeuroWealthApi.open(http, config, HttpMethod.POST, "/auth/" + login.step()),
                        Json.buffer(login.body()))
                .map(response -> {
                    if (response.status() == 403) {
                        LOG.warn("{}", new NeuroWealthApi.OriginRefused().getMessage());
                        return new PlatformEndpoints.Relayed(502, Json.EMPTY);
                    }
                    if (!response.ok()) {
                        return new PlatformEndpoints.Relayed(response.status(), Json.EMPTY);
                    }
                    // The refresh token stays behind: no route there takes it.
                    JsonNode body = response.json();
                    ObjectNode answer = Json.copy(body).retain("nonce", "userId", "expiresAt");
                    return new PlatformEndpoints.Relayed(
                            200,
                            login.step().equals("verify") ? answer.set("token", body.required("accessToken")) : answer);
                });
    }

    @Override
    public Future<JsonNode> read(Request request) {
        return api(request).compose(api -> switch (request.call().name()) {
            case "portfolio_value" -> new Balances(api).balance();
            case "positions" -> new Balances(api).positions();
            case "protocol_rates" -> new RatesAndGoals(api).rates();
            case "goal_status" -> new RatesAndGoals(api).goal();
            case "followed_strategy" -> new Strategies(api).followed();
            case "list_strategies" -> new Strategies(api).list();
            case "list_recurring_deposits" -> plans(api).list("recurringDeposits");
            case "list_alert_rules" -> alerts(api).list("alertRules");
            case "transactions" -> new History(api).transactions();
            case "analyze_finances" -> new HistoryPages(request, clock, new History(api)).analysis(config.asset());
            default -> throw new Refusal("not_offered");
        });
    }

    @Override
    public Future<Preview> dryRun(Request request, RecentActions recent) {
        return action(request).compose(action -> action.preview(recent));
    }

    @Override
    public Future<Outcome> execute(Order order) {
        return Outcome.of(action(order.request())
                .compose(action -> action.send(order.expected()))
                .recover(fault -> failedFuture(
                        fault instanceof NeuroWealthApi.OriginRefused ? new Refusal("not_processed") : fault)));
    }

    @Override
    public Future<Outcome> investigate(Order order, RecentActions recent) {
        return action(order.request()).compose(action -> action.investigate(matching, order, recent));
    }

    private Future<NeuroWealthAction> action(Request request) {
        return api(request).map(api -> switch (request.call().name()) {
            case "deposit", "withdraw" -> new MoneyMovement(api, new Balances(api), sightings);
            case "create_recurring_deposit" -> plans(api).create();
            case "cancel_recurring_deposit" -> plans(api).cancel();
            case "create_alert_rule" -> alerts(api).create();
            case "cancel_alert_rule" -> alerts(api).cancel();
            case "follow_strategy" -> new Strategies(api).follow();
            case "unfollow_strategy" -> new Strategies(api).unfollow();
            default -> throw new Refusal("not_offered");
        });
    }

    private static StandingOrders plans(NeuroWealthApi api) {
        return new StandingOrders(api, new RecurringDeposits(api));
    }

    private static StandingOrders alerts(NeuroWealthApi api) {
        return new StandingOrders(api, new Alerts(api));
    }

    private Future<NeuroWealthApi> api(Request request) {
        return request.caller().actingAs() == null
                ? succeededFuture(new NeuroWealthApi(http, config, clock, request))
                : failedFuture(new Refusal("not_offered"));
    }
}
