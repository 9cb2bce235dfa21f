package countersign.edge.channels;

import countersign.core.endpoints.GateEndpoints;
import countersign.core.endpoints.RecordEndpoints;
import countersign.edge.channels.provider.Provider;
import countersign.infra.crypto.Randomness;
import countersign.infra.metrics.Metrics;
import countersign.core.Caller;
import countersign.core.Channel;
import countersign.core.reply.Reply;
import countersign.infra.json.WireName;
import countersign.edge.rendering.Wording;
import static java.util.Objects.requireNonNull;

import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.sqlclient.Row;
import io.vertx.sqlclient.SqlClient;
import java.time.Clock;
import java.time.Instant;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What every part of the channels verticle works with. {@code providers} are by name. */
record Desk(
        Vertx vertx,
        SqlClient sql,
        ChannelsConfig config,
        Map<String, Provider> providers,
        Wording wording,
        Metrics metrics,
        Clock clock) {

    /** The provider of a row that was taken for one of {@link #providerNames}. */
    Provider provider(Row row) {
        return requireNonNull(providers.get(row.getString("provider")));
    }

    String[] providerNames() {
        return providers.keySet().toArray(String[]::new);
    }

    Instant now() {
        return clock.instant();
    }

    /** A proposal's present state, or with no id the conversation's open one. Needs no login, and changes nothing. */
    Future<Reply> lookUp(String userId, String conversationId, @Nullable UUID proposal) {
        return GateEndpoints.LOOK_UP.ask(
                vertx, new GateEndpoints.Lookup(withoutLogin(userId), conversationId, proposal));
    }

    static Caller withoutLogin(String userId) {
        return new Caller(userId, "", null, null);
    }

    /** Puts a notice on record that leaves in other words than those that it came in. */
    Future<Void> recordNotice(String userId, String conversationId, String channel, String text) {
        return RecordEndpoints.TOLD.ask(
                vertx,
                new RecordEndpoints.Told(
                        RecordEndpoints.Kind.NOTICE,
                        Randomness.id(now()),
                        userId,
                        conversationId,
                        WireName.parse(Channel.class, channel),
                        text));
    }

    void count(String queue, String provider, String outcome) {
        metrics.count("channel_messages", "queue", queue, "provider", provider, "outcome", outcome);
    }
}
