package countersign.identity;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSObject;
import countersign.core.Caller;
import countersign.infra.crypto.Digests;
import countersign.infra.json.Json;
import java.text.ParseException;
import java.util.Optional;

/** Reads the parts of a token without checking it. Trust what it gives only for a token that {@link Tokens} passed. */
public final class Claims {
    private Claims() {}

    /** Empty for an opaque token. */
    public static JsonNode of(String token) {
        return signed(token).map(Claims::of).orElse(Json.EMPTY);
    }

    /** For an opaque token, what introspection said of it. */
    public static JsonNode of(Caller caller) {
        JsonNode introspected = caller.login().introspected();
        return introspected != null ? introspected : of(caller.token());
    }

    static JsonNode of(JWSObject token) {
        return Json.parse(token.getPayload().toBytes());
    }

    static Optional<JWSObject> signed(String token) {
        try {
            return Optional.of(JWSObject.parse(token));
        } catch (ParseException e) {
            return Optional.empty();
        }
    }

    static boolean usesSharedSecret(JWSObject token) {
        return token.getHeader().getAlgorithm().equals(JWSAlgorithm.HS256);
    }

    /** Names a token without giving it away. The signature is left out, since one can be spelt in several ways. */
    static String digest(String token) {
        return Digests.sha256Hex(signed(token)
                .map(parsed -> new String(parsed.getSigningInput(), UTF_8))
                .orElse(token));
    }
}
