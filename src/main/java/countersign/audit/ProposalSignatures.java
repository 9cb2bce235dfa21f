package countersign.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import countersign.identity.Keys;
import countersign.infra.crypto.Digests;
import countersign.infra.store.Sql;
import io.vertx.core.buffer.Buffer;
import io.vertx.sqlclient.Row;
import java.security.MessageDigest;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import javax.crypto.Mac;

/**
 * Signs a proposal's terms together with its owner, so that a row edited in the database cannot take a yes that was meant
 * for what the customer saw. Not thread-safe.
 */
public final class ProposalSignatures {
    /** The columns that are signed. {@code proposal} is the text as it is stored. */
    public record Signed(
            UUID id,
            String userId,
            String accountId,
            String conversationId,
            String channel,
            String tool,
            String fingerprint,
            String proposal,
            Instant expiresAt) {
        static Signed of(Row row) {
            return new Signed(
                    row.getUUID("id"),
                    row.getString("user_id"),
                    row.getString("account_id"),
                    row.getString("conversation_id"),
                    row.getString("channel"),
                    row.getString("tool"),
                    row.getString("fingerprint"),
                    row.getString("proposal"),
                    Sql.instant(row, "expires_at"));
        }
    }

    /** The current key first. */
    private final List<Mac> macs;

    public ProposalSignatures(Keys keys) {
        macs = keys.withRetired().stream()
                .map(key -> Digests.hmac(key.derive("proposals")))
                .toList();
    }

    public byte[] sign(Signed terms) {
        return macs.get(0).doFinal(bytes(terms));
    }

    /** Whether this row of {@code actions} is as it was signed. */
    public boolean holds(Row row) {
        Buffer signature = row.getBuffer("signature");
        byte[] signed = bytes(Signed.of(row));
        return signature != null
                && macs.stream().anyMatch(mac -> MessageDigest.isEqual(mac.doFinal(signed), signature.getBytes()));
    }

    private static byte[] bytes(Signed terms) {
        return AuditRows.join(
                        terms.id(),
                        terms.userId(),
                        terms.accountId(),
                        terms.conversationId(),
                        terms.channel(),
                        terms.tool(),
                        terms.fingerprint(),
                        terms.proposal(),
                        terms.expiresAt().toEpochMilli())
                .getBytes(UTF_8);
    }
}
