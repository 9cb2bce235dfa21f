package countersign.channel.provider;

import countersign.turn.WireName;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a person sent, in no provider's terms.
 *
 * @param id unique at the provider, and the same on every redelivery
 * @param content the text, a button's data or a voice note's reference, by {@code kind}
 * @param sentAt the provider's whole-second time, if it gives one
 * @param sequence the message's place in the chat, where the provider numbers both sides' messages in one series
 * @param repliesTo the provider's id of the message that this one quotes
 */
public record Incoming(
        String id,
        Person from,
        Kind kind,
        String content,
        @Nullable Instant sentAt,
        @Nullable Long sequence,
        @Nullable String repliesTo) {

    public enum Kind implements WireName {
        TEXT,
        BUTTON,
        VOICE,
        FORWARDED,
        /** A picture, sticker, file or place. */
        OTHER
    }

    /** {@code peer} identifies them, {@code address} reaches them, and {@code label} lets them recognise the chat. */
    public record Person(String peer, String address, String label) {}

    /** When it was sent, as far as is known. A provider's clock that runs ahead is not believed. */
    public Instant saidBy(Instant receivedAt) {
        return sentAt != null && sentAt.isBefore(receivedAt) ? sentAt : receivedAt;
    }

    @Override
    public String toString() {
        return "Incoming[" + kind.wire() + "]";
    }
}
