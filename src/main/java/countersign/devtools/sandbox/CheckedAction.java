package countersign.devtools.sandbox;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.vertx.core.Future;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An action that has passed its checks. A dry run stops here; an execution goes on to {@code apply}, which gives the
 * fields that only then exist, such as a reference.
 */
record CheckedAction(ObjectNode result, List<String> warnings, Supplier<Future<ObjectNode>> apply) {
    static CheckedAction of(ObjectNode result, SandboxCall call, String statement, @Nullable Object... values) {
        return new CheckedAction(result, List.of(), () -> call.row("not_found", statement, values));
    }
}
