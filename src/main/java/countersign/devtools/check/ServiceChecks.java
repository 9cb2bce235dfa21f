package countersign.devtools.check;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.dialogue.Context;
import countersign.infra.json.Json;
import countersign.infra.metrics.Metrics;
import countersign.infra.store.Database;
import countersign.infra.store.RedisLink;
import countersign.infra.store.Sql;
import countersign.planning.model.BudgetedModel;
import countersign.planning.model.ModelConfig;
import countersign.planning.model.ModelFormat;
import countersign.planning.model.TokenBudget;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.vertx.core.Vertx;
import io.vertx.redis.client.Command;
import io.vertx.redis.client.RedisOptions;
import io.vertx.redis.client.Request;
import io.vertx.sqlclient.Row;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** Checks of the stores and the model. */
record ServiceChecks(Vertx vertx, CheckReport report) {
    private static final int WAIT_SECONDS = 10;
    private static final String DATABASE = """
            SELECT current_setting('server_version'), current_setting('fsync') = 'on' AS durable, NOT pg_is_in_recovery()
                AND (to_regnamespace($1) IS NOT NULL OR has_database_privilege(current_database(), 'CREATE')) AS usable
            """;

    void postgres(Database database) {
        report.check("PostgreSQL", () -> {
            Row row = Sql.first(database.pool(vertx, Sql.SCHEMA, 1), DATABASE, Sql.SCHEMA)
                    .await(WAIT_SECONDS, TimeUnit.SECONDS)
                    .orElseThrow();
            if (!row.getBoolean("usable")) {
                throw new IllegalStateException("it is a standby, or this user cannot create the schema " + Sql.SCHEMA);
            }
            if (!row.getBoolean("durable")) {
                throw new IllegalStateException(
                        "fsync is off, so a crash could lose the record of an action that was sent");
            }
            return "version " + row.getString(0);
        });
    }

    void redis(RedisOptions options) {
        report.check("Redis", () -> {
            new RedisLink(vertx, options)
                    .send(Request.cmd(Command.EVAL).arg("return 1").arg(0))
                    .await();
            return "answers, and runs scripts";
        });
    }

    /** One small request in the format that the planner uses, since a model that cannot call tools is of no use. */
    void model(Optional<ModelConfig> configured, RedisOptions redis) {
        if (configured.isEmpty()) {
            report.note("model", "none: the rule parser answers alone");
            return;
        }
        ModelConfig config = configured.get();
        report.check("model", () -> {
            Metrics metrics = new Metrics(new SimpleMeterRegistry());
            JsonNode noArguments =
                    Json.parse("{\"type\": \"object\", \"properties\": {}, \"additionalProperties\": false}");
            BudgetedModel model = new BudgetedModel(
                    vertx,
                    config,
                    BudgetedModel.breaker(vertx, config, metrics),
                    "Answer by calling a tool.",
                    List.of(new ModelFormat.ToolSpec("portfolio_value", "The balance.", noArguments)),
                    new TokenBudget(new RedisLink(vertx, redis), config.budget(), Clock.systemUTC()),
                    metrics);
            String question = Json.write(Map.of("role", "user", "content", "What is my balance?"));
            if (model.ask("countersign check", Context.NONE, question)
                    .await()
                    .calls()
                    .isEmpty()) {
                throw new IllegalStateException(config + " answered, but called no tool");
            }
            return config + " calls tools";
        });
    }
}
