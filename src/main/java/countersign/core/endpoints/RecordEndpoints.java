package countersign.core.endpoints;

import countersign.core.Channel;
import countersign.infra.bus.Endpoint;
import countersign.infra.crypto.Randomness;
import countersign.infra.json.WireName;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;

/** What the edges ask the executor to put on record. */
public final class RecordEndpoints {
    private static final Duration TIMEOUT = Duration.ofMinutes(1);

    /** Completes once the words are durable in the audit log. They may leave only then. */
    public static final Endpoint<Told, Void> TOLD = new Endpoint<>("executor.told", TIMEOUT);

    /** To be asked once a link's end has committed, so that a restore which undoes it is noticed. It never fails. */
    public static final Endpoint<String, Void> LINK_ENDED = new Endpoint<>("executor.link_ended", TIMEOUT);

    public enum Kind implements WireName {
        REPLY,
        NOTICE
    }

    /** Words for a customer, exactly as they are sent. */
    public record Told(Kind kind, UUID turnId, String userId, String conversationId, Channel channel, String text) {
        /** A notice belongs to no turn, so it gets an id of its own. */
        public static Told notice(Instant now, String userId, String conversationId, Channel channel, String text) {
            return new Told(Kind.NOTICE, Randomness.id(now), userId, conversationId, channel, text);
        }
    }

    private RecordEndpoints() {}
}
