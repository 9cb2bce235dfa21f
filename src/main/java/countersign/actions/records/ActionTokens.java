package countersign.actions.records;

import static io.vertx.core.Future.succeededFuture;

import countersign.core.Turn;
import countersign.identity.Vault;
import io.vertx.core.Future;
import io.vertx.core.buffer.Buffer;
import java.time.Clock;

/** Keeps a customer's token with their action, encrypted, so that its outcome can be asked for after they have gone. */
public record ActionTokens(Vault vault, ActionStore store, Clock clock) {
    public Buffer seal(Turn turn, Action action) {
        return Buffer.buffer(vault.seal(action.id().toString(), turn.caller().token()));
    }

    public String open(Action action, Buffer sealed) {
        return vault.open(action.id().toString(), sealed.getBytes())
                .orElseThrow(
                        () -> new IllegalStateException("its credential was sealed under another COUNTERSIGN_SECRET"));
    }

    /** An action that a restore left unknown has no token, until its customer comes back to it. */
    public Future<Void> lend(Turn turn, Action action) {
        return succeededFuture();
    }
}
