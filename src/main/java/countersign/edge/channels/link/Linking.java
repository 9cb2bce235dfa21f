package countersign.edge.channels.link;

import static io.vertx.core.Future.succeededFuture;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import countersign.core.Caller;
import countersign.core.Channel;
import countersign.identity.CredentialEndpoints;
import countersign.identity.Keys;
import countersign.infra.crypto.Digests;
import countersign.infra.crypto.Randomness;
import countersign.infra.limits.Throttle;
import countersign.infra.store.RedisLink;
import countersign.infra.store.Sql;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.sqlclient.SqlClient;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.regex.Pattern;
import javax.crypto.Mac;
import org.jspecify.annotations.Nullable;

/** Issues link codes, and turns them into links. */
public final class Linking {
    // No vowel, so that no word is a code, and nothing that is easily taken for something else. 47 bits in all.
    private static final String ALPHABET = "BCDFGHJKMNPQRSTVWXZ23456789";
    private static final int LENGTH = 10;
    private static final Pattern CODE = Pattern.compile("(?i)[" + ALPHABET + "]{" + LENGTH + "}");
    private static final int GUESSES = 5;
    private static final Duration GUESS_WINDOW = Duration.ofMinutes(10);
    private static final int MAX_LABEL = 64;

    // A customer keeps only their five newest codes.
    private static final String ISSUE = """
            WITH trimmed AS (
                DELETE FROM link_codes
                WHERE digest IN (SELECT digest FROM link_codes WHERE user_id = $2 ORDER BY expires_at DESC OFFSET 4)
                   OR (digest = ANY($8) AND user_id = $2 AND used_by IS NULL)
            )
            INSERT INTO link_codes (digest, user_id, credential_id, expires_at, locale, time_zone, chat_id)
            VALUES ($1, $2, $3, $4, $5, $6, $7)
            """;

    // A chat that belongs to another account keeps it, and the code stays unused: a deep link from a stranger must not
    // swap the account under someone. For the same account, the link and its conversation stay and the login is
    // renewed. A code ends with its login, or the chat would be told of a link that is already dead.
    private static final String REDEEM = """
            WITH code AS (
                SELECT * FROM link_codes WHERE digest = ANY($1) AND expires_at > $2 AND (used_by IS NULL OR used_by = $3)
                    AND coalesce(chat_id, $5) = $5
                    AND EXISTS (SELECT FROM credentials WHERE id = credential_id AND (refresh IS NOT NULL OR expires_at > $2))
                FOR UPDATE
            ), linked AS (
                INSERT INTO links (id, chat_id, channel, user_id, conversation_id, label, credential_id, linked_at, used_at,
                                   locale, time_zone)
                SELECT $4, $5, $6, user_id, $7, $8, credential_id, $2, $2, locale, time_zone FROM code
                ON CONFLICT (chat_id) DO UPDATE
                    SET credential_id = excluded.credential_id, label = excluded.label, linked_at = $2, used_at = $2,
                        locale = coalesce(excluded.locale, links.locale),
                        time_zone = coalesce(excluded.time_zone, links.time_zone)
                    WHERE links.user_id = excluded.user_id
                RETURNING *
            ), kept AS (
                UPDATE credentials SET keep_until = NULL FROM linked WHERE credentials.id = linked.credential_id
            ), used AS (
                UPDATE link_codes SET used_by = $3 WHERE digest = ANY($1) AND EXISTS (SELECT FROM linked)
            )
            SELECT %s FROM code LEFT JOIN linked AS links ON true
            """.formatted(Link.COLUMNS);

    public record Code(String code, Instant expiresAt) {
        @Override
        public String toString() {
            return "Code[" + expiresAt + "]";
        }
    }

    /** A code as a chat sent it. {@code messageId} lets the same message use it again after a crash. */
    public record Attempt(long chatId, long messageId, Channel channel, String label, String code) {}

    /** {@code link} is given once linked, and {@code waitSeconds} when throttled. */
    public record Redeemed(Result result, @Nullable Link link, int waitSeconds) {}

    public enum Result {
        LINKED,
        WRONG_CODE,
        OTHER_ACCOUNT,
        THROTTLED
    }

    private final Vertx vertx;
    private final LinkLogins logins;
    private final SqlClient sql;
    /** One for each secret, the current one first, so that a code outlives a rotation. */
    private final List<Mac> digests;

    private final Throttle guesses;
    private final Duration codeLife;
    private final Clock clock;

    public Linking(
            Vertx vertx, SqlClient sql, RedisLink redis, Keys keys, Duration codeLife, LinkLogins logins, Clock clock) {
        this.logins = logins;
        this.sql = sql;
        this.vertx = vertx;
        this.codeLife = codeLife;
        this.clock = clock;

        digests = keys.withRetired().stream()
                .map(secret -> Digests.hmac(secret.derive("link codes")))
                .toList();
        guesses = new Throttle(redis, "link", GUESSES, GUESS_WINDOW, clock);
    }

    public static boolean looksLikeCode(String text) {
        return CODE.matcher(text).matches();
    }

    public Future<Code> issue(LinkRoutes.Wanted wanted) {
        Caller caller = wanted.caller();
        StringBuilder letters = new StringBuilder();
        while (letters.length() < LENGTH) {
            letters.append(Randomness.oneOf(ALPHABET));
        }
        Code code = new Code(letters.toString(), clock.instant().plus(codeLife));
        // The credential outlasts its code a little, so that it is never revoked while a chat is redeeming it.
        return CredentialEndpoints.FOR_LINK
                .ask(
                        vertx,
                        new CredentialEndpoints.ForLink(
                                caller, wanted.grant(), code.expiresAt().plusSeconds(60)))
                .compose(credential -> Sql.run(
                        sql,
                        ISSUE,
                        digests(code.code())[0],
                        caller.userId(),
                        credential,
                        code.expiresAt(),
                        wanted.locale(),
                        wanted.timeZone(),
                        wanted.chatId(),
                        digests(requireNonNullElse(wanted.replaces(), ""))))
                .map(code);
    }

    // A right guess does not clear the count, or someone with an account could guess without end between their own
    // codes.
    public Future<Redeemed> redeem(Attempt attempt) {
        return guesses.attempt(Long.toString(attempt.chatId()))
                .compose(
                        wait -> wait > 0 ? succeededFuture(new Redeemed(Result.THROTTLED, null, wait)) : link(attempt));
    }

    private Future<Redeemed> link(Attempt attempt) {
        Instant now = clock.instant();
        UUID id = Randomness.id(now);
        return Sql.first(
                        sql,
                        REDEEM,
                        digests(attempt.code()),
                        now,
                        attempt.messageId(),
                        id,
                        attempt.chatId(),
                        attempt.channel(),
                        attempt.channel().wire() + "-" + id,
                        printable(attempt.label()))
                .map(found -> found.map(row -> Link.from(row) != null
                                ? new Redeemed(Result.LINKED, Link.of(row), 0)
                                : new Redeemed(Result.OTHER_ACCOUNT, null, 0))
                        .orElseGet(() -> new Redeemed(Result.WRONG_CODE, null, 0)));
    }

    public boolean takesNews(Link link) {
        return logins.takesNews(link);
    }

    private String[] digests(String code) {
        byte[] letters = code.toUpperCase(Locale.ROOT).getBytes(UTF_8);
        return digests.stream()
                .map(mac -> HexFormat.of().formatHex(mac.doFinal(letters)))
                .toArray(String[]::new);
    }

    static String printable(String label) {
        return label.replaceAll("[\\p{Cc}\\p{Cf}]", "")
                .codePoints()
                .limit(MAX_LABEL)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString()
                .strip();
    }
}
