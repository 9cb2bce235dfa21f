package countersign.conversation;

import static io.vertx.core.Future.succeededFuture;

import countersign.bus.ChatEndpoints;
import countersign.bus.OperatorEndpoints;
import countersign.json.Json;
import countersign.language.Answers;
import countersign.metrics.Metrics;
import countersign.store.RedisLink;
import countersign.wording.Wording;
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
    private final Answers answers;
    private final Wording wording;
    private final Metrics metrics;
    private final Clock clock;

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
        Memory memory = new Memory(vertx, link, config, metrics, clock);
        Repeats repeats = new Repeats(vertx, link, wording, clock);
        AccountChoices accounts = new AccountChoices(vertx, memory, wording);
        TurnEndings endings = new TurnEndings(vertx, memory, wording);
        Turns turns = new Turns(vertx, memory, answers, accounts, endings, wording);
        Reception reception = new Reception(vertx, turns, config, wording, metrics);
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
