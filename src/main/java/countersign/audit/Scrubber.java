package countersign.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import countersign.core.privacy.SecretMask;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import java.util.regex.Pattern;

/** Takes out of the record what it does not need. Every pattern is linear in the length of the text. */
public final class Scrubber {
    private static final JsonNode MASKED = TextNode.valueOf("***");
    /** The shortest IBAN. */
    private static final int SHORTEST_RUN = 15;

    private static final int LEAST_DIGITS = 9;
    private static final Pattern EMAIL =
            Pattern.compile("(?<![\\p{L}\\p{N}._%+-])[\\p{L}\\p{N}._%+-]++@[\\p{L}\\p{N}.-]++");
    /** Chain addresses and IBANs. A word boundary, {@code \\b}, would take quadratic time over a run of accents. */
    private static final Pattern LONG_RUN =
            Pattern.compile("(?<![\\w.-])[\\w.-]{24,}+|(?<!\\w)[A-Z]{2}[0-9]{2}[A-Z0-9]{11,19}(?!\\w)");
    /** Nine digits or more, as phone, card and account numbers are written. */
    private static final Pattern LONG_NUMBER = Pattern.compile("\\+?\\(?\\p{Nd}(?:[\\h().-]{0,2}\\p{Nd}){8,24}");

    /** An amount with many decimals has as many digits, and a dispute turns on it. */
    private static final Pattern DECIMAL = Pattern.compile("0\\.[0-9]+|[1-9][0-9]{0,7}\\.[0-9]{1,2}");

    private Scrubber() {}

    // This runs on every message, so a pattern is tried only where a plain scan shows that it could match.
    public static String text(String typed) {
        String text = SecretMask.apply(typed);
        int mostDigits = 0;
        int longestRun = 0;
        boolean surrogates = false;
        for (int i = 0, run = 0, digits = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            digits = Character.isDigit(c) ? digits + 1 : Character.isLetter(c) ? 0 : digits;
            mostDigits = Math.max(mostDigits, digits);
            surrogates |= Character.isSurrogate(c);
            run = c == ' ' ? 0 : run + 1;
            longestRun = Math.max(longestRun, run);
        }
        // Half a character, as a model or a memo may hold, would be stored otherwise than it was signed, or not at all.
        String clean = surrogates ? new String(text.getBytes(UTF_8), UTF_8) : text;
        clean = text.indexOf('@') < 0 ? clean : EMAIL.matcher(clean).replaceAll("[email]");
        if (longestRun >= SHORTEST_RUN) {
            clean = LONG_RUN.matcher(clean)
                    .replaceAll(run -> "[…" + run.group().substring(run.group().length() - 4) + "]");
        }
        return mostDigits < LEAST_DIGITS
                ? clean
                : LONG_NUMBER
                        .matcher(clean)
                        .replaceAll(number -> DECIMAL.matcher(number.group()).matches() ? "$0" : "[number]");
    }

    public static JsonNode arguments(Tool tool, JsonNode args) {
        return value(tool.schema(), args, tool.isAction());
    }

    /** An action's record needs its amounts. A read's does not. */
    public static JsonNode result(Tool tool, JsonNode result) {
        return value(tool.resultSchema(), result, tool.isAction());
    }

    private static JsonNode value(JsonNode schema, JsonNode value, boolean keepAmounts) {
        boolean money = schema.path("x-unit").asText().equals("money")
                || schema.path("x-role").asText().equals("amount");
        if (schema.path("x-redact").asBoolean() || (money && !keepAmounts)) {
            return MASKED;
        }
        if (value.isObject()) {
            ObjectNode clean = Json.object();
            value.forEachEntry((name, field) ->
                    clean.set(name, value(schema.path("properties").path(name), field, keepAmounts)));
            return clean;
        }
        if (value.isArray()) {
            ArrayNode clean = Json.array();
            value.forEach(item -> clean.add(value(schema.path("items"), item, keepAmounts)));
            return clean;
        }
        boolean freeText =
                value.isTextual() && !money && !schema.has("x-unit") && !schema.has("format") && !schema.has("enum");
        return freeText ? TextNode.valueOf(text(value.asText())) : value;
    }
}
