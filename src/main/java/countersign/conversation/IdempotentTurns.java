package countersign.conversation;

import countersign.core.endpoints.ChatEndpoints;
import countersign.infra.crypto.Digests;
import countersign.infra.json.Json;
import countersign.infra.store.RedisLink;
import countersign.infra.store.Script;
import countersign.core.reply.Reply;
import countersign.core.reply.Status;
import countersign.core.Turn;
import countersign.edge.rendering.Wording;
import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.redis.client.Response;
import java.time.Clock;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/**
 * Runs a turn once per idempotency key. Without Redis a repeat runs as a new turn, which the gate makes safe: it can
 * show a preview again, but cannot move money again.
 */
final class IdempotentTurns {
    private static final Duration KEPT = Duration.ofHours(24);
    /** Renewed while the turn runs, so that the key of a replica that died is soon free. */
    private static final long LEASE_MS = 15_000;

    private static final Duration PATIENCE = Duration.ofSeconds(20);
    private static final long POLL_MS = 100;

    private record Attempt(Turn turn, String record, String fingerprint) {}

    private final Script claim = Script.load("claim_key");
    private final Script settle = Script.load("settle_key");
    private final Vertx vertx;
    private final RedisLink redis;
    private final Wording wording;
    private final Clock clock;

    IdempotentTurns(Vertx vertx, RedisLink redis, Wording wording, Clock clock) {
        this.vertx = vertx;
        this.redis = redis;
        this.wording = wording;
        this.clock = clock;
    }

    static String listKey(String userId, String conversationId) {
        return ConversationMemory.prefix(userId) + "kept " + conversationId;
    }

    Future<Reply> once(ChatEndpoints.Keyed keyed, Supplier<Future<Reply>> work) {
        Turn turn = keyed.message().turn();
        String request = Json.write(Arrays.asList(
                turn.conversationId(),
                turn.text(),
                turn.caller().accountId(),
                keyed.message().decision()));
        Attempt attempt = new Attempt(
                turn, ConversationMemory.prefix(turn.caller().userId()) + "key " + keyed.key(), Digests.sha256Hex(request));
        return once(attempt, work, System.nanoTime() + PATIENCE.toNanos());
    }

    private Future<Reply> once(Attempt attempt, Supplier<Future<Reply>> work, long patience) {
        return claim(attempt)
                .compose(
                        answer -> switch (answer.get(0).toString()) {
                            case "claimed" -> run(attempt, work);
                            case "done" ->
                                succeededFuture(Json.parse(answer.get(1).toString(), Reply.class));
                            case "reused" -> refused(ChatEndpoints.KEY_REUSED);
                            default ->
                                System.nanoTime() - patience > 0
                                        ? refused(ChatEndpoints.STILL_RUNNING)
                                        : vertx.timer(POLL_MS).compose(paused -> once(attempt, work, patience));
                        },
                        noRedis -> work.get());
    }

    private Future<Response> claim(Attempt attempt) {
        return redis.run(
                claim,
                List.of(attempt.record()),
                attempt.fingerprint(),
                attempt.turn().id(),
                LEASE_MS);
    }

    private Future<Reply> run(Attempt attempt, Supplier<Future<Reply>> work) {
        long renewal = vertx.setPeriodic(LEASE_MS / 3, timer -> claim(attempt));
        return succeededFuture().compose(start -> work.get()).transform(ended -> {
            vertx.cancelTimer(renewal);
            Turn turn = attempt.turn();
            return redis.run(
                            settle,
                            List.of(attempt.record(), listKey(turn.caller().userId(), turn.conversationId())),
                            turn.id(),
                            ended.succeeded() && isFinal(ended.result()) ? Json.write(ended.result()) : "",
                            KEPT.toMillis(),
                            clock.millis())
                    .transform(settled ->
                            ended.succeeded() ? succeededFuture(ended.result()) : failedFuture(ended.cause()));
        });
    }

    /** A reply that only says "wait", "try again" or "log in again" must not be what the retry is given. */
    private static boolean isFinal(Reply reply) {
        return reply.action() != null
                || (reply.retryAfterSeconds() == null
                        && !Reply.UNAVAILABLE.equals(reply.error())
                        && !Reply.SIGNED_OUT.equals(reply.error()));
    }

    private Future<Reply> refused(String error) {
        return succeededFuture(
                Reply.of(Status.REFUSED, wording.say("conversation." + error)).withError(error));
    }
}
