package countersign.edge.channels.provider;

import static io.vertx.core.Future.succeededFuture;

import countersign.core.Channel;
import io.vertx.core.Future;
import io.vertx.core.buffer.Buffer;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Translates outgoing messages for one chat service. A refusal fails the future with a {@link SendFailure}. */
public interface Provider {
    /**
     * What the shared code must know about a service.
     *
     * @param window how long after a person's last message they may be written to; null for no limit
     * @param numbersMessages whether {@link Incoming#sequence} is given, and {@link #send} gives a number in its series
     */
    record Traits(
            String name,
            Channel channel,
            int maxText,
            int maxTextWithButtons,
            int sendsPerSecond,
            @Nullable Duration window,
            boolean numbersMessages) {}

    record Button(String title, String data) {}

    record Audio(Buffer bytes, String mediaType) {}

    /** {@code value} fills the template's variable, and {@code send} gives the provider's id for the message. */
    record Templated(String value, Supplier<Future<String>> send) {}

    Traits traits();

    /** Sends plain text that is within the limits, and gives the provider's id for it. */
    Future<String> send(String address, String text, List<Button> buttons);

    /**
     * Sends a question with up to ten answers, whose titles may be of any length. Its text names them too.
     *
     * @param listTitle for the button that opens them, where they are shown as a list
     */
    default Future<String> ask(String address, String text, List<Button> answers, String listTitle) {
        return send(address, text, List.of());
    }

    /** Downloads the voice note that an {@link Incoming} refers to. */
    Future<Audio> download(String reference);

    /** A link that opens the chat with the code filled in. */
    Optional<String> deepLink(String code);

    /** The text as the service will be given it. Applying this twice changes nothing more. */
    default String asSent(String text) {
        return text;
    }

    /** How a notice would be sent outside the window. Empty if there is no template, or the text does not fit it. */
    default Optional<Templated> template(String address, String text) {
        return Optional.empty();
    }

    /** When a message was sent, for a provider that has to be asked. */
    default Future<Optional<Instant>> sentAt(Incoming message) {
        return succeededFuture(Optional.ofNullable(message.sentAt()));
    }

    default boolean removesButtons() {
        return false;
    }

    default Future<?> removeButtons(String address, String messageId) {
        return succeededFuture();
    }

    /** Shows for a few seconds that a reply is being written. */
    default Future<?> showTyping(String address) {
        return succeededFuture();
    }
}
