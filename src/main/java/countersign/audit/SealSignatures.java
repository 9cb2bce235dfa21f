package countersign.audit;

import countersign.identity.Keys;
import countersign.infra.store.Sql;
import io.vertx.core.buffer.Buffer;
import io.vertx.sqlclient.Row;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Checks what is stored against the secret that it names, current or retired. */
final class SealSignatures {
    private SealSignatures() {}

    static boolean sealHolds(Keys keys, Row seal, Buffer previousMac) {
        return named(keys, seal.getString("key_id"))
                .filter(key -> isSignable(Sql.instant(seal, "at")))
                .filter(key -> Seal.from(seal).sign(key, previousMac).equals(seal.getBuffer("mac")))
                .isPresent();
    }

    static boolean pruningHolds(Keys keys, Row seal) {
        return named(keys, seal.getString("pruned_key_id"))
                .filter(key -> Seal.signPruned(
                                key, seal.getLong("number"), seal.getLong("last_id"), seal.getBuffer("mac"))
                        .equals(seal.getBuffer("pruned_mac")))
                .isPresent();
    }

    /** A signature covers whole milliseconds, so any other time is an edit. PostgreSQL's infinities are too. */
    static boolean isSignable(Instant at) {
        return at.equals(at.truncatedTo(ChronoUnit.MILLIS)) && !at.isBefore(Instant.EPOCH);
    }

    private static Optional<Keys> named(Keys keys, @Nullable String id) {
        return keys.withRetired().stream().filter(key -> key.id().equals(id)).findFirst();
    }
}
