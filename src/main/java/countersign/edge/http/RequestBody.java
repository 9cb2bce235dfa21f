package countersign.edge.http;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.Audience;
import countersign.infra.json.Json;
import io.vertx.ext.web.RoutingContext;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.IllformedLocaleException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A request's JSON body. Each accessor gives a clean value or throws a {@link Problem} that names the field. */
public record RequestBody(JsonNode json) {
    private static final int MAX_ID = 128;

    public static RequestBody of(RoutingContext context) {
        try {
            JsonNode json = context.body().isEmpty()
                    ? null
                    : Json.parse(context.body().buffer().getBytes());
            if (json == null || !json.isObject()) {
                throw new Problem(400, "The body must be a JSON object, sent as application/json.");
            }
            return new RequestBody(json);
        } catch (Json.Malformed e) {
            throw new Problem(400, "The body is " + e.getMessage() + ".");
        }
    }

    /** Text that a person wrote, which may run over several lines. */
    public @Nullable String optionalText(String field, int maxLength) {
        if (!json.hasNonNull(field)) {
            return null;
        }
        String text = json.get(field).textValue();
        if (text == null || text.isBlank()) {
            throw new Problem(400, field + " must be a string that is not empty.");
        }
        if (text.codePointCount(0, text.length()) > maxLength) {
            throw new Problem(400, field + " is over " + maxLength + " characters.");
        }
        if (text.codePoints().anyMatch(point -> point == 0 || Character.getType(point) == Character.SURROGATE)) {
            throw new Problem(400, field + " holds a NUL or broken Unicode.");
        }
        return text;
    }

    public String text(String field, int maxLength) {
        return required(field, optionalText(field, maxLength));
    }

    public @Nullable String optionalId(String field) {
        String id = json.path(field).isIntegralNumber() ? json.get(field).asText() : optionalText(field, MAX_ID);
        if (id != null && (id.length() > MAX_ID || id.chars().anyMatch(Character::isISOControl))) {
            throw new Problem(400, field + " must be one line of at most " + MAX_ID + " characters.");
        }
        return id;
    }

    public String id(String field) {
        return required(field, optionalId(field));
    }

    public boolean flag(String field) {
        if (!json.path(field).isBoolean()) {
            throw new Problem(400, field + " must be true or false.");
        }
        return json.get(field).booleanValue();
    }

    public Audience audience(ZoneId defaultZone) {
        String locale = optionalText("locale", 35);
        String zone = optionalText("timeZone", 64);
        try {
            return new Audience(
                    locale == null
                            ? null
                            : new Locale.Builder()
                                    .setLanguageTag(locale.strip().replace('_', '-'))
                                    .clearExtensions()
                                    .build(),
                    zone == null ? defaultZone : ZoneId.of(zone.strip()),
                    optionalText("language", 35));
        } catch (IllformedLocaleException e) {
            throw new Problem(400, "locale must be a language tag such as en-US.");
        } catch (DateTimeException e) {
            throw new Problem(400, "timeZone must be a time zone such as Europe/Lisbon.");
        }
    }

    private static String required(String field, @Nullable String value) {
        if (value == null) {
            throw new Problem(400, field + " is required.");
        }
        return value;
    }
}
