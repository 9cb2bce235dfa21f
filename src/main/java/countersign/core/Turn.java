package countersign.core;

import countersign.infra.json.WireName;
import java.time.Instant;
import java.util.UUID;

/**
 * One thing that a customer said or pressed.
 *
 * @param saidAt when they said it, which on a chat channel may be well before it is handled
 */
public record Turn(
        UUID id,
        Caller caller,
        String conversationId,
        Channel channel,
        Audience audience,
        String text,
        Source source,
        Instant saidAt,
        Screen screen) {
    public static final int MAX_TEXT = 4096;

    /** Only what is typed or pressed can be consent. Forwarded text is never a request at all. */
    public enum Source implements WireName {
        TYPED,
        PRESSED,
        VOICE,
        FORWARDED
    }

    public Turn(
            UUID id,
            Caller caller,
            String conversationId,
            Channel channel,
            Audience audience,
            String text,
            Source source,
            Instant saidAt) {
        this(id, caller, conversationId, channel, audience, text, source, saidAt, Screen.UNKNOWN);
    }

    public Turn by(Caller other) {
        return new Turn(id, other, conversationId, channel, audience, text, source, saidAt, screen);
    }

    public Turn in(String language) {
        return new Turn(id, caller, conversationId, channel, audience.in(language), text, source, saidAt, screen);
    }

    public Turn seeing(Screen shown) {
        return new Turn(id, caller, conversationId, channel, audience, text, source, saidAt, shown);
    }

    @Override
    public String toString() {
        return "Turn[" + id + "]";
    }
}
