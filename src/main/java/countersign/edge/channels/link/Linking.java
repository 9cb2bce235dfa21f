package countersign.edge.channels.link;

import static io.vertx.core.Future.succeededFuture;
import static java.nio.charset.StandardCharsets.UTF_8;

import countersign.core.Caller;
import countersign.core.Channel;
import countersign.identity.Claims;
import countersign.identity.Keys;
import countersign.identity.Tokens;
import countersign.identity.Vault;
import countersign.infra.crypto.Digests;
import countersign.infra.crypto.Randomness;
import countersign.infra.limits.Throttle;
import countersign.infra.store.RedisLink;
import countersign.infra.store.Sql;
import io.vertx.core.Future;
import io.vertx.core.buffer.Buffer;
import io.vertx.sqlclient.SqlClient;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import javax.crypto.Mac;
import org.jspecify.annotations.Nullable;

/** Issues link codes, turns them into links, and turns links into callers. */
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
            )
            INSERT INTO link_codes (digest, user_id, credential, expires_at, locale, time_zone)
            VALUES ($1, $2, $3, $4, $5, $6)
            """;

    // A chat that belongs to another account keeps it, and the code stays unused: a deep link from a stranger must not
    // swap the account under someone. For the same account, the link and its conversation stay and the login is
    // renewed.
    private static final String REDEEM = """
            WITH code AS (
                SELECT * FROM link_codes WHERE digest = ANY($1) AND expires_at > $2 AND (used_by IS NULL OR used_by = $3)
                FOR UPDATE
            ), linked AS (
                INSERT INTO links (id, chat_id, channel, user_id, conversation_id, label, credential, linked_at,
                                   locale, time_zone)
                SELECT $4, $5, $6, user_id, $7, $8, credential, $2, locale, time_zone FROM code
                ON CONFLICT (chat_id) DO UPDATE
                    SET credential = excluded.credential, label = excluded.label, linked_at = excluded.linked_at,
                        locale = coalesce(excluded.locale, links.locale),
                        time_zone = coalesce(excluded.time_zone, links.time_zone)
                    WHERE links.user_id = excluded.user_id
                RETURNING *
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

    private final SqlClient sql;
    private final Tokens tokens;
    private final Vault vault;
    /** One for each secret, the current one first, so that a code outlives a rotation. */
    private final List<Mac> digests;

    private final Throttle guesses;
    private final Duration codeLife;
    private final Clock clock;

    public Linking(SqlClient sql, RedisLink redis, Tokens tokens, Keys keys, Duration codeLife, Clock clock) {
        this.sql = sql;
        this.tokens = tokens;
        this.codeLife = codeLife;
        this.clock = clock;
        vault = new Vault(keys);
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
        Buffer credential = Buffer.buffer(vault.seal(owner(caller.userId()), caller.token()));
        return Sql.run(
                        sql,
                        ISSUE,
                        digests(code.code())[0],
                        caller.userId(),
                        credential,
                        code.expiresAt(),
                        wanted.locale(),
                        wanted.timeZone())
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

    /** Empty once the link's login has lapsed. */
    public Future<Optional<Caller>> caller(Link link) {
        return token(link)
                .map(token -> tokens.verify(token).map(Optional::of).otherwise(Optional.empty()))
                .orElseGet(() -> succeededFuture(Optional.empty()));
    }

    /** Whether its token, which was checked when the code was issued, is neither expired nor refused. */
    public boolean isLive(Link link) {
        return token(link)
                .filter(token -> clock.instant().getEpochSecond()
                        < Claims.of(token).path("exp").asLong())
                .isPresent();
    }

    public boolean takesNews(Link link) {
        return !link.muted() && isLive(link);
    }

    private Optional<String> token(Link link) {
        return Optional.ofNullable(link.credential())
                .flatMap(stored -> vault.open(owner(link.userId()), stored.getBytes()));
    }

    /** Drops a login that the platform refused. The link stays, so that late outcomes still reach the chat. */
    public Future<?> lapse(Link link) {
        return Sql.run(sql, "UPDATE links SET credential = NULL WHERE id = $1", link.id());
    }

    private String[] digests(String code) {
        byte[] letters = code.toUpperCase(Locale.ROOT).getBytes(UTF_8);
        return digests.stream()
                .map(mac -> HexFormat.of().formatHex(mac.doFinal(letters)))
                .toArray(String[]::new);
    }

    private static String owner(String userId) {
        return "link " + userId;
    }

    private static String printable(String label) {
        return label.replaceAll("[\\p{Cc}\\p{Cf}]", "")
                .codePoints()
                .limit(MAX_LABEL)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString()
                .strip();
    }
}
