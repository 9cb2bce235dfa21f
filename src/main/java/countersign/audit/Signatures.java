package countersign.audit;

import countersign.identity.Keys;
import io.vertx.core.buffer.Buffer;
import io.vertx.sqlclient.Row;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Checks what is stored against the secret that it names, current or retired. */
final class Signatures {
    private Signatures() {}

    static boolean sealHolds(Keys keys, Row seal, Buffer previousMac) {
        return named(keys, seal.getString("key_id"))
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

    private static Optional<Keys> named(Keys keys, @Nullable String id) {
        return keys.withRetired().stream().filter(key -> key.id().equals(id)).findFirst();
    }
}
