package countersign.infra.bus;

import static io.vertx.core.Future.succeededFuture;

import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.eventbus.DeliveryOptions;
import io.vertx.core.eventbus.Message;
import io.vertx.core.eventbus.MessageCodec;
import java.time.Duration;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A typed address on the local event bus. Requests and replies are immutable records, passed by reference. A refusal is
 * an ordinary reply; a failed future means a fault.
 */
public final class Endpoint<Q, R> {
    private static final Logger LOG = LoggerFactory.getLogger(Endpoint.class);
    private static final String CODEC = "by-reference";
    private static final DeliveryOptions REPLY = new DeliveryOptions().setCodecName(CODEC);

    /** On an event loop that serves this endpoint, the address that only its own server has. */
    @SuppressWarnings("ThreadLocalUsage") // Every endpoint is a constant.
    private final ThreadLocal<String> onThisLoop;

    private final String address;
    private final DeliveryOptions options;

    /** The timeout is a last resort: the deadlines of the work behind the address must be shorter. */
    public Endpoint(String address, Duration timeout) {
        this.address = address;
        onThisLoop = ThreadLocal.withInitial(() -> address);
        options = new DeliveryOptions().setCodecName(CODEC).setSendTimeout(timeout.toMillis());
    }

    /** Call once per Vert.x instance, before any endpoint is used. */
    public static void install(Vertx vertx) {
        vertx.eventBus().registerCodec(new ByReference());
    }

    /** A server on the asker's own event loop is preferred, so that a turn never waits for another thread. */
    public Future<R> ask(Vertx vertx, Q request) {
        return vertx.eventBus().<R>request(onThisLoop.get(), request, options).map(Message::body);
    }

    /** Call on a verticle's event loop. */
    public void serve(Vertx vertx, Function<Q, Future<R>> handler) {
        onThisLoop.set(address + "@" + Thread.currentThread().getName());
        listen(vertx, address, handler);
        listen(vertx, onThisLoop.get(), handler);
    }

    private void listen(Vertx vertx, String at, Function<Q, Future<R>> handler) {
        vertx.eventBus()
                .<Q>localConsumer(
                        at,
                        message -> succeededFuture(message.body())
                                .compose(handler) // Inside compose, so that even a throw gets an answer.
                                .onComplete(reply -> message.reply(reply, REPLY), fault -> {
                                    LOG.warn("{} failed: {}", address, fault.toString());
                                    LOG.debug("Cause", fault);
                                    message.fail(500, address + " failed");
                                }));
    }

    private static final class ByReference implements MessageCodec<Object, Object> {
        @Override
        public Object transform(Object record) {
            return record;
        }

        @Override
        public void encodeToWire(Buffer buffer, Object record) {
            throw new UnsupportedOperationException("The bus is local");
        }

        @Override
        public Object decodeFromWire(int position, Buffer buffer) {
            throw new UnsupportedOperationException("The bus is local");
        }

        @Override
        public String name() {
            return CODEC;
        }

        @Override
        public byte systemCodecID() {
            return -1;
        }
    }
}
