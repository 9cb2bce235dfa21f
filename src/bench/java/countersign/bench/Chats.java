package countersign.bench;

import static io.vertx.core.Future.succeededFuture;

import countersign.infra.config.Settings;
import countersign.testing.Customer;
import countersign.testing.FakeMeta;
import countersign.testing.FakeProvider;
import countersign.testing.FakeProvider.Kind;
import countersign.testing.FakeTelegram;
import countersign.testing.Phone;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.PoolOptions;
import io.vertx.ext.web.client.WebClient;
import io.vertx.ext.web.client.WebClientOptions;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A one-call turn on a chat channel, from the message's arrival at a fake provider to the reply's. */
final class Chats {
    private static final int CHATS = 500;

    private Chats() {}

    static void run(Bench bench) throws Exception {
        Vertx vertx = bench.stage.vertx;
        time(bench, "Telegram", new FakeTelegram(vertx, Clock.systemUTC()));
        time(bench, "WhatsApp (Meta)", new FakeMeta(vertx, Clock.systemUTC()));
    }

    private static void time(Bench bench, String name, FakeProvider provider) throws Exception {
        Map<String, String> settings = new HashMap<>(provider.settings());
        Stream.of("telegram_sends_per_second", "whatsapp_sends_per_second")
                .forEach(key -> settings.put(Settings.variable(key), "10000"));
        settings.put(Settings.variable("chat_sends_per_minute"), "10000");
        try (Child gateway = bench.stage.gateway(settings)) {
            provider.deliverTo(gateway.port());
            List<Phone> phones = IntStream.range(0, CHATS)
                    .mapToObj(i -> provider.phone()
                            .link(new Customer(
                                    gateway.port(), "" + Customers.id(i), Customers.token(i), "c", Map.of())))
                    .toList();
            Map<String, Promise<String>> waiting = new ConcurrentHashMap<>();
            provider.onMessage((peer, message) ->
                    Optional.ofNullable(waiting.remove(peer)).ifPresent(reply -> reply.complete(message.text())));
            WebClient webhooks = WebClient.create(
                    bench.stage.vertx, new WebClientOptions(), new PoolOptions().setHttp1MaxSize(Bench.CONNECTIONS));
            Bench.Work turn = (customers, number) -> {
                int chat = (int) (number % CHATS);
                Promise<String> reply = Promise.promise();
                waiting.put(phones.get(chat).peer, reply);
                deliver(phones.get(chat).compose(Kind.TEXT, Bench.OPEN_QUESTION + number), webhooks, gateway.port())
                        .onFailure(reply::tryFail);
                return reply.future()
                        .timeout(30, TimeUnit.SECONDS)
                        .map(text -> Customers.expect(text, Customers.balanceOf(chat)));
            };
            bench.time(name + ", 64 at once", gateway, Bench.CONNECTIONS, Bench.WARM_SECONDS, Bench.SECONDS, turn);
            bench.time(name + ", one at a time", gateway, 1, 1, Bench.SECONDS / 2, turn);
        }
    }

    private static Future<?> deliver(FakeProvider.Delivery delivery, WebClient webhooks, int port) {
        return delivery instanceof FakeProvider.Webhook hook
                ? webhooks.post(port, "127.0.0.1", hook.path())
                        .putHeader("content-type", hook.contentType())
                        .putHeader(hook.signatureHeader(), hook.signature())
                        .sendBuffer(Buffer.buffer(hook.body()))
                : succeededFuture(delivery.to(port));
    }
}
