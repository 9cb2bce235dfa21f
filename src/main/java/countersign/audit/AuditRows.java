package countersign.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import countersign.identity.Keys;
import countersign.infra.crypto.Digests;
import countersign.infra.crypto.Randomness;
import countersign.infra.store.SharedStatement;
import io.vertx.core.buffer.Buffer;
import java.time.Clock;
import java.time.Instant;
import java.util.HexFormat;
import javax.crypto.Mac;
import org.jspecify.annotations.Nullable;

/**
 * Signs audit entries and puts them in the form that {@link #APPEND} takes. That statement can stand inside a larger
 * one, which is how a change of state and its audit row commit together. Not thread-safe.
 */
public final class AuditRows {
    /** An audit row's columns, for a {@link SharedStatement}. */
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

    /** Starts a run of a statement that has the {@link #COLUMNS}, with this entry's values for them. */
    public SharedStatement.Values ask(SharedStatement statement, AuditEntry entry) {
        AuditEntry.Origin origin = entry.origin();
        Instant at = Instant.ofEpochMilli(clock.millis());
        String salt = Randomness.hex(16);
        String digest = digest(salt, entry.input(), entry.output());
        return statement
                .ask()
                .with("at", at)
                .with("kind", entry.kind())
                .with("status", entry.status())
                .with("turn_id", origin.turnId())
                .with("user_id", origin.userId())
                .with("acting_as", origin.actingAs())
                .with("conversation_id", origin.conversationId())
                .with("channel", origin.channel())
                .with("tool", entry.tool())
                .with("action_id", entry.actionId())
                .with("duration_ms", entry.durationMs())
                .with("input", entry.input())
                .with("output", entry.output())
                .with("salt", bytes(salt))
                .with("digest", bytes(digest))
                .with("key_id", keyId)
                .with("mac", bytes(sign(at, entry, digest)));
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
