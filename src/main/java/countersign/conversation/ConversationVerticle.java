package countersign.conversation;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import countersign.bus.ChatEndpoints;
import countersign.bus.OperatorEndpoints;
import countersign.json.Json;
import countersign.language.Answers;
import countersign.metrics.Metrics;
import countersign.store.RedisLink;
import countersign.turn.Reply;
import countersign.turn.Status;
import countersign.turn.Turn;
import countersign.wording.Wording;
import io.vertx.core.Future;
import io.vertx.core.VerticleBase;
import io.vertx.redis.client.Command;
import io.vertx.redis.client.RedisOptions;
import io.vertx.redis.client.Request;
import java.time.Clock;
import java.util.Optional;
import java.util.function.Supplier;

/** Takes each conversation one turn at a time, and keeps its memory. */
public final class ConversationVerticle extends VerticleBase {
    private final ConversationConfig config;
    private final RedisOptions redis;
    private final Answers answers;
    private final Wording wording;
    private final Metrics metrics;
    private final Clock clock;
    private final TurnQueues queues = new TurnQueues();

    public ConversationVerticle(
            ConversationConfig config,
            RedisOptions redis,
            Answers answers,
            Wording wording,
            Metrics metrics,
            Clock clock) {
        this.config = config;
        this.redis = redis;
        this.answers = answers;
        this.wording = wording;
        this.metrics = metrics;
        this.clock = clock;
    }

    @Override
    public Future<?> start() {
        RedisLink link = new RedisLink(vertx, redis);
        // The link logs a failure, so that a wrong REDIS_URL shows now and not at the first turn.
        link.send(Request.cmd(Command.PING));
        Memory memory = new Memory(vertx, link, config, clock);
        Repeats repeats = new Repeats(vertx, link, wording, clock);
        Turns turns = new Turns(vertx, memory, answers, wording);
        Admission admission =
                new Admission(task -> vertx.setTimer(1, timer -> task.run()), System::nanoTime, config.maxBurst());
        ChatEndpoints.TURN.serve(vertx, message -> answer(message, turns, admission, () -> turns.run(message)));
        ChatEndpoints.TURN_ONCE.serve(
                vertx,
                keyed -> answer(
                        keyed.message(),
                        turns,
                        admission,
                        () -> repeats.once(keyed, () -> turns.run(keyed.message()))));
        ChatEndpoints.DELETE.serve(
                vertx, turn -> inOrder(turn, () -> turns.delete(turn)).orElseGet(() -> failedFuture(Reply.BUSY)));
        ChatEndpoints.SWITCH.serve(
                vertx,
                to -> inOrder(to.turn(), () -> turns.switchAccount(to)).orElseGet(() -> failedFuture(Reply.BUSY)));
        ChatEndpoints.ACCOUNT.serve(vertx, turns::account);
        NoticeFeed feed = new NoticeFeed(link);
        ChatEndpoints.NEWS.serve(vertx, feed::since);
        OperatorEndpoints.CONVERSATIONS.serve(
                vertx,
                use -> Future.all(memory.erase(use.target()), feed.erase(use.target()))
                        .map(OperatorEndpoints.Done.ok(Json.EMPTY)));
        metrics.add("shed", 0);
        ChatEndpoints.LIST.serve(vertx, memory::list);
        ChatEndpoints.HISTORY.serve(vertx, memory::history);
        ChatEndpoints.NOTICE.serve(vertx, memory::add);
        return succeededFuture();
    }

    private <T> Optional<Future<T>> inOrder(Turn turn, Supplier<Future<T>> work) {
        return queues.run(turn.caller().userId() + " " + turn.conversationId(), work);
    }

    private Future<Reply> answer(
            ChatEndpoints.Message message, Turns turns, Admission admission, Supplier<Future<Reply>> work) {
        Turn turn = message.turn();
        if (!hasRoom(message, turns)) {
            return shed();
        }
        // An answer goes ahead of other conversations, but never of an earlier message in its own.
        return inOrder(
                        turn,
                        () -> admission.isFull() && turns.decision(message) != null
                                ? work.get()
                                : admission.enter().compose(admitted -> admitted ? work.get() : shed()))
                .orElseGet(() -> succeededFuture(busy("busy")))
                .onSuccess(reply -> metrics.count(
                        "turns",
                        "channel",
                        turn.channel().wire(),
                        "planner",
                        reply.planner().wire(),
                        "status",
                        reply.status().wire()));
    }

    /** A fifth more is kept for answers, so that someone with a preview open can still approve or decline it. */
    private boolean hasRoom(ChatEndpoints.Message message, Turns turns) {
        int over = queues.size() - config.maxTurns();
        return over < 0 || (over * 5L < config.maxTurns() && turns.decision(message) != null);
    }

    private Future<Reply> shed() {
        metrics.count("shed");
        return succeededFuture(busy("overloaded"));
    }

    private Reply busy(String sentence) {
        return Reply.of(Status.REFUSED, wording.say("conversation." + sentence))
                .withError(Reply.BUSY)
                .retryAfter(1);
    }
}
