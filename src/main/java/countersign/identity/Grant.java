package countersign.identity;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.Caller;
import countersign.infra.json.Json;
import countersign.infra.json.WireName;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Tokens as their issuer gave them.
 *
 * @param life of the access token, if the issuer said
 * @param refreshLife how long the refresh token lasts unused, if it has an end
 */
public record Grant(
        Issuer issuer,
        String token,
        @Nullable String refreshToken,
        @Nullable Duration life,
        @Nullable Duration refreshLife) {
    /** Who refreshes and revokes it. */
    public enum Issuer implements WireName {
        OIDC,
        PLATFORM
    }

    /** From the answer to a step of the platform's login. */
    public static Grant ofPlatform(JsonNode answer) {
        return new Grant(
                Issuer.PLATFORM,
                answer.required("token").asText(),
                text(answer, "refreshToken"),
                seconds(answer, "expiresIn"),
                null);
    }

    static Grant ofProvider(JsonNode answer) {
        return new Grant(
                Issuer.OIDC,
                answer.required("access_token").asText(),
                text(answer, "refresh_token"),
                seconds(answer, "expires_in"),
                seconds(answer, "refresh_expires_in"));
    }

    /** A token that nothing renews. */
    static Grant of(Caller caller) {
        return new Grant(Issuer.PLATFORM, caller.token(), null, null, null);
    }

    Grant refreshedBy(@Nullable String other) {
        return new Grant(issuer, token, other, life, refreshLife);
    }

    private static @Nullable String text(JsonNode answer, String field) {
        String text = Json.text(answer, field);
        return text == null || text.isEmpty() ? null : text;
    }

    /** Keycloak gives zero for an offline token, which has no end. */
    private static @Nullable Duration seconds(JsonNode answer, String field) {
        return answer.path(field).asInt() > 0
                ? Duration.ofSeconds(answer.get(field).asInt())
                : null;
    }

    @Override
    public String toString() {
        return "Grant[" + issuer + "]";
    }
}
