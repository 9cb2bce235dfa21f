package countersign.edge.channels;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;
import static java.util.Objects.requireNonNull;

import countersign.core.endpoints.GateEndpoints;
import countersign.core.endpoints.RecordEndpoints;
import countersign.edge.channels.link.Link;
import countersign.edge.channels.link.Linking;
import countersign.edge.channels.provider.Provider;
import countersign.edge.channels.provider.SendFailure;
import countersign.edge.rendering.Wording;
import countersign.infra.json.Json;
import countersign.infra.limits.Throttle;
import countersign.infra.store.RedisLink;
import countersign.infra.store.Sql;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.sqlclient.Row;
import io.vertx.sqlclient.SqlClient;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;

/** Sends the outbox, within each provider's limits. A crash just after a send repeats that message and loses none. */
final class OutboxSender {
    private static final String SENT = """
            UPDATE outbox SET state = 'done', leased = false, provider_id = $2, handed_at = $3, accepted_at = $4,
                shown_at = $5, check_at = $6
            WHERE id = $1
            """;
    private static final String WITHHELD =
            "UPDATE outbox SET state = 'done', leased = false, body = NULL WHERE id = $1";
    // So that a message does not meet the window as it closes.
    private static final Duration WINDOW_MARGIN = Duration.ofMinutes(1);

    private record Sent(String providerId, Instant handedAt, Instant acceptedAt) {}

    private final Vertx vertx;
    private final SqlClient sql;
    private final Providers providers;
    private final Wording wording;
    private final ChannelMetrics counts;
    private final Clock clock;
    private final Linking linking;
    private final LeasedQueue lanes;
    private final Throttle perChat;
    private final Map<String, Throttle> perProvider = new HashMap<>();
    private final Runnable afterPreview;

    /** {@code afterPreview} runs when a preview is no longer on its way, since the chat's inbox waits for that. */
    OutboxSender(
            Vertx vertx,
            SqlClient sql,
            ChannelsConfig config,
            Providers providers,
            Wording wording,
            ChannelMetrics counts,
            Clock clock,
            RedisLink redis,
            Linking linking,
            Runnable afterPreview) {
        this.vertx = vertx;
        this.sql = sql;
        this.providers = providers;
        this.wording = wording;
        this.counts = counts;
        this.clock = clock;
        this.linking = linking;
        this.afterPreview = afterPreview;
        lanes = new LeasedQueue(
                vertx, sql, config, providers, counts, clock, Outbox.QUEUE, config.sendAttempts(), this::send);
        perChat = new Throttle(redis, "chat sends", config.chatSendsPerMinute(), Duration.ofMinutes(1), clock);
        providers
                .byName()
                .forEach((name, provider) -> perProvider.put(
                        name,
                        new Throttle(
                                redis, "sends", provider.traits().sendsPerSecond(), Duration.ofSeconds(1), clock)));
    }

    LeasedQueue lanes() {
        return lanes;
    }

    private Future<?> send(Row row) {
        // News may have waited for days, and the chat may have said STOP or lost its login since.
        Link link = Link.from(row);
        if (row.getBoolean("news") && (link == null || !linking.takesNews(link))) {
            return Sql.run(sql, WITHHELD, row.getLong("id"));
        }
        String text = Json.parse(row.getString("body")).asText();
        if (!isOpen(row) && row.getValue("notice_id") == null) {
            return lanes.hold(row);
        }
        Provider.Traits traits = providers.of(row).traits();
        List<String> parts = MessageSplitter.of(
                text,
                isPreview(row) || row.getValue("choices") != null ? traits.maxTextWithButtons() : traits.maxText());
        return paced(
                        row,
                        () -> isOpen(row)
                                ? sendPart(row, parts, Math.min(row.getInteger("parts_sent"), parts.size() - 1))
                                : sendTemplate(row, text))
                .recover(fault -> fault instanceof SendFailure refused && refused.kind() == SendFailure.Kind.CLOSED
                        ? closed(row)
                        : failedFuture(fault));
    }

    private Future<Void> paced(Row row, Supplier<Future<Void>> send) {
        String provider = row.getString("provider");
        return requireNonNull(perProvider.get(provider))
                .attempt(provider)
                .compose(wait -> wait > 0
                        ? succeededFuture(wait)
                        : perChat.attempt(row.getLong("chat_id").toString()))
                .compose(wait ->
                        wait > 0 ? lanes.defer(row, Duration.ofSeconds(wait)).mapEmpty() : send.get());
    }

    private Future<Void> sendPart(Row row, List<String> parts, int index) {
        Provider provider = providers.of(row);
        String address = row.getString("address");
        if (index < parts.size() - 1) {
            return provider.send(address, parts.get(index), List.of())
                    .compose(id -> Sql.run(
                            sql,
                            "UPDATE outbox SET parts_sent = $2, earlier_ids = earlier_ids || $3::text WHERE id = $1",
                            row.getLong("id"),
                            index + 1,
                            id))
                    .compose(noted -> paced(row, () -> sendPart(row, parts, index + 1)));
        }
        if (!isPreview(row)) {
            AnswerButtons choices = AnswerButtons.from(row);
            return timed(() -> choices == null
                            ? provider.send(address, parts.get(index), List.of())
                            : provider.ask(
                                    address,
                                    parts.get(index),
                                    choices.buttons(),
                                    wordingOf(row).say("buttons.open_list")))
                    .compose(sent -> done(row, sent));
        }
        UUID proposal = row.getUUID("proposal_id");
        List<Provider.Button> buttons = PreviewButtons.of(proposal, row.getBoolean("web_only"), wordingOf(row));
        return startOfSecond(provider)
                .compose(ready -> timed(() -> provider.send(address, parts.get(index), buttons)))
                .compose(sent -> GateEndpoints.DELIVERED.ask(vertx, proposal).compose(told -> done(row, sent)))
                .onSuccess(shown -> afterPreview.run());
    }

    private Wording wordingOf(Row row) {
        return wording.languages()
                .find(row.getString("language"))
                .map(wording::in)
                .orElse(wording);
    }

    /** Where only whole-second stamps order a chat, a preview leaves as a second begins: see {@link DeliveredPreview}. */
    private Future<?> startOfSecond(Provider provider) {
        return provider.traits().numbersMessages() ? succeededFuture() : vertx.timer(1001 - clock.millis() % 1000);
    }

    private Future<Void> sendTemplate(Row row, String text) {
        Provider provider = providers.of(row);
        return provider.template(row.getString("address"), text)
                .map(template -> RecordEndpoints.TOLD
                        .ask(
                                vertx,
                                RecordEndpoints.Told.notice(
                                        clock.instant(),
                                        row.getString("user_id"),
                                        row.getString("conversation_id"),
                                        provider.traits().channel(),
                                        template.value()))
                        .compose(recorded -> timed(template.send()))
                        .compose(sent -> done(row, sent)))
                .orElseGet(() -> lanes.hold(row).mapEmpty());
    }

    private Future<Sent> timed(Supplier<Future<String>> send) {
        Instant handedAt = clock.instant();
        return send.get().map(id -> new Sent(id, handedAt, clock.instant()));
    }

    private Future<Void> done(Row row, Sent sent) {
        counts.count("outbox", row.getString("provider"), "done");
        Instant now = clock.instant();
        return Sql.run(
                        sql,
                        SENT,
                        row.getLong("id"),
                        sent.providerId(),
                        sent.handedAt(),
                        sent.acceptedAt(),
                        now,
                        isPreview(row) && providers.of(row).removesButtons()
                                ? now.plus(PreviewButtons.CHECK_EVERY)
                                : null)
                .mapEmpty();
    }

    /** The provider knows better than we do that the chat is closed. The next look at the row goes by that. */
    private Future<Void> closed(Row row) {
        if (!isOpen(row)) {
            return lanes.hold(row).mapEmpty();
        }
        return Sql.run(
                        sql,
                        "UPDATE chats SET heard_at = NULL WHERE id = $1 AND heard_at = $2",
                        row.getLong("chat_id"),
                        row.getValue("heard_at"))
                .compose(marked -> lanes.defer(row, Duration.ZERO).mapEmpty());
    }

    private boolean isOpen(Row row) {
        Instant heardAt = Sql.optionalInstant(row, "heard_at");
        Duration window = providers.of(row).traits().window();
        return heardAt != null
                && (window == null || heardAt.plus(window).minus(WINDOW_MARGIN).isAfter(clock.instant()));
    }

    private static boolean isPreview(Row row) {
        return row.getValue("proposal_id") != null;
    }
}
