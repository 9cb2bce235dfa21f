package countersign.edge.http;

import io.vertx.core.Vertx;
import io.vertx.core.http.HttpConnection;
import io.vertx.core.http.HttpServerRequest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Closes connections that keep us waiting: idle ones, and those that dribble their headers or body. A socket's idle
 * timeout would miss the dribblers, and would cut a long turn. One sweep serves all, so a request costs no timer.
 */
final class SlowClients {
    private static final int SWEEPS = 10;

    private static final class Wait {
        @Nullable
        HttpServerRequest request;

        int sweeps;

        boolean isOnUs() {
            return request != null && request.isEnded() && !request.response().ended();
        }
    }

    private final Map<HttpConnection, Wait> waits = new HashMap<>();

    SlowClients(Vertx vertx, Duration timeout) {
        vertx.setPeriodic(Math.max(1, timeout.toMillis() / SWEEPS), timer -> sweep());
    }

    void connected(HttpConnection connection) {
        waits.put(connection, new Wait());
        connection.closeHandler(closed -> waits.remove(connection));
    }

    void began(HttpServerRequest request) {
        Wait wait = waits.get(request.connection());
        if (wait != null) {
            wait.request = request;
            wait.sweeps = 0;
        }
    }

    private void sweep() {
        List<HttpConnection> late = new ArrayList<>();
        waits.forEach((connection, wait) -> {
            wait.sweeps = wait.isOnUs() ? 0 : wait.sweeps + 1;
            if (wait.sweeps > SWEEPS) {
                late.add(connection);
            }
        });
        late.forEach(HttpConnection::close);
    }
}
