package countersign.edge.channels.whatsapp;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.edge.channels.provider.Incoming;
import countersign.edge.channels.provider.Intake;
import countersign.infra.json.Json;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads a webhook from Meta: every private message and every failed delivery, at every level, for our number alone. */
final class MetaPayload {
    private static final Set<String> UNANSWERED = Set.of("reaction", "request_welcome");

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
                            .valueStream()
                            .filter(message -> message.hasNonNull("id") && !inGroup(message) && !inGroup(value))
                            .flatMap(message -> message.path("type").asText().equals("system")
                                    ? moves(message)
                                    : message(message, value.path("contacts")).stream())
                            .forEach(messages::add);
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

    private static boolean inGroup(JsonNode node) {
        return !node.path("group_id").asText("").isEmpty();
    }

    /** A change of number, user id or identity, once for each id under which the person may have been linked. */
    private static Stream<Incoming> moves(JsonNode message) {
        return Stream.of("/from", "/from_user_id", "/system/previous_user_id", "/system/customer")
                .filter(field -> message.at("/system/type").asText().contains("changed"))
                .map(field -> message.at(field).asText(""))
                .filter(peer -> !peer.isEmpty())
                .distinct()
                .map(peer -> new Incoming(
                        message.path("id").asText() + " " + peer,
                        new Incoming.Person(peer, peer, peer),
                        Incoming.Kind.MOVED,
                        "",
                        sentAt(message),
                        null,
                        null));
    }

    private static Optional<Incoming> message(JsonNode message, JsonNode contacts) {
        // Most numbers are told only that a message of this type could not be passed on, and not which one it changed.
        String type = message.at("/unsupported/type").asText("");
        if (!type.equals("edit") && !type.equals("revoke")) {
            type = message.path("type").asText();
        }
        String number = Json.text(message, "from");
        String scopedId = message.path("from_user_id").asText("");
        String peer = scopedId.isEmpty() ? requireNonNullElse(number, "") : scopedId;
        if (peer.isEmpty() || UNANSWERED.contains(type)) {
            return Optional.empty();
        }
        JsonNode context = message.path("context");
        Incoming.Kind kind = kind(type, context);
        String content = message.at(
                        switch (type) {
                            case "interactive" ->
                                message.path(type).has("list_reply")
                                        ? "/interactive/list_reply/id"
                                        : "/interactive/button_reply/id";
                            case "button" -> "/button/payload";
                            case "audio" -> "/audio/id";
                            case "edit" -> "/edit/message/text/body";
                            default -> "/text/body";
                        })
                .asText();
        return Optional.of(new Incoming(
                message.path("id").asText(),
                new Incoming.Person(peer, peer, label(message, peer, contacts), scopedId.isEmpty() ? null : number),
                kind,
                content,
                sentAt(message),
                null,
                kind.retracts() ? Json.text(message.path(type), "original_message_id") : Json.text(context, "id")));
    }

    private static Incoming.Kind kind(String type, JsonNode context) {
        Incoming.Kind kind = switch (type) {
            case "text" -> Incoming.Kind.TEXT;
            case "interactive", "button" -> Incoming.Kind.BUTTON;
            case "audio" -> Incoming.Kind.VOICE;
            case "edit" -> Incoming.Kind.EDIT;
            case "revoke" -> Incoming.Kind.DELETION;
            default -> Incoming.Kind.OTHER;
        };
        boolean forwarded = context.path("forwarded").asBoolean()
                || context.path("frequently_forwarded").asBoolean();
        return forwarded && !kind.retracts() ? Incoming.Kind.FORWARDED : kind;
    }

    private static Instant sentAt(JsonNode message) {
        return Instant.ofEpochSecond(message.path("timestamp").asLong());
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
