package countersign.audit;

import countersign.infra.crypto.Digests;
import countersign.identity.Keys;
import countersign.infra.crypto.Randomness;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.vertx.core.buffer.Buffer;
import java.time.Clock;
import java.time.Instant;
import java.util.Arrays;
import java.util.HexFormat;
import javax.crypto.Mac;
import org.jspecify.annotations.Nullable;

/**
 * Signs audit entries and puts them in the form that {@link #APPEND} takes. That statement can stand inside a larger
 * one, which is how a change of state and its audit row commit together. Not thread-safe.
 */
public final class AuditRows {
    /** What {@link #values} gives, for a {@link countersign.infra.store.SharedStatement}. */
    public static final String COLUMNS = """
            at timestamptz, kind text, status text, turn_id uuid, user_id text, acting_as text, conversation_id text,
            channel text, tool text, action_id uuid, duration_ms integer, input text, output text, salt bytea,
            digest bytea, key_id text, mac bytea""";

    /** To be followed by {@code FROM} and rows that have the {@link #COLUMNS}. */
    public static final String APPEND =
            "INSERT INTO audit (%1$s) SELECT %1$s".formatted(COLUMNS.replaceAll(" \\w+(,|$)", "$1"));

    private static final HexFormat HEX = HexFormat.of();

    private final Mac mac;
    private final String keyId;
    private final Clock clock;

    public AuditRows(Keys keys, Clock clock) {
        mac = Digests.hmac(keys.derive("audit"));
        keyId = keys.id();
        this.clock = clock;
    }

    /** The entry's values for the {@link #COLUMNS}, followed by {@code more}. */
    public @Nullable Object[] values(AuditEntry entry, @Nullable Object... more) {
        AuditEntry.Origin origin = entry.origin();
        Instant at = Instant.ofEpochMilli(clock.millis());
        String salt = Randomness.hex(16);
        String digest = digest(salt, entry.input(), entry.output());
        @Nullable
        Object[] own = {
            at,
            entry.kind(),
            entry.status(),
            origin.turnId(),
            origin.userId(),
            origin.actingAs(),
            origin.conversationId(),
            origin.channel(),
            entry.tool(),
            entry.actionId(),
            entry.durationMs(),
            entry.input(),
            entry.output(),
            bytes(salt),
            bytes(digest),
            keyId,
            bytes(sign(at, entry, digest))
        };
        @Nullable Object[] all = Arrays.copyOf(own, own.length + more.length);
        System.arraycopy(more, 0, all, own.length, more.length);
        return all;
    }

    private static Buffer bytes(String hex) {
        return Buffer.buffer(HEX.parseHex(hex));
    }

    public static String digest(String salt, @Nullable String input, @Nullable String output) {
        return Digests.sha256Hex(join(salt, input, output));
    }

    /** Covers every column but the payload, for which its digest stands. */
    public String sign(Instant at, AuditEntry entry, String digest) {
        AuditEntry.Origin origin = entry.origin();
        return HEX.formatHex(mac.doFinal(join(
                        at.toEpochMilli(),
                        entry.kind(),
                        entry.status(),
                        origin.turnId(),
                        origin.userId(),
                        origin.actingAs(),
                        origin.conversationId(),
                        origin.channel(),
                        entry.tool(),
                        entry.actionId(),
                        entry.durationMs(),
                        digest)
                .getBytes(UTF_8)));
    }

    // PostgreSQL text cannot hold NUL, so no two rows join to the same string.
    static String join(@Nullable Object... fields) {
        StringBuilder joined = new StringBuilder(256);
        for (Object field : fields) {
            if (field != null) {
                joined.append('=').append(field);
            }
            joined.append('\0');
        }
        return joined.toString();
    }
}
