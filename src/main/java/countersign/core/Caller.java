package countersign.core;

import static java.util.Objects.requireNonNullElse;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Who is asking, as their token says.
 *
 * @param scopes null for a token that names none, which may use every tool
 * @param actingAs the sub-account asked for; the executor checks the right to it on every call
 */
public record Caller(
        String userId,
        String token,
        @Nullable Set<String> scopes,
        @Nullable String actingAs) {
    /** For what needs no login, such as declining. The platform would refuse its token. */
    public static Caller withoutLogin(String userId) {
        return new Caller(userId, "", null, null);
    }

    public String accountId() {
        return requireNonNullElse(actingAs, userId);
    }

    public Caller as(@Nullable String subAccount) {
        return new Caller(userId, token, scopes, userId.equals(subAccount) ? null : subAccount);
    }

    @Override
    public String toString() {
        return "Caller[" + userId + "]";
    }
}
