package countersign.edge.channels.telegram;

import static io.vertx.core.Future.succeededFuture;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.edge.channels.provider.Incoming;
import countersign.edge.channels.provider.Intake;
import countersign.edge.channels.provider.Responses;
import countersign.edge.channels.provider.SendFailure;
import countersign.infra.bus.Periodic;
import countersign.infra.crypto.Randomness;
import countersign.infra.json.Json;
import countersign.infra.metrics.Metrics;
import countersign.infra.store.Database;
import countersign.infra.store.Sql;
import io.vertx.core.Future;
import io.vertx.core.VerticleBase;
import io.vertx.sqlclient.Pool;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Long-polls Telegram while this replica holds the bot's lease. The offset is never saved: it confirms only the batch
 * just stored, so after a crash Telegram repeats what was not confirmed and the inbox ignores what it already has.
 */
public final class TelegramVerticle extends VerticleBase {
    private static final Logger LOG = LoggerFactory.getLogger(TelegramVerticle.class);
    private static final int POLL_SECONDS = 30;
    private static final int MAX_BATCH_BYTES = 16 * 1024 * 1024;
    private static final long MAX_PAUSE_MS = 60_000;
    private static final long REST_MS = 100;

    private static final String LEASE = """
            INSERT INTO pollers (bot, holder, held_until) VALUES ($1, $2, now() + $3::int8 * interval '1 millisecond')
            ON CONFLICT (bot) DO UPDATE SET holder = excluded.holder, held_until = excluded.held_until
                WHERE pollers.holder = excluded.holder OR pollers.held_until < now()
            """;

    private final TelegramConfig config;
    private final Database database;
    private final Duration lease;
    private final Metrics metrics;
    private final String holder = Randomness.hex(8);
    private @Nullable Poller poller;

    public TelegramVerticle(TelegramConfig config, Database database, Duration lease, Metrics metrics) {
        this.config = config;
        this.database = database;
        this.lease = lease;
        this.metrics = metrics;
    }

    /** Does not wait for Telegram: the other channels must start without it. */
    @Override
    public Future<?> start() {
        poller = new Poller();
        poller.introduce();
        return succeededFuture();
    }

    @Override
    public Future<?> stop() {
        return requireNonNull(poller).resign();
    }

    private final class Poller {
        private final BotApi api =
                new BotApi(vertx, config, Responses.TIMEOUT.plusSeconds(POLL_SECONDS), MAX_BATCH_BYTES);
        private final Pool sql = database.pool(vertx, Sql.SCHEMA, 1);
        private boolean leading;
        private boolean polling;
        private boolean stopped;
        private int failures;

        void introduce() {
            api.me()
                    .onComplete(
                            bot -> {
                                LOG.info("Telegram is on, as @{}", bot.username());
                                failures = 0;
                                renew(bot);
                                Periodic.run(
                                        vertx, "Renewing the Telegram lease", lease.dividedBy(4), () -> renew(bot));
                            },
                            fault -> backOff(fault, this::introduce));
        }

        private Future<?> renew(BotApi.Me bot) {
            return stopped
                    ? succeededFuture()
                    : Sql.run(sql, LEASE, Long.toString(bot.id()), holder, lease.toMillis())
                            .onComplete(held -> {
                                leading = held.succeeded() && held.result().rowCount() == 1;
                                if (leading && !polling) {
                                    poll(bot, null);
                                }
                            });
        }

        private void poll(BotApi.Me bot, @Nullable Long offset) {
            polling = leading && !stopped;
            if (!polling) {
                return;
            }
            ObjectNode request = Json.object().put("timeout", POLL_SECONDS).put("limit", 100);
            request.putArray("allowed_updates")
                    .add("message")
                    .add("edited_message")
                    .add("callback_query");
            if (offset != null) {
                request.put("offset", offset);
            }
            api.call("getUpdates", request)
                    .compose(updates -> updates.isEmpty() || stopped
                            ? vertx.timer(REST_MS).map(updates)
                            : store(bot, updates).map(updates))
                    .onComplete(
                            updates -> {
                                failures = 0;
                                poll(
                                        bot,
                                        updates.isEmpty()
                                                ? null
                                                : updates.path(updates.size() - 1)
                                                                .path("update_id")
                                                                .asLong()
                                                        + 1);
                            },
                            fault -> backOff(fault, () -> poll(bot, null)));
        }

        private Future<Void> store(BotApi.Me bot, JsonNode updates) {
            // This stops a button's spinner. It is refused if it comes late, which changes nothing.
            updates.valueStream()
                    .filter(update -> update.has("callback_query"))
                    .map(update -> Json.object()
                            .put(
                                    "callback_query_id",
                                    update.at("/callback_query/id").asText()))
                    .forEach(answer -> api.call("answerCallbackQuery", answer));
            List<Incoming> messages = updates.valueStream()
                    .flatMap(update -> Updates.read(update, bot).stream())
                    .toList();
            return Intake.STORE.ask(vertx, new Intake.Batch(TelegramProvider.NAME, messages, List.of()));
        }

        private void backOff(Throwable fault, Runnable again) {
            if (stopped) {
                return;
            }
            long asked =
                    fault instanceof SendFailure refused ? refused.retryAfter().toMillis() : 0;
            long pause = Math.max(asked, Math.min(500L << Math.min(failures++, 10), MAX_PAUSE_MS));
            LOG.error("Cannot poll Telegram ({}). Trying again in {} ms.", fault.getMessage(), pause);
            metrics.count("telegram_poll_failures");
            vertx.setTimer(pause, timer -> again.run());
        }

        /** Hands the bot over at once, so that the next replica need not wait out the lease. */
        Future<?> resign() {
            stopped = true;
            return Sql.run(sql, "DELETE FROM pollers WHERE holder = $1", holder).otherwiseEmpty();
        }
    }
}
