package countersign.edge.channels;

import static io.vertx.core.Future.succeededFuture;

import countersign.core.Channel;
import countersign.core.endpoints.OperatorEndpoints;
import countersign.core.reply.Notice;
import countersign.edge.channels.link.LinkInvitations;
import countersign.edge.channels.link.LinkLogins;
import countersign.edge.channels.link.LinkRoutes;
import countersign.edge.channels.link.LinkStore;
import countersign.edge.channels.link.Linking;
import countersign.edge.channels.provider.Intake;
import countersign.edge.channels.provider.Provider;
import countersign.edge.channels.voice.Transcriber;
import countersign.edge.http.SealedTexts;
import countersign.edge.http.SignInConfig;
import countersign.edge.rendering.Renderer;
import countersign.edge.rendering.Wording;
import countersign.identity.Keys;
import countersign.identity.Vault;
import countersign.infra.bus.Endpoint;
import countersign.infra.bus.Periodic;
import countersign.infra.metrics.Metrics;
import countersign.infra.store.Database;
import countersign.infra.store.RedisLink;
import countersign.infra.store.Sql;
import io.vertx.core.Future;
import io.vertx.core.VerticleBase;
import io.vertx.core.Vertx;
import io.vertx.redis.client.RedisOptions;
import io.vertx.sqlclient.SqlClient;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.Stream;

/** All that the chat channels share: the inbox, the outbox, links and voice notes. Providers only translate. */
public final class ChannelsVerticle extends VerticleBase {
    /** Queues a notice for the customer's chats. Repeating it changes nothing. */
    public static final Endpoint<Notice, Void> NOTICE = new Endpoint<>("channels.notice", Duration.ofSeconds(30));

    private static final int CONNECTIONS = 6;
    // A crash that has nothing to do with a message uses up one of its tries too, and it may have a receipt to give.
    private static final int INBOX_ATTEMPTS = 20;
    private static final int POLLS_PER_PRUNE = 120;

    /** What the channels take from the rest of the gateway. */
    public record Shared(
            Database database,
            RedisOptions redis,
            Keys keys,
            SignInConfig signIn,
            Wording wording,
            Renderer renderer,
            Metrics metrics,
            Clock clock) {}

    private final ChannelsConfig config;
    private final List<Function<Vertx, Provider>> connections;
    private final Shared shared;
    private final Clock clock;
    private final Wording wording;
    private final Renderer renderer;
    private final ChannelMetrics counts;
    private final List<LeasedQueue> queues = new ArrayList<>();

    public ChannelsVerticle(ChannelsConfig config, List<Function<Vertx, Provider>> connections, Shared shared) {
        this.config = config;
        this.connections = connections;
        this.shared = shared;
        clock = shared.clock();
        wording = shared.wording();
        renderer = shared.renderer();
        counts = new ChannelMetrics(shared.metrics());
    }

    @Override
    public Future<?> start() {
        Map<String, Provider> connected = new LinkedHashMap<>();
        connections.stream()
                .map(connect -> connect.apply(vertx))
                .forEach(provider -> connected.put(provider.traits().name(), provider));
        SqlClient sql = shared.database().pool(vertx, Sql.SCHEMA, CONNECTIONS);
        Providers providers = new Providers(connected);
        RedisLink redis = new RedisLink(vertx, shared.redis());
        LinkLogins logins = new LinkLogins(vertx, sql, config.linkIdle(), clock);
        Linking linking = new Linking(vertx, sql, redis, shared.keys(), config.codeLife(), logins, clock);
        serveLinks(sql, providers, linking, logins);
        Periodic.run(vertx, "Ending idle links", config.pollEvery().multipliedBy(10), logins::lapseIdle);
        ChatNotices notices = new ChatNotices(vertx, sql, config, providers, renderer, clock, logins);
        NOTICE.serve(
                vertx,
                notice -> notices.add(notice)
                        .onSuccess(queued -> queues.forEach(LeasedQueue::wake))
                        .mapEmpty());
        ChannelStore store = new ChannelStore(sql);
        OperatorEndpoints.CHANNELS.serve(vertx, new ChannelControls(store, new LinkStore(vertx, sql, logins))::use);
        Periodic.run(
                vertx,
                "Pruning chats",
                config.pollEvery().multipliedBy(POLLS_PER_PRUNE),
                () -> store.prune(clock.instant(), config.retention()));
        if (!connected.isEmpty()) {
            serveChats(sql, providers, redis, linking, logins);
            watch(store);
        }
        return succeededFuture();
    }

    private void watch(ChannelStore store) {
        Map.of("inbox", List.of("waiting", "dead"), "outbox", List.of("waiting", "held", "dead"))
                .forEach((queue, states) -> states.forEach(state -> {
                    AtomicLong count = new AtomicLong();
                    shared.metrics().gauge("channel_queue", count::get, "queue", queue, "state", state);
                    Periodic.run(
                            vertx,
                            "Counting the " + queue,
                            config.pollEvery().multipliedBy(10),
                            () -> store.count(queue, state).onSuccess(count::set));
                }));
    }

    private void serveLinks(SqlClient sql, Providers providers, Linking linking, LinkLogins logins) {
        LinkStore links = new LinkStore(vertx, sql, logins);
        List<Channel> channels = providers.byName().values().stream()
                .map(provider -> provider.traits().channel())
                .distinct()
                .toList();
        LinkRoutes.LIST.serve(
                vertx, caller -> links.list(caller.userId()).map(own -> new LinkRoutes.Listing(channels, own)));
        LinkRoutes.REVOKE.serve(vertx, asked -> links.revoke(asked.userId(), asked.id()));
        LinkRoutes.ISSUE.serve(
                vertx,
                wanted -> linking.issue(wanted).map(code -> {
                    Map<String, String> deepLinks = new HashMap<>();
                    providers
                            .byName()
                            .values()
                            .forEach(provider -> provider.deepLink(code.code())
                                    .ifPresent(url -> deepLinks.put(
                                            provider.traits().channel().wire(), url)));
                    return new LinkRoutes.Issued(code.code(), code.expiresAt(), Map.copyOf(deepLinks));
                }));
    }

    private void serveChats(SqlClient sql, Providers providers, RedisLink redis, Linking linking, LinkLogins logins) {
        RequestTrail requests = new RequestTrail(sql, shared.keys());
        Inbox inbox = new Inbox(vertx, sql, config, providers, wording, renderer, counts, clock, requests);
        Outbox outbox = new Outbox(sql, counts, clock);
        PreviewButtons buttons = new PreviewButtons(vertx, sql, providers, clock);
        Optional<Transcriber> transcriber =
                config.transcription().map(voice -> new Transcriber(vertx, voice, redis, shared.metrics(), clock));
        ChatResponder responder = new ChatResponder(
                vertx,
                sql,
                config,
                wording,
                clock,
                linking,
                logins,
                new LinkInvitations(
                        shared.signIn(), new SealedTexts(new Vault(shared.keys()), clock), config.codeLife()),
                requests,
                new ChatTurns(vertx, sql, config, wording, clock, logins, requests, transcriber));
        LeasedQueue sending = new OutboxSender(
                        vertx,
                        sql,
                        config,
                        providers,
                        wording,
                        counts,
                        clock,
                        redis,
                        linking,
                        () -> queues.get(0).wake())
                .lanes();
        LeasedQueue answering =
                new LeasedQueue(vertx, sql, config, providers, counts, clock, Inbox.QUEUE, INBOX_ATTEMPTS, row -> {
                    Inbox.Item item = inbox.item(row);
                    return responder
                            .answer(item)
                            .compose(answer -> inbox.close(item, answer).onSuccess(closed -> {
                                sending.wake();
                                if (item.showing() != null && !item.showing().answered() && answer.movesOn()) {
                                    buttons.sweep();
                                }
                            }));
                });
        queues.addAll(List.of(answering, sending));
        queues.forEach(LeasedQueue::start);
        Periodic.run(vertx, "Removing buttons", config.pollEvery(), buttons::sweep);
        Periodic.run(vertx, "Taking back failed messages", config.pollEvery(), outbox::takeBack);
        Intake.STORE.serve(
                vertx,
                batch -> Future.all(Stream.<Future<?>>concat(
                                        Stream.of(inbox.store(batch.provider(), batch.messages())),
                                        batch.bounces().stream().map(bounce -> outbox.bounce(batch.provider(), bounce)))
                                .toList())
                        .onSuccess(stored -> answering.wake())
                        .mapEmpty());
    }

    /** Turns finish first, so that their replies can still go out. */
    @Override
    public Future<?> stop() {
        Future<Void> drained = succeededFuture();
        for (LeasedQueue queue : queues) {
            drained = drained.compose(done -> queue.drain());
        }
        return drained;
    }
}
