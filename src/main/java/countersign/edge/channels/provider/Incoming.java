package countersign.edge.channels.provider;

import countersign.infra.json.WireName;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a person sent, in no provider's terms.
 *
 * @param id unique at the provider, and the same on every redelivery
 * @param content the text, an edit's new text, a button's data or a voice note's reference, by {@code kind}
 * @param sentAt the provider's whole-second time, if it gives one
 * @param sequence the message's place in the chat, where the provider numbers both sides' messages in one series
 * @param repliesTo the provider's id of the message that this one quotes, edits or deletes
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
        /** Of the message in {@code repliesTo}, or of an unnamed one if that is null. */
        EDIT,
        DELETION,
        /** The provider's word that the sender's number or identity has changed. */
        MOVED,
        /** A picture, sticker, file or place. */
        OTHER;

        public boolean retracts() {
            return this == EDIT || this == DELETION;
        }
    }

    /**
     * {@code peer} identifies them, {@code address} reaches them, and {@code label} lets them recognise the chat.
     *
     * @param number what {@code peer} would have been before the provider gave them an id, if that is known too
     * @param language the one that their app is set to, where the provider says
     */
    public record Person(
            String peer,
            String address,
            String label,
            @Nullable String number,
            @Nullable String language) {
        public Person(String peer, String address, String label) {
            this(peer, address, label, null);
        }

        public Person(String peer, String address, String label, @Nullable String number) {
            this(peer, address, label, number, null);
        }
    }

    /** The id by which an edit or a quote names this message. */
    public String messageId() {
        return sequence == null ? id : sequence.toString();
    }

    public Incoming withContent(String other) {
        return new Incoming(id, from, kind, other, sentAt, sequence, repliesTo);
    }

    /** When it was sent, as far as is known. A provider's clock that runs ahead is not believed. */
    public Instant saidBy(Instant receivedAt) {
        return sentAt != null && sentAt.isBefore(receivedAt) ? sentAt : receivedAt;
    }

    @Override
    public String toString() {
        return "Incoming[" + kind.wire() + "]";
    }
}
