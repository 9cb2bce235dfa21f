package countersign.devtools.sandbox;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.Caller;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.edge.http.Problem;
import countersign.edge.http.PublicApi;
import countersign.edge.http.RequestBody;
import countersign.edge.http.ServerVerticle;
import countersign.identity.Tokens;
import countersign.infra.bus.Periodic;
import countersign.infra.config.ConfFiles;
import countersign.infra.crypto.Randomness;
import countersign.infra.crypto.Secrets;
import countersign.infra.json.Json;
import io.vertx.core.Future;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import io.vertx.sqlclient.Pool;
import io.vertx.sqlclient.SqlClient;
import io.vertx.sqlclient.Tuple;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/** The native platform contract over HTTP. */
final class SandboxVerticle extends ServerVerticle {
    private final Sandbox.Config config;
    private final Catalogue catalogue;
    private final Clock clock;
    private final String seed = ConfFiles.resource("sandbox-seed.sql");

    SandboxVerticle(Sandbox.Config config, Catalogue catalogue, Clock clock) {
        super(config.host(), config.port());
        this.config = config;
        this.catalogue = catalogue;
        this.clock = clock;
    }

    @Override
    protected Future<?> addRoutes(Router router) {
        Pool pool = config.database().pool(vertx, Sandbox.SCHEMA, 16);
        PublicApi api = new PublicApi(vertx, router, new Tokens(vertx, config.tokens(), clock), caller -> true);
        new GrantRoutes(new Logins(vertx, pool, config.tokens(), config.tokenLife(), clock)).mount(api);
        api.open(HttpMethod.GET, "/v1/capabilities", context -> succeededFuture(capabilities()));
        api.open(HttpMethod.GET, "/v1/notices", context -> notices(context, pool));
        route(
                api,
                "/v1/reads/:tool",
                (context, caller) -> call(context, caller, pool, SandboxReads::has)
                        .compose(call -> SandboxReads.run(context.pathParam("tool"), call)));
        route(
                api,
                "/v1/dry-runs/:tool",
                (context, caller) -> call(context, caller, pool, SandboxActions::has)
                        .compose(call -> Orders.dryRun(context.pathParam("tool"), call)));
        route(api, "/v1/actions/:tool", (context, caller) -> execute(context, caller, pool));
        route(
                api,
                "/v1/keys/:key/resolve",
                (context, caller) -> Orders.resolve(pool, caller.userId(), context.pathParam("key")));
        return seed(pool)
                .onSuccess(seeded -> Periodic.run(
                        vertx,
                        "Sandbox schedules",
                        Duration.ofSeconds(1),
                        () -> Schedules.pass(pool, clock.instant())));
    }

    private Future<?> seed(Pool pool) {
        return vertx.executeBlocking(() -> Logins.hash(Sandbox.PASSWORD, Randomness.hex(16)))
                .compose(hash -> pool.withTransaction(sql -> sql.query("SET LOCAL statement_timeout = 0; " + seed)
                        .execute()
                        .compose(defined -> sql.preparedQuery(
                                        "SELECT pg_temp.seed($1, $2, $3), pg_temp.seed_payments($1)")
                                .execute(Tuple.of(clock.instant().atOffset(ZoneOffset.UTC), hash, config.users())))));
    }

    private static void route(
            PublicApi api, String path, BiFunction<RoutingContext, Caller, Future<JsonNode>> handler) {
        api.open(
                HttpMethod.POST,
                path,
                context -> api.caller(context)
                        .compose(caller -> handler.apply(context, caller))
                        .recover(fault -> {
                            if (fault instanceof Refused refused) {
                                context.response().setStatusCode(422);
                                return succeededFuture(refused.body());
                            }
                            return failedFuture(fault);
                        }));
    }

    private JsonNode capabilities() {
        ObjectNode tools = Json.object();
        catalogue.all().stream()
                .filter(tool -> SandboxReads.has(tool.name()) || SandboxActions.has(tool.name()))
                .forEach(tool -> tools.set(tool.name(), Json.tree(tool.argumentNames())));
        return Json.object().set("tools", tools);
    }

    private Future<JsonNode> execute(RoutingContext context, Caller caller, Pool pool) {
        String key = header(context, "idempotency-key", "[\\x21-\\x7e]{1,128}");
        BigDecimal feeCeiling = new BigDecimal(header(context, "fee-ceiling", "[0-9]{1,15}(\\.[0-9]{1,18})?"));
        String quoteId = Objects.toString(context.request().getHeader("quote-id"), "");
        return pool.withTransaction(sql -> call(context, caller, sql, SandboxActions::has)
                        .compose(call ->
                                Orders.execute(context.pathParam("tool"), call.committing(quoteId), key, feeCeiling)))
                .onSuccess(outcome -> context.response().setStatusCode(outcome.has("result") ? 200 : 422));
    }

    /** The request, checked against the tool's schema file and the caller's rights. */
    private Future<SandboxCall> call(RoutingContext context, Caller caller, SqlClient sql, Predicate<String> served) {
        Tool tool = catalogue
                .find(context.pathParam("tool"))
                .filter(found -> served.test(found.name()))
                .orElseThrow(() -> new Problem(404, "There is no such tool here."));
        JsonNode args = RequestBody.of(context).json();
        List<String> problems = tool.problems(args);
        if (!problems.isEmpty()) {
            throw new Problem(400, String.join("; ", problems));
        }
        ZoneId zone = new RequestBody(
                        Json.object().put("timeZone", context.request().getHeader("time-zone")))
                .audience(ZoneOffset.UTC)
                .zone();
        String child = context.request().getHeader("acting-as");
        SandboxCall own = new SandboxCall(sql, caller.userId(), caller.userId(), args, zone, clock.instant(), null);
        return child == null
                ? succeededFuture(own)
                : own.row(
                                "not_permitted",
                                "SELECT child_id FROM sub_accounts WHERE parent_id = $1 AND child_id = $2 AND $3 = ANY(permissions)",
                                child,
                                tool.permission())
                        .map(own.on(child));
    }

    private Future<JsonNode> notices(RoutingContext context, Pool pool) {
        if (config.serviceKey() == null || !Secrets.isBearer(config.serviceKey(), context.request())) {
            throw new Problem(401, "The feed needs the service key.");
        }
        String after = context.request().getParam("after", "");
        if (!after.matches("[0-9]{0,18}")) {
            throw new Problem(400, "after is not a cursor from this feed.");
        }
        return Schedules.noticesAfter(pool, Long.parseLong("0" + after));
    }

    private static String header(RoutingContext context, String name, String form) {
        String value = context.request().getHeader(name);
        if (value == null || !value.matches(form)) {
            throw new Problem(400, "The header " + name + " is missing or malformed.");
        }
        return value;
    }
}
