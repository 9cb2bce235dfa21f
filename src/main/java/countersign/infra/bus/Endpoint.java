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

    private final String address;
    private final DeliveryOptions options;

    /** The timeout is a last resort: the deadlines of the work behind the address must be shorter. */
    public Endpoint(String address, Duration timeout) {
        this.address = address;
        options = new DeliveryOptions().setCodecName(CODEC).setSendTimeout(timeout.toMillis());
    }

    /** Call once per Vert.x instance, before any endpoint is used. */
    public static void install(Vertx vertx) {
        vertx.eventBus().registerCodec(new ByReference());
    }

    public Future<R> ask(Vertx vertx, Q request) {
        return vertx.eventBus().<R>request(address, request, options).map(Message::body);
    }

    public void serve(Vertx vertx, Function<Q, Future<R>> handler) {
        vertx.eventBus()
                .<Q>localConsumer(
                        address,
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
