package countersign.channel.telegram;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.channel.provider.Incoming;
import countersign.json.Json;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads Telegram's updates. Edits, service messages and anything outside a private chat come to nothing. */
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

    private Updates() {}

    static Optional<Incoming> read(JsonNode update, BotApi.Me bot) {
        // Update ids are per bot, and can start again from a lower number.
        String id = bot.id() + " " + update.path("update_id").asLong();
        return update.has("callback_query")
                ? press(id, update.path("callback_query"))
                : message(id, update.path("message"), bot);
    }

    /** A press belongs to the presser's own chat, whatever message it came from. That message may be missing. */
    private static Optional<Incoming> press(String id, JsonNode query) {
        return person(query.path("from"))
                .filter(from -> query.at("/message/chat/type").asText("private").equals("private"))
                .map(from -> new Incoming(
                        id, from, Incoming.Kind.BUTTON, query.path("data").asText(), null, null, null));
    }

    private static Optional<Incoming> message(String id, JsonNode message, BotApi.Me bot) {
        Incoming.Kind kind = kind(message);
        Matcher addressed = ADDRESSED.matcher(message.path("text").asText());
        if (kind == null
                || !message.at("/chat/type").asText().equals("private")
                || (addressed.find() && !addressed.group(2).equalsIgnoreCase(bot.username()))) {
            return Optional.empty();
        }
        String content =
                kind == Incoming.Kind.VOICE ? message.at("/voice/file_id").asText() : addressed.replaceFirst("$1");
        return person(message.path("from"))
                .map(from -> new Incoming(
                        id,
                        from,
                        kind,
                        content,
                        Instant.ofEpochSecond(message.path("date").asLong()),
                        message.path("message_id").asLong(),
                        Json.text(message.path("reply_to_message"), "message_id")));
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
        return Optional.of(new Incoming.Person(id, id, label));
    }
}
