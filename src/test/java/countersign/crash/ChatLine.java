package countersign.crash;

import countersign.infra.json.Json;
import countersign.testing.Customer;
import countersign.testing.FakeProvider;
import io.vertx.core.http.HttpMethod;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** A linked Telegram or WhatsApp chat, whose service delivers some messages twice. */
final class ChatLine implements Line {
    private static final int REDELIVER_EVERY = 7;

    private final String name;
    private final FakeProvider service;
    private final Fleet fleet;
    private final String peer;
    private final Consumer<Heard> ear;
    private int sent;
    private int read;

    ChatLine(String name, FakeProvider service, Fleet fleet, Bank.Account account, Consumer<Heard> ear) {
        this.name = name;
        this.service = service;
        this.fleet = fleet;
        this.ear = ear;
        peer = service.phone().peer;
        String code = fleet.deliver(
                        List.of(new Fleet.Request(HttpMethod.POST, Customer.API + "/links", account.login(), "{}")))
                .get(0);
        type("link " + Json.parse(code).required("code").asText(), false);
        Steps.await("a link", () -> !service.received(peer).isEmpty());
        if (!service.received(peer).get(0).text().contains("is linked")) {
            throw new IllegalStateException(service.received(peer).get(0).text());
        }
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public void type(String text, boolean twice) {
        send(FakeProvider.Kind.TEXT, text, twice);
    }

    @Override
    public void press(Heard preview, boolean yes, boolean twice) {
        send(FakeProvider.Kind.BUTTON, yes ? preview.yes() : preview.no(), twice);
    }

    private void send(FakeProvider.Kind kind, String content, boolean twice) {
        for (int tap = 0; tap < (twice ? 2 : 1); tap++) {
            FakeProvider.Delivery message = service.compose(peer, kind, content, Instant.now());
            fleet.deliver(message);
            if (++sent % REDELIVER_EVERY == 0) {
                fleet.deliver(message);
            }
        }
    }

    @Override
    public void listen() {
        for (List<FakeProvider.Message> all = service.received(peer); read < all.size(); read++) {
            FakeProvider.Message message = all.get(read);
            Map<String, String> buttons = new HashMap<>(message.buttons());
            ear.accept(new Heard(message.text(), buttons.get("Confirm"), buttons.get("Cancel")));
        }
    }
}
