package countersign.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ArrayNode;
import countersign.identity.Digests;
import countersign.identity.Keys;
import countersign.identity.Randomness;
import countersign.json.Json;
import java.time.Clock;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import javax.crypto.Mac;
import org.jspecify.annotations.Nullable;

/**
 * Signs audit entries and puts them in the form that {@link #APPEND} takes. That statement can stand inside a larger
 * one, which is how a change of state and its audit row commit together. Not thread-safe.
 */
public final class AuditRows {
    /** Takes a JSON array of encoded rows as {@code $1}. A {@code WHERE} clause may follow. */
    public static final String APPEND = """
            INSERT INTO audit (at, kind, status, turn_id, user_id, acting_as, conversation_id, channel, tool, action_id,
                               duration_ms, input, output, salt, digest, key_id, mac)
            SELECT at, kind, status, turn_id, user_id, acting_as, conversation_id, channel, tool, action_id,
                   duration_ms, input, output, salt, digest, key_id, mac
            FROM json_populate_recordset(NULL::audit, $1::text::json)
            """;

    private static final HexFormat HEX = HexFormat.of();

    private final Mac mac;
    private final String keyId;
    private final Clock clock;

    public AuditRows(Keys keys, Clock clock) {
        mac = Digests.hmac(keys.derive("audit"));
        keyId = keys.id();
        this.clock = clock;
    }

    /** The value for {@code $1}. */
    public String encode(List<AuditEntry> entries) {
        ArrayNode rows = Json.array();
        Instant at = Instant.ofEpochMilli(clock.millis());
        String atText = at.toString();
        for (AuditEntry entry : entries) {
            AuditEntry.Origin origin = entry.origin();
            String salt = Randomness.hex(16);
            String digest = digest(salt, entry.input(), entry.output());
            rows.addObject()
                    .put("at", atText)
                    .put("kind", entry.kind())
                    .put("status", entry.status())
                    .put("turn_id", origin.turnId().toString())
                    .put("user_id", origin.userId())
                    .put("acting_as", origin.actingAs())
                    .put("conversation_id", origin.conversationId())
                    .put("channel", origin.channel())
                    .put("tool", entry.tool())
                    .put("action_id", Objects.toString(entry.actionId(), null))
                    .put("duration_ms", entry.durationMs())
                    .put("input", entry.input())
                    .put("output", entry.output())
                    .put("salt", "\\x" + salt)
                    .put("digest", "\\x" + digest)
                    .put("key_id", keyId)
                    .put("mac", "\\x" + sign(at, entry, digest));
        }
        return Json.write(rows);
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
