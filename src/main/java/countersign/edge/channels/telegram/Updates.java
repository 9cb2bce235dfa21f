package countersign.edge.channels.telegram;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.edge.channels.provider.Incoming;
import countersign.infra.json.Json;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads Telegram's updates. Service messages and anything outside a private chat with the bot come to nothing. */
final class Updates {
    private static final Pattern ADDRESSED = Pattern.compile("^(/\\w+)@(\\w+)");
    private static final List<String> MEDIA = List.of(
            "photo",
            "sticker",
            "document",
            "audio",
            "video",
            "video_note",
            "animation",
            "contact",
            "location",
            "poll",
            "dice",
            "story");

    // These mark a chat that Telegram calls private but that is with someone else, or a sender who stands for a group.
    private static final List<String> ELSEWHERE =
            List.of("business_connection_id", "guest_query_id", "inline_message_id", "sender_chat");

    /** Stands for a quoted story or message of another chat, which has no id in this one. */
    private static final String FOREIGN = "foreign";

    private Updates() {}

    static Optional<Incoming> read(JsonNode update, BotApi.Me bot) {
        // Update ids are per bot, and can start again from a lower number.
        String id = bot.id() + " " + update.path("update_id").asLong();
        if (update.has("callback_query")) {
            return press(id, update.path("callback_query"));
        }
        return update.has("edited_message")
                ? edit(id, update.path("edited_message"), bot)
                : message(id, update.path("message"), bot);
    }

    private static Optional<Incoming> edit(String id, JsonNode edited, BotApi.Me bot) {
        return sender(edited)
                .map(from -> new Incoming(
                        id,
                        from,
                        Incoming.Kind.EDIT,
                        message(id, edited, bot).map(Incoming::content).orElse(""),
                        Instant.ofEpochSecond(edited.path("edit_date")
                                .asLong(edited.path("date").asLong())),
                        null,
                        edited.path("message_id").asText()));
    }

    /** A press belongs to the presser's own chat, whatever message it came from. That message may be missing. */
    private static Optional<Incoming> press(String id, JsonNode query) {
        return person(query.path("from"))
                .filter(from -> ELSEWHERE.stream().noneMatch(query::has)
                        && (!query.has("message") || isPrivate(query.path("message"))))
                .map(from -> new Incoming(
                        id, from, Incoming.Kind.BUTTON, query.path("data").asText(), null, null, null));
    }

    private static Optional<Incoming> message(String id, JsonNode message, BotApi.Me bot) {
        Incoming.Kind kind = kind(message);
        Matcher addressed = ADDRESSED.matcher(message.path("text").asText());
        if (kind == null || (addressed.find() && !addressed.group(2).equalsIgnoreCase(bot.username()))) {
            return Optional.empty();
        }
        String content =
                kind == Incoming.Kind.VOICE ? message.at("/voice/file_id").asText() : addressed.replaceFirst("$1");
        return sender(message)
                .map(from -> new Incoming(
                        id,
                        from,
                        kind,
                        content,
                        Instant.ofEpochSecond(message.path("date").asLong()),
                        message.path("message_id").asLong(),
                        message.has("external_reply") || message.has("reply_to_story")
                                ? FOREIGN
                                : Json.text(message.path("reply_to_message"), "message_id")));
    }

    /** Whoever wrote a message in their own chat with the bot. */
    private static Optional<Incoming.Person> sender(JsonNode message) {
        return person(message.path("from"))
                .filter(from ->
                        isPrivate(message) && message.at("/chat/id").asText().equals(from.peer()));
    }

    private static boolean isPrivate(JsonNode message) {
        return message.at("/chat/type").asText().equals("private")
                && ELSEWHERE.stream().noneMatch(message::has);
    }

    private static Incoming.@Nullable Kind kind(JsonNode message) {
        // What an inline bot wrote is no more the customer's own than a forward is.
        if (message.has("forward_origin") || message.has("via_bot")) {
            return Incoming.Kind.FORWARDED;
        }
        if (message.has("text")) {
            return Incoming.Kind.TEXT;
        }
        if (message.has("voice")) {
            return Incoming.Kind.VOICE;
        }
        return MEDIA.stream().anyMatch(message::has) ? Incoming.Kind.OTHER : null;
    }

    private static Optional<Incoming.Person> person(JsonNode from) {
        if (!from.path("id").isIntegralNumber() || from.path("is_bot").asBoolean()) {
            return Optional.empty();
        }
        String id = from.path("id").asText();
        String label = from.hasNonNull("username")
                ? "@" + from.path("username").asText()
                : from.path("first_name").asText();
        return Optional.of(new Incoming.Person(id, id, label, null, Json.text(from, "language_code")));
    }
}
