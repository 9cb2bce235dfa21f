package countersign.testing;

import io.vertx.core.Vertx;
import io.vertx.core.net.NetClient;
import io.vertx.core.net.NetSocket;
import java.net.URI;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A TCP relay in front of a server on loopback, which can be cut or go silent. */
public final class Cable {
    public enum State {
        WHOLE,
        /** Connections close, as when the server has stopped. */
        CUT,
        /** Nothing passes and nothing closes. A connection that meets this stays silent for good, as after a failover. */
        SILENT
    }

    private final Set<NetSocket> sockets = ConcurrentHashMap.newKeySet();
    private final NetClient client;
    private final String url;
    private volatile State state = State.WHOLE;
    private volatile int era;

    public Cable(Vertx vertx, String serverUrl) {
        int target = URI.create(serverUrl).getPort();
        client = vertx.createNetClient();
        int port = vertx.createNetServer()
                .connectHandler(near -> accept(near, target))
                .listen(0, "127.0.0.1")
                .await()
                .actualPort();
        url = serverUrl.replace("127.0.0.1:" + target, "127.0.0.1:" + port);
    }

    /** The server's URL, by way of this cable. */
    public String url() {
        return url;
    }

    public synchronized void set(State next) {
        state = next;
        if (next == State.SILENT) {
            era++;
        } else if (next == State.CUT) {
            sockets.forEach(NetSocket::close);
        }
    }

    private synchronized void accept(NetSocket near, int target) {
        int born = era;
        near.exceptionHandler(reset -> {});
        if (state == State.CUT) {
            near.close();
        } else if (state == State.WHOLE) {
            sockets.add(near);
            near.pause();
            client.connect(target, "127.0.0.1")
                    .onComplete(
                            far -> {
                                relay(near, far, born);
                                relay(far, near, born);
                                near.resume();
                            },
                            refused -> near.close());
        }
    }

    private void relay(NetSocket from, NetSocket to, int born) {
        from.exceptionHandler(reset -> {}).handler(bytes -> {
            if (era == born) {
                to.write(bytes);
            }
        });
        from.closeHandler(closed -> {
            sockets.remove(from);
            if (era == born) {
                to.close();
            }
        });
    }
}
