package countersign.edge.channels;

import static io.vertx.core.Future.succeededFuture;

import countersign.core.Decision;
import countersign.core.endpoints.GateEndpoints;
import countersign.edge.channels.provider.Provider;
import countersign.edge.channels.provider.SendFailure;
import countersign.edge.rendering.Wording;
import countersign.infra.json.Uuids;
import countersign.infra.store.Sql;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.sqlclient.Row;
import io.vertx.sqlclient.SqlClient;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Confirm and Cancel: each names one proposal, and both are removed once it has ended, wherever that happened. The buttons of a question that is over are removed in the same way. */
final class PreviewButtons {
    private static final Pattern DATA = Pattern.compile("([yn]):(" + Uuids.FORM + ")");

    /** How often the proposal behind live buttons is looked at. */
    static final Duration CHECK_EVERY = Duration.ofSeconds(2);

    private static final Duration AFTER_FAILURE = Duration.ofSeconds(15);

    private static final String TAKE = """
            UPDATE outbox SET check_at = $2 FROM chats
            WHERE chats.id = outbox.chat_id AND outbox.id = ANY(ARRAY(
                SELECT id FROM outbox WHERE check_at <= $1 AND provider = ANY($3)
                ORDER BY check_at LIMIT 500 FOR UPDATE SKIP LOCKED))
            RETURNING outbox.*, chats.address
            """;

    private final Vertx vertx;
    private final SqlClient sql;
    private final Providers providers;
    private final Clock clock;

    PreviewButtons(Vertx vertx, SqlClient sql, Providers providers, Clock clock) {
        this.vertx = vertx;
        this.sql = sql;
        this.providers = providers;
        this.clock = clock;
    }

    /** What can be approved only on the web can still be cancelled here. */
    static List<Provider.Button> of(UUID proposal, boolean webOnly, Wording wording) {
        Provider.Button cancel = new Provider.Button(wording.say("channel.cancel_button"), "n:" + proposal);
        return webOnly
                ? List.of(cancel)
                : List.of(new Provider.Button(wording.say("channel.confirm_button"), "y:" + proposal), cancel);
    }

    /** The data is the sender's claim. The gate finds the proposal only in the presser's own conversation. */
    static Optional<Decision> read(String data) {
        Matcher match = DATA.matcher(data);
        return match.matches()
                ? Optional.of(new Decision(
                        match.group(1).equals("y") ? Decision.Kind.YES : Decision.Kind.NO,
                        UUID.fromString(match.group(2)),
                        null))
                : Optional.empty();
    }

    /** Starts the checks that are due. One that fails comes round again. */
    Future<?> sweep() {
        Instant now = clock.instant();
        return Sql.rows(sql, TAKE, now, now.plus(CHECK_EVERY), providers.names())
                .onSuccess(rows -> rows.forEach(this::check));
    }

    private void check(Row preview) {
        Future<Boolean> ended = preview.getBoolean("answered") || preview.getValue("proposal_id") == null
                ? succeededFuture(true)
                : GateEndpoints.LOOK_UP
                        .ask(
                                vertx,
                                GateEndpoints.Lookup.of(
                                        preview.getString("user_id"),
                                        preview.getString("conversation_id"),
                                        preview.getUUID("proposal_id")))
                        .map(now -> now.preview().isEmpty());
        ended.onSuccess(over -> {
            if (over) {
                remove(preview);
            }
        });
    }

    private void remove(Row preview) {
        providers
                .of(preview)
                .removeButtons(preview.getString("address"), preview.getString("provider_id"))
                .onComplete(removed -> {
                    boolean over = removed.succeeded()
                            || (removed.cause() instanceof SendFailure refused
                                    && refused.kind() != SendFailure.Kind.PASSING);
                    Sql.run(
                            sql,
                            "UPDATE outbox SET check_at = $2 WHERE id = $1",
                            preview.getLong("id"),
                            over ? null : clock.instant().plus(AFTER_FAILURE));
                });
    }
}
