package countersign.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import countersign.identity.Keys;
import countersign.infra.crypto.Digests;
import countersign.infra.store.Sql;
import io.vertx.core.buffer.Buffer;
import io.vertx.sqlclient.Row;
import java.time.Instant;
import java.util.HexFormat;
import javax.crypto.Mac;

/**
 * One link of the chain: a signed list of the rows with ids in {@code (afterId, lastId]}, which also signs the link
 * before it.
 */
record Seal(long number, Instant at, long afterId, long lastId, Buffer listed) {
    /** A row is listed as its id and then this much of its mac. */
    static final int TAG_BYTES = 16;

    static final int ENTRY_BYTES = Long.BYTES + TAG_BYTES;

    static Seal from(Row row) {
        return new Seal(
                row.getLong("number"),
                Sql.instant(row, "at"),
                row.getLong("after_id"),
                row.getLong("last_id"),
                row.getBuffer("listed"));
    }

    Buffer sign(Keys keys, Buffer previousMac) {
        Mac mac = Digests.hmac(keys.derive("audit seals"));
        mac.update(AuditRows.join(number, at.toEpochMilli(), afterId, lastId, hex(previousMac))
                .getBytes(UTF_8));
        return Buffer.buffer(mac.doFinal(listed.getBytes()));
    }

    /** Vouches that everything up to this seal was removed on purpose. */
    static Buffer signPruned(Keys keys, long number, long lastId, Buffer sealMac) {
        return Buffer.buffer(Digests.hmac(keys.derive("audit pruning"))
                .doFinal(AuditRows.join(number, lastId, hex(sealMac)).getBytes(UTF_8)));
    }

    static String hex(Buffer bytes) {
        return HexFormat.of().formatHex(bytes.getBytes());
    }
}
