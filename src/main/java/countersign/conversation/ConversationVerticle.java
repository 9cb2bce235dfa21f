package countersign.conversation;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import countersign.bus.ChatEndpoints;
import countersign.language.Answers;
import countersign.metrics.Metrics;
import countersign.store.RedisLink;
import countersign.turn.Reply;
import countersign.turn.Status;
import countersign.turn.Turn;
import countersign.wording.Wording;
import io.vertx.core.Future;
import io.vertx.core.VerticleBase;
import io.vertx.redis.client.RedisOptions;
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
        Memory memory = new Memory(vertx, link, config, clock);
        Repeats repeats = new Repeats(vertx, link, wording, clock);
        Turns turns = new Turns(vertx, memory, answers, wording);
        ChatEndpoints.TURN.serve(vertx, message -> answer(message.turn(), () -> turns.run(message)));
        ChatEndpoints.TURN_ONCE.serve(
                vertx,
                keyed -> answer(keyed.message().turn(), () -> repeats.once(keyed, () -> turns.run(keyed.message()))));
        ChatEndpoints.DELETE.serve(
                vertx, turn -> inOrder(turn, () -> turns.delete(turn)).orElseGet(() -> failedFuture(Reply.BUSY)));
        ChatEndpoints.SWITCH.serve(
                vertx,
                to -> inOrder(to.turn(), () -> turns.switchAccount(to)).orElseGet(() -> failedFuture(Reply.BUSY)));
        ChatEndpoints.ACCOUNT.serve(vertx, turns::account);
        ChatEndpoints.NEWS.serve(vertx, new NoticeFeed(link)::since);
        ChatEndpoints.LIST.serve(vertx, memory::list);
        ChatEndpoints.HISTORY.serve(vertx, memory::history);
        ChatEndpoints.NOTICE.serve(vertx, memory::add);
        return succeededFuture();
    }

    private <T> Optional<Future<T>> inOrder(Turn turn, Supplier<Future<T>> work) {
        return queues.run(turn.caller().userId() + " " + turn.conversationId(), work);
    }

    private Future<Reply> answer(Turn turn, Supplier<Future<Reply>> work) {
        return inOrder(turn, work)
                .orElseGet(() -> succeededFuture(Reply.of(Status.REFUSED, wording.say("conversation.busy"))
                        .withError(Reply.BUSY)
                        .retryAfter(1)))
                .onSuccess(reply -> metrics.count(
                        "turns",
                        "channel",
                        turn.channel().wire(),
                        "planner",
                        reply.planner().wire(),
                        "status",
                        reply.status().wire()));
    }
}
