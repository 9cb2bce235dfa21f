package countersign.conversation;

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
        Memory memory = new Memory(vertx, new RedisLink(vertx, redis), config, clock);
        Turns turns = new Turns(vertx, memory, answers, wording);
        ChatEndpoints.TURN.serve(vertx, message -> inOrder(message, turns));
        ChatEndpoints.LIST.serve(vertx, memory::list);
        ChatEndpoints.HISTORY.serve(vertx, memory::history);
        ChatEndpoints.NOTICE.serve(vertx, memory::add);
        return succeededFuture();
    }

    private Future<Reply> inOrder(ChatEndpoints.Message message, Turns turns) {
        Turn turn = message.turn();
        return queues.run(turn.caller().userId() + " " + turn.conversationId(), () -> turns.run(message))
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
