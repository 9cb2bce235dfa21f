package countersign.bench;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.infra.bus.Deployment;
import countersign.infra.crypto.Randomness;
import countersign.infra.json.Json;
import countersign.infra.store.Database;
import io.vertx.core.Future;
import io.vertx.core.VerticleBase;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.PoolOptions;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.client.WebClient;
import io.vertx.ext.web.client.WebClientOptions;
import io.vertx.ext.web.handler.BodyHandler;
import io.vertx.sqlclient.Pool;
import io.vertx.sqlclient.Tuple;
import java.net.URI;
import java.time.Instant;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;

/**
 * The bare steps of a durable preview and confirm, with no safeguard around them: a dry run and an insert, then a claim,
 * a second dry run, the order and the outcome. Each write carries an audit row.
 */
public final class ActionFloor extends VerticleBase {
    private static final String AUDITED =
            ", audited AS (INSERT INTO floor_audit (action, detail) SELECT id, $2 FROM changed) SELECT args FROM changed";

    private Pool sql;
    private WebClient platform;

    public static void main(String[] args) {
        Vertx.vertx(Deployment.options()).deployVerticle(new ActionFloor()).await();
    }

    @Override
    public Future<?> start() {
        sql = new Database(System.getenv("DATABASE_URL")).pool(vertx, "public", 16);
        platform = WebClient.create(
                vertx,
                new WebClientOptions()
                        .setDefaultHost("127.0.0.1")
                        .setDefaultPort(URI.create(System.getenv("COUNTERSIGN_PLATFORM_URL"))
                                .getPort()),
                new PoolOptions().setHttp1MaxSize(4096));
        Router router = Router.router(vertx);
        router.post(Customers.API + "/chat")
                .handler(BodyHandler.create(false))
                .handler(context -> answer(context, this::preview));
        router.post(Customers.API + "/confirm")
                .handler(BodyHandler.create(false))
                .handler(context -> answer(context, this::confirm));
        return sql.query("""
                CREATE TABLE IF NOT EXISTS floor_actions (id uuid PRIMARY KEY, state text, args text, detail text);
                CREATE TABLE IF NOT EXISTS floor_audit (id bigserial PRIMARY KEY, at timestamptz DEFAULT now(), action uuid, detail text)
                """)
                .execute()
                .compose(made -> vertx.createHttpServer()
                        .requestHandler(router)
                        .listen(Integer.parseInt(System.getenv("COUNTERSIGN_PORT")), "127.0.0.1"));
    }

    private static void answer(RoutingContext context, Function<JsonNode, Future<JsonNode>> step) {
        step.apply(Json.parse(context.body().buffer().getBytes()))
                .onComplete(reply -> context.end(Json.buffer(reply)), context::fail);
    }

    private Future<JsonNode> preview(JsonNode request) {
        UUID id = Randomness.id(Instant.now());
        String args =
                Json.write(Map.of("amount", request.get("message").asText().split(" ", 3)[1], "recipient", "42"));
        return call("/v1/dry-runs/transfer", args)
                .compose(preview -> write(
                                "INSERT INTO floor_actions VALUES ($1, 'proposed', $3, $2)",
                                id,
                                preview.toString(),
                                args)
                        .map(stored -> Json.object()
                                .put(
                                        "reply",
                                        "Send " + preview.at("/result/amount").asText() + " USDC?")
                                .set("confirmation", Json.object().put("id", id.toString()))));
    }

    private Future<JsonNode> confirm(JsonNode request) {
        UUID id = UUID.fromString(request.get("confirmationId").asText());
        return write(
                        "UPDATE floor_actions SET state = 'executing' WHERE id = $1 AND state = 'proposed'",
                        id,
                        request.toString())
                .compose(args ->
                        call("/v1/dry-runs/transfer", args).compose(checked -> call("/v1/actions/transfer", args)))
                .compose(receipt -> write(
                                "UPDATE floor_actions SET state = 'succeeded', detail = $2 WHERE id = $1",
                                id,
                                receipt.toString())
                        .map(stored -> Json.object()
                                .put(
                                        "reply",
                                        "Sent " + receipt.at("/result/amount").asText() + " USDC")));
    }

    private Future<JsonNode> call(String path, String args) {
        return platform.post(path)
                .sendBuffer(Buffer.buffer(args))
                .map(response -> Json.parse(response.body().getBytes()));
    }

    private Future<String> write(String change, Object... values) {
        return sql.preparedQuery("WITH changed AS (" + change + " RETURNING id, args)" + AUDITED)
                .execute(Tuple.from(values))
                .map(rows -> rows.iterator().next().getString(0));
    }
}
