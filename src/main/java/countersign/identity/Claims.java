package countersign.identity;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.infra.json.Json;
import java.util.Base64;

/** Reads the parts of a token without checking it. Trust what it gives only for a token that {@link Tokens} passed. */
public final class Claims {
    private Claims() {}

    public static JsonNode of(String token) {
        return part(token, 1);
    }

    static JsonNode header(String token) {
        return part(token, 0);
    }

    private static JsonNode part(String token, int index) {
        String[] parts = token.split("\\.", -1);
        if (parts.length != 3 || parts[2].isEmpty()) {
            throw new IllegalArgumentException("not a signed token");
        }
        return Json.parse(Base64.getUrlDecoder().decode(parts[index]));
    }
}
