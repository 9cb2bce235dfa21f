package countersign.conversation;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import countersign.core.Turn;
import countersign.core.endpoints.ChatEndpoints;
import countersign.core.reply.Phrase;
import countersign.core.reply.Reason;
import countersign.core.reply.Rendered;
import countersign.core.reply.Reply;
import countersign.edge.rendering.StoredReplies;
import countersign.infra.crypto.Digests;
import countersign.infra.json.Json;
import countersign.infra.store.RedisLink;
import countersign.infra.store.Script;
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
    private final ReplyRecorder recorder;
    private final Clock clock;

    IdempotentTurns(Vertx vertx, RedisLink redis, ReplyRecorder recorder, Clock clock) {
        this.vertx = vertx;
        this.redis = redis;
        this.recorder = recorder;
        this.clock = clock;
    }

    static String listKey(String userId, String conversationId) {
        return ConversationMemory.prefix(userId) + "kept " + conversationId;
    }

    Future<Rendered> once(ChatEndpoints.Keyed keyed, Supplier<Future<Rendered>> work) {
        Turn turn = keyed.message().turn();
        String request = Json.write(Arrays.asList(
                turn.conversationId(),
                turn.text(),
                turn.caller().accountId(),
                keyed.message().decision()));
        Attempt attempt = new Attempt(
                turn,
                ConversationMemory.prefix(turn.caller().userId()) + "key " + keyed.key(),
                Digests.sha256Hex(request));
        return once(attempt, work, System.nanoTime() + PATIENCE.toNanos());
    }

    private Future<Rendered> once(Attempt attempt, Supplier<Future<Rendered>> work, long patience) {
        return claim(attempt)
                .compose(
                        answer -> switch (answer.get(0).toString()) {
                            case "claimed" -> run(attempt, work);
                            case "done" ->
                                succeededFuture(StoredReplies.read(answer.get(1).toString()));
                            case "reused" -> refused(attempt, Reason.of(Reason.Kind.KEY_REUSED));
                            default ->
                                System.nanoTime() - patience > 0
                                        ? refused(attempt, Reason.waitFor(1, Reason.Kind.STILL_RUNNING))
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

    private Future<Rendered> run(Attempt attempt, Supplier<Future<Rendered>> work) {
        long renewal = vertx.setPeriodic(LEASE_MS / 3, timer -> claim(attempt));
        return succeededFuture().compose(start -> work.get()).transform(ended -> {
            vertx.cancelTimer(renewal);
            Turn turn = attempt.turn();
            return redis.run(
                            settle,
                            List.of(attempt.record(), listKey(turn.caller().userId(), turn.conversationId())),
                            turn.id(),
                            ended.succeeded() && isFinal(ended.result().reply())
                                    ? ended.result().json()
                                    : "",
                            KEPT.toMillis(),
                            clock.millis())
                    .transform(settled ->
                            ended.succeeded() ? succeededFuture(ended.result()) : failedFuture(ended.cause()));
        });
    }

    /** A reply that only says "wait", "try again", "log in again" or "not found" must not be what the retry is given. */
    private static boolean isFinal(Reply reply) {
        return reply.receipt().isPresent()
                || reply.reason()
                        .map(Reason::kind)
                        .filter(kind -> kind != Reason.Kind.OTHER && kind != Reason.Kind.NOTHING_TO_CONFIRM)
                        .isEmpty();
    }

    private Future<Rendered> refused(Attempt attempt, Reason reason) {
        return succeededFuture(
                recorder.turnAway(attempt.turn(), Reply.refused(reason, Phrase.of("conversation." + reason.code()))));
    }
}
