package countersign.crash;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import countersign.testing.FakeProvider;
import countersign.testing.Program;
import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientOptions;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.PoolOptions;
import io.vertx.core.http.RequestOptions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.IntStream;

/** Two gateway processes, and the load balancer in front of them. */
final class Fleet implements AutoCloseable {
    record Request(HttpMethod method, String path, Map<String, String> headers, String body) {}

    private static final int RETRY_MS = 250;
    private static final int ATTEMPTS = 600;

    private final AtomicReferenceArray<Program> gateways = new AtomicReferenceArray<>(2);
    private final AtomicInteger turn = new AtomicInteger();
    private final Vertx vertx;
    private final Context context;
    private final HttpClient client;
    private final Map<String, String> settings;
    private final Path folder;
    private final List<String> jvm = new ArrayList<>(Program.QUICK_JVM);
    private int kills;

    /** {@code settings} is read at each start. */
    Fleet(Vertx vertx, Map<String, String> settings, String classPath, Path folder) {
        this.vertx = vertx;
        this.settings = settings;
        this.folder = folder;
        context = vertx.getOrCreateContext();
        client = vertx.createHttpClient(
                new HttpClientOptions().setKeepAliveTimeout(4), new PoolOptions().setHttp1MaxSize(2000));
        jvm.addAll(List.of(
                "-Xmn24m",
                "-XX:+UseTransparentHugePages",
                "-XX:-UsePerfData",
                "-XX:+IgnoreUnrecognizedVMOptions",
                "-Xlog:disable",
                "-cp",
                classPath));
    }

    /** With {@code archive}, call {@link #archiveClasses} once it has done some work. That needs jars. */
    void startFirst(boolean archive) throws IOException {
        if (archive) {
            jvm.add("-XX:ArchiveClassesAtExit=" + folder.resolve("gateway.jsa"));
        }
        start(0);
    }

    /** Stops the first gateway, which saves its loaded classes for quicker starts. */
    void archiveClasses() {
        gateways.getAndSet(0, null).close();
        jvm.replaceAll(option -> option.replace("ArchiveClassesAtExit", "SharedArchiveFile"));
    }

    /** Does nothing if that one is running. */
    void start(int which) throws IOException {
        if (gateways.get(which) == null) {
            gateways.set(which, Program.start(jvm, settings, folder.resolve("gateway" + which + ".log"), "serve"));
        }
    }

    void kill(int which) {
        Program victim = gateways.getAndSet(which, null);
        if (!victim.process().isAlive()) {
            throw new IllegalStateException("Gateway " + which + " had died by itself");
        }
        victim.kill();
        kills++;
    }

    int kills() {
        return kills;
    }

    int adminPort() {
        return gateways.get(0).adminPort();
    }

    /** Sends all at once, to the gateways in turn, each until it gets an answer that is not "try later". */
    List<String> deliver(List<Request> requests) {
        int first = turn.getAndIncrement();
        Promise<List<String>> answers = Promise.promise();
        context.runOnContext(start -> Future.all(IntStream.range(0, requests.size())
                        .mapToObj(i -> send(requests.get(i), first + i, 1))
                        .toList())
                .<List<String>>map(all -> all.list())
                .onComplete(answers));
        return answers.future().await();
    }

    /** Sends until a gateway answers, and does not wait for that. */
    void post(Request request) {
        context.runOnContext(start -> send(request, turn.getAndIncrement(), 1));
    }

    /** Redelivers a chat service's message until a gateway acknowledges it. */
    void deliver(FakeProvider.Delivery delivery) {
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            Program gateway = running(turn.getAndIncrement());
            try {
                if (gateway != null && delivery.to(gateway.port()) == 200) {
                    return;
                }
            } catch (UncheckedIOException killed) {
                // The service sees a broken connection, and tries again.
            }
            vertx.timer(RETRY_MS).await();
        }
        throw new IllegalStateException("No gateway took a webhook");
    }

    /** Null while both are down. */
    private Program running(int which) {
        int first = which & 1;
        Program preferred = gateways.get(first);
        return preferred != null ? preferred : gateways.get(1 - first);
    }

    private Future<String> send(Request request, int which, int attempt) {
        Program gateway = running(which);
        Future<String> answer = gateway == null ? failedFuture("no gateway is up") : send(request, gateway);
        return answer.recover(fault -> attempt == ATTEMPTS
                ? failedFuture(fault)
                : vertx.timer(RETRY_MS).compose(paused -> send(request, which + 1, attempt + 1)));
    }

    private Future<String> send(Request request, Program gateway) {
        RequestOptions options = new RequestOptions()
                .setMethod(request.method())
                .setHost("127.0.0.1")
                .setPort(gateway.port())
                .setURI(request.path())
                .setIdleTimeout(120_000)
                .putHeader("content-type", "application/json");
        request.headers().forEach(options::putHeader);
        return client.request(options)
                .compose(out -> out.send(request.body())
                        .compose(response -> response.body()
                                .compose(body -> response.statusCode() >= 500 || response.statusCode() == 429
                                        ? failedFuture(response.statusCode() + " " + body)
                                        : succeededFuture(body.toString()))));
    }

    @Override
    public void close() {
        IntStream.range(0, 2).mapToObj(gateways::get).filter(Objects::nonNull).forEach(Program::kill);
    }
}
