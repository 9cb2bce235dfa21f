package countersign.conversation;

import static io.vertx.core.Future.succeededFuture;

import countersign.core.endpoints.ChatEndpoints;
import countersign.core.endpoints.OperatorEndpoints;
import countersign.core.tools.Catalogue;
import countersign.edge.rendering.Renderer;
import countersign.infra.json.Json;
import countersign.infra.metrics.Metrics;
import countersign.infra.store.RedisLink;
import io.vertx.core.Future;
import io.vertx.core.VerticleBase;
import io.vertx.redis.client.Command;
import io.vertx.redis.client.RedisOptions;
import io.vertx.redis.client.Request;
import java.time.Clock;
import java.util.function.Supplier;

/** Takes each conversation one turn at a time, and keeps its memory. Each event loop has one. */
public final class ConversationVerticle extends VerticleBase {
    private final ConversationConfig config;
    private final CustomerLimits limits;
    private final int loops;
    private final RedisOptions redis;
    private final TurnLanguages languages;
    private final Catalogue catalogue;
    private final Renderer renderer;
    private final Metrics metrics;
    private final Clock clock;

    /** {@code limits} is shared by the verticles of all {@code loops}. */
    public ConversationVerticle(
            ConversationConfig config,
            CustomerLimits limits,
            int loops,
            RedisOptions redis,
            TurnLanguages languages,
            Catalogue catalogue,
            Renderer renderer,
            Metrics metrics,
            Clock clock) {
        this.config = config;
        this.limits = limits;
        this.loops = loops;
        this.redis = redis;
        this.languages = languages;
        this.catalogue = catalogue;
        this.renderer = renderer;
        this.metrics = metrics;
        this.clock = clock;
    }

    @Override
    public Future<?> start() {
        RedisLink link = new RedisLink(vertx, redis);
        // The link logs a failure, so that a wrong REDIS_URL shows now and not at the first turn.
        link.send(Request.cmd(Command.PING));
        ConversationMemory memory = new ConversationMemory(vertx, link, config, metrics, clock);
        ReplyRecorder recorder = new ReplyRecorder(vertx, memory, renderer);
        AccountChoices accounts = new AccountChoices(vertx, memory, catalogue);
        PlannedTurns planned = new PlannedTurns(vertx, accounts);
        TurnScheduler scheduler = new TurnScheduler(
                vertx,
                new Turns(vertx, memory, languages, accounts, planned, recorder),
                config,
                limits,
                loops,
                recorder,
                metrics);
        IdempotentTurns keyedTurns = new IdempotentTurns(vertx, link, recorder, clock);
        ConversationEdits changes =
                new ConversationEdits(vertx, memory, accounts, planned, recorder, renderer, languages);
        NoticeFeed feed = new NoticeFeed(link);

        ChatEndpoints.TURN.serve(vertx, message -> scheduler.receive(message, Supplier::get));
        ChatEndpoints.TURN_ONCE.serve(
                vertx, keyed -> scheduler.receive(keyed.message(), turn -> keyedTurns.once(keyed, turn)));
        ChatEndpoints.DELETE.serve(vertx, turn -> scheduler.inOrder(turn, () -> changes.delete(turn)));
        ChatEndpoints.SWITCH.serve(vertx, to -> scheduler.inOrder(to.turn(), () -> changes.switchAccount(to)));
        ChatEndpoints.ACCOUNT.serve(vertx, accounts::current);
        ChatEndpoints.LANGUAGE.serve(vertx, memory::language);
        ChatEndpoints.NEWS.serve(vertx, feed::since);
        ChatEndpoints.LIST.serve(vertx, memory::list);
        ChatEndpoints.HISTORY.serve(vertx, memory::history);
        ChatEndpoints.NOTICE.serve(vertx, notice -> notice.isEcho() ? succeededFuture() : memory.add(notice));
        OperatorEndpoints.CONVERSATIONS.serve(
                vertx,
                use -> Future.all(memory.erase(use.target()), feed.erase(use.target()))
                        .map(OperatorEndpoints.Done.ok(Json.EMPTY)));
        return succeededFuture();
    }
}
