package countersign.core;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Who is asking, as their token says.
 *
 * @param scopes null for a token that may use every tool
 * @param actingAs the sub-account asked for; the executor checks the right to it on every call
 */
public record Caller(
        String userId,
        String token,
        @Nullable Set<String> scopes,
        @Nullable String actingAs,
        Login login) {
    /** Marks a scope that grants one tool, by its name. No token's own scope can hold a space. */
    public static final String ONE_TOOL = "tool ";

    /**
     * The login behind a token.
     *
     * @param signedInAt when the customer last proved who they are, if that is known
     * @param keptAlive the caller is a chat whose link has outlived the token that made it
     * @param introspected the provider's word on a token that holds no claims of its own
     */
    public record Login(
            Instant expiresAt,
            @Nullable Instant signedInAt,
            boolean keptAlive,
            @Nullable JsonNode introspected) {
        public static final Login UNKNOWN = new Login(Instant.EPOCH, null, false, null);

        public Login since(@Nullable Instant signedIn) {
            return new Login(expiresAt, signedIn, keptAlive, introspected);
        }

        public Login ofLink(boolean outlivedItsToken) {
            return new Login(expiresAt, null, outlivedItsToken, introspected);
        }
    }

    public Caller(String userId, String token, @Nullable Set<String> scopes, @Nullable String actingAs) {
        this(userId, token, scopes, actingAs, Login.UNKNOWN);
    }

    /** For what needs no login, such as declining. The platform would refuse its token. */
    public static Caller withoutLogin(String userId) {
        return new Caller(userId, "", null, null);
    }

    public String accountId() {
        return requireNonNullElse(actingAs, userId);
    }

    /** Whether the token's scopes cover the tool with this name and {@code x-scope}. */
    public boolean mayUse(String tool, String toolScope) {
        return scopes == null || scopes.contains(toolScope) || scopes.contains(ONE_TOOL + tool);
    }

    /** Stored replies may hold the result of any read, so only a token that may make them all is shown them. */
    public boolean mayReadRecords() {
        return scopes == null || scopes.contains("read");
    }

    public Caller as(@Nullable String subAccount) {
        return new Caller(userId, token, scopes, userId.equals(subAccount) ? null : subAccount, login);
    }

    public Caller with(Login other) {
        return new Caller(userId, token, scopes, actingAs, other);
    }

    @Override
    public String toString() {
        return "Caller[" + userId + "]";
    }
}
