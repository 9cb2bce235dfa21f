package countersign.testing;

import static io.vertx.core.Future.succeededFuture;
import static java.nio.charset.StandardCharsets.UTF_8;

import countersign.infra.json.Json;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.http.HttpServerRequest;
import java.security.GeneralSecurityException;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/**
 * A chat service on loopback, for any number of chats. A request that the real one would refuse is refused and kept in
 * {@link #violations}.
 */
public abstract class FakeProvider {
    public enum Kind {
        TEXT,
        BUTTON,
        /** The content is what is said, which {@link FakeTranscriber} reads back from the audio. */
        VOICE,
        FORWARD,
        PICTURE
    }

    /** What the bot sent. {@code buttons} maps titles to data, and is emptied when they are removed. */
    public record Message(String id, String text, Map<String, String> buttons, boolean template) {}

    /** A message that a person has sent and that has not reached the gateway yet. It can arrive any number of times. */
    public interface Delivery {
        /** Gives the webhook's status. Telegram, which is polled, gives 200 and ignores the port. */
        int to(int port);
    }

    /** A signed POST, for those who would deliver it themselves. */
    public record Webhook(String path, String contentType, String signatureHeader, String signature, String body)
            implements Delivery {
        @Override
        public int to(int port) {
            return Http.send("POST", port, path, body, "content-type", contentType, signatureHeader, signature)
                    .code();
        }
    }

    private record Refusal(int status, String body) {}

    protected final Vertx vertx;
    protected final Clock clock;
    private final int port;
    private final Map<String, List<Message>> chats = new ConcurrentHashMap<>();
    private final Map<String, Queue<Refusal>> refusals = new ConcurrentHashMap<>();
    private final Map<String, Promise<Void>> holds = new ConcurrentHashMap<>();
    private final Map<String, AtomicInteger> tries = new ConcurrentHashMap<>();
    private final Map<String, Buffer> media = new ConcurrentHashMap<>();
    private final Queue<String> violations = new ConcurrentLinkedQueue<>();
    private final AtomicLong ids = new AtomicLong();
    private final AtomicInteger missingMedia = new AtomicInteger();
    private volatile int gatewayPort;
    private volatile BiConsumer<String, Message> listener = (peer, message) -> {};

    protected FakeProvider(Vertx vertx, Clock clock) {
        this.vertx = vertx;
        this.clock = clock;
        port = vertx.createHttpServer(new HttpServerOptions().setAcceptBacklog(8192))
                .requestHandler(request -> request.body().onSuccess(body -> serve(request, body)))
                .listen(0, "127.0.0.1")
                .await()
                .actualPort();
    }

    /** The environment that points a gateway at this fake, with made-up credentials. */
    public abstract Map<String, String> settings();

    /** The person sends something at {@code sentAt}. */
    public abstract Delivery compose(String peer, Kind kind, String content, Instant sentAt);

    protected abstract String newPeer(long number);

    protected abstract void handle(HttpServerRequest request, Buffer body);

    private void serve(HttpServerRequest request, Buffer body) {
        try {
            handle(request, body);
        } catch (RuntimeException e) {
            violations.add(request.path() + ": " + e);
            answer(request, 400, "{}");
        }
    }

    protected static void require(boolean rule, String broken) {
        if (!rule) {
            throw new IllegalArgumentException(broken);
        }
    }

    protected static Future<Void> answer(HttpServerRequest request, int status, Object body) {
        return request.response().closed()
                ? succeededFuture()
                : request.response()
                        .setStatusCode(status)
                        .putHeader("content-type", "application/json")
                        .end(body instanceof String text ? text : Json.write(body));
    }

    /** Takes a well-formed send, unless a hold or a refusal is waiting for it. */
    protected void accept(
            HttpServerRequest request, String peer, Supplier<Message> numbered, Function<Message, Object> result) {
        tries.computeIfAbsent(peer, key -> new AtomicInteger()).incrementAndGet();
        Promise<Void> hold = holds.get(peer);
        (hold == null ? Future.<Void>succeededFuture() : hold.future()).onComplete(released -> {
            Refusal refusal = refusals.getOrDefault(peer, new ArrayDeque<>()).poll();
            if (refusal != null) {
                answer(request, refusal.status(), refusal.body());
                return;
            }
            Message message = numbered.get();
            answer(request, 200, result.apply(message)).onComplete(written -> {
                received(peer).add(message);
                listener.accept(peer, message);
            });
        });
    }

    /** Stores a voice note, and gives its id. */
    protected String record(String speech) {
        String id = Long.toString(nextId());
        media.put(id, Buffer.buffer(FakeTranscriber.HEADER + speech));
        return id;
    }

    protected void serveMedia(HttpServerRequest request) {
        Buffer audio = media.get(request.path().replaceAll(".*/|\\.oga$", ""));
        require(audio != null, "no such media");
        if (missingMedia.getAndUpdate(left -> Math.max(0, left - 1)) > 0) {
            answer(request, 404, "{}");
        } else {
            request.response().putHeader("content-type", "audio/ogg").end(audio);
        }
    }

    protected long nextId() {
        return ids.incrementAndGet();
    }

    public String url() {
        return "http://127.0.0.1:" + port;
    }

    /** Called on the event loop with the chat and each message that the bot sends to it. */
    public void onMessage(BiConsumer<String, Message> each) {
        listener = each;
    }

    /** Where webhooks go. */
    public void deliverTo(int gateway) {
        gatewayPort = gateway;
    }

    public int deliver(Delivery delivery) {
        return delivery.to(gatewayPort);
    }

    /** A person whom no test has met. */
    public Phone phone() {
        return new Phone(this, newPeer(nextId()));
    }

    /** All that the bot has sent to a chat. */
    public List<Message> received(String peer) {
        return chats.computeIfAbsent(peer, key -> new CopyOnWriteArrayList<>());
    }

    /** Sends to this chat so far, the refused and the held included. */
    public int tries(String peer) {
        return tries.getOrDefault(peer, new AtomicInteger()).get();
    }

    public void refuseNext(String peer, int status, String body) {
        refusals.computeIfAbsent(peer, key -> new ConcurrentLinkedQueue<>()).add(new Refusal(status, body));
    }

    /** Leaves sends to this chat unanswered and unseen until {@link #release}. */
    public void hold(String peer) {
        holds.put(peer, Promise.promise());
    }

    public void release(String peer) {
        holds.remove(peer).complete();
    }

    /** The next downloads get a 404, as fresh media can. */
    public void hideMedia(int times) {
        missingMedia.set(times);
    }

    public List<String> violations() {
        return List.copyOf(violations);
    }

    protected void violation(String what) {
        violations.add(what);
    }

    protected static byte[] hmac(String algorithm, String key, String signed) {
        try {
            Mac mac = Mac.getInstance(algorithm);
            mac.init(new SecretKeySpec(key.getBytes(UTF_8), algorithm));
            return mac.doFinal(signed.getBytes(UTF_8));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public String toString() {
        return getClass().getSimpleName();
    }
}
