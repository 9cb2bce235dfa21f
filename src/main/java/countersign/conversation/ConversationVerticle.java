package countersign.conversation;

import countersign.core.endpoints.ChatEndpoints;
import countersign.core.endpoints.OperatorEndpoints;
import countersign.infra.json.Json;
import countersign.core.language.YesNoReader;
import countersign.infra.metrics.Metrics;
import countersign.infra.store.RedisLink;
import countersign.edge.rendering.Wording;
import static io.vertx.core.Future.succeededFuture;

import io.vertx.core.Future;
import io.vertx.core.VerticleBase;
import io.vertx.redis.client.Command;
import io.vertx.redis.client.RedisOptions;
import io.vertx.redis.client.Request;
import java.time.Clock;
import java.util.function.Supplier;

/** Takes each conversation one turn at a time, and keeps its memory. */
public final class ConversationVerticle extends VerticleBase {
    private final ConversationConfig config;
    private final RedisOptions redis;
    private final YesNoReader answers;
    private final Wording wording;
    private final Metrics metrics;
    private final Clock clock;

    public ConversationVerticle(
            ConversationConfig config,
            RedisOptions redis,
            YesNoReader answers,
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
        ConversationMemory memory = new ConversationMemory(vertx, link, config, metrics, clock);
        IdempotentTurns repeats = new IdempotentTurns(vertx, link, wording, clock);
        AccountChoices accounts = new AccountChoices(vertx, memory, wording);
        ReplyRecorder endings = new ReplyRecorder(vertx, memory, wording);
        Turns turns = new Turns(vertx, memory, answers, accounts, endings, wording);
        TurnScheduler reception = new TurnScheduler(vertx, turns, config, wording, metrics);
        ChatEndpoints.TURN.serve(vertx, message -> reception.receive(message, Supplier::get));
        ChatEndpoints.TURN_ONCE.serve(
                vertx, keyed -> reception.receive(keyed.message(), turn -> repeats.once(keyed, turn)));
        ChatEndpoints.DELETE.serve(vertx, turn -> reception.inOrder(turn, () -> turns.delete(turn)));
        ChatEndpoints.SWITCH.serve(vertx, to -> reception.inOrder(to.turn(), () -> turns.switchAccount(to)));
        ChatEndpoints.ACCOUNT.serve(vertx, accounts::current);
        NoticeFeed feed = new NoticeFeed(link);
        ChatEndpoints.NEWS.serve(vertx, feed::since);
        OperatorEndpoints.CONVERSATIONS.serve(
                vertx,
                use -> Future.all(memory.erase(use.target()), feed.erase(use.target()))
                        .map(OperatorEndpoints.Done.ok(Json.EMPTY)));
        ChatEndpoints.LIST.serve(vertx, memory::list);
        ChatEndpoints.HISTORY.serve(vertx, memory::history);
        ChatEndpoints.NOTICE.serve(vertx, memory::add);
        return succeededFuture();
    }
}
