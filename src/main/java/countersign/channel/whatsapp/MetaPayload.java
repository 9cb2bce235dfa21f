package countersign.channel.whatsapp;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.channel.provider.Incoming;
import countersign.channel.provider.Intake;
import countersign.json.Json;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads a webhook from Meta: every message and every failed delivery, at every level, for our number alone. */
final class MetaPayload {
    private static final Set<String> UNANSWERED = Set.of("reaction", "system", "edit", "revoke", "request_welcome");

    private MetaPayload() {}

    static Intake.Batch read(JsonNode payload, String phoneNumberId) {
        List<Incoming> messages = new ArrayList<>();
        List<Intake.Bounce> bounces = new ArrayList<>();
        payload.path("entry")
                .valueStream()
                .flatMap(entry -> entry.path("changes").valueStream())
                .filter(change -> change.path("field").asText().equals("messages"))
                .map(change -> change.path("value"))
                .filter(value -> value.at("/metadata/phone_number_id").asText().equals(phoneNumberId))
                .forEach(value -> {
                    value.path("messages")
                            .forEach(message ->
                                    message(message, value.path("contacts")).ifPresent(messages::add));
                    value.path("statuses")
                            .valueStream()
                            .filter(status -> status.path("status").asText().equals("failed"))
                            .forEach(status -> bounces.add(new Intake.Bounce(
                                    status.path("id").asText(),
                                    MetaProvider.failure(
                                            200, status.at("/errors/0/code").asInt()))));
                });
        messages.sort(Comparator.comparing(message -> requireNonNull(message.sentAt())));
        return new Intake.Batch(MetaProvider.NAME, List.copyOf(messages), List.copyOf(bounces));
    }

    private static Optional<Incoming> message(JsonNode message, JsonNode contacts) {
        String type = message.path("type").asText();
        String peer = message.path("from_user_id").asText(message.path("from").asText(""));
        if (peer.isEmpty() || !message.hasNonNull("id") || UNANSWERED.contains(type)) {
            return Optional.empty();
        }
        JsonNode context = message.path("context");
        Incoming.Kind kind = context.path("forwarded").asBoolean()
                        || context.path("frequently_forwarded").asBoolean()
                ? Incoming.Kind.FORWARDED
                : switch (type) {
                    case "text" -> Incoming.Kind.TEXT;
                    case "interactive", "button" -> Incoming.Kind.BUTTON;
                    case "audio" -> Incoming.Kind.VOICE;
                    default -> Incoming.Kind.OTHER;
                };
        String content = message.at(
                        switch (type) {
                            case "interactive" -> "/interactive/button_reply/id";
                            case "button" -> "/button/payload";
                            case "audio" -> "/audio/id";
                            default -> "/text/body";
                        })
                .asText();
        return Optional.of(new Incoming(
                message.path("id").asText(),
                new Incoming.Person(peer, peer, label(message, peer, contacts)),
                kind,
                content,
                Instant.ofEpochSecond(message.path("timestamp").asLong()),
                null,
                Json.text(context, "id")));
    }

    private static String label(JsonNode message, String peer, JsonNode contacts) {
        return message.hasNonNull("from")
                ? "+" + message.path("from").asText()
                : contacts.valueStream()
                        .filter(contact -> contact.path("user_id").asText().equals(peer))
                        .map(contact -> contact.at("/profile/name").asText(peer))
                        .findFirst()
                        .orElse(peer);
    }
}
