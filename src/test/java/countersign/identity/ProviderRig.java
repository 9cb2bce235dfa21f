package countersign.identity;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.app.Gateway;
import countersign.infra.json.Json;
import countersign.testing.Customer;
import countersign.testing.FakeMeta;
import countersign.testing.Http;
import countersign.testing.Phone;
import countersign.testing.Rig;
import countersign.testing.Visitor;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.Map;
import java.util.function.Function;

/** Two replicas with WhatsApp on, which with their sandbox take the tokens of an OpenID Connect provider. */
final class ProviderRig implements AutoCloseable {
    final Rig rig;
    final Gateway second;
    final String address;
    FakeMeta meta;

    ProviderRig(int port, Function<Rig, Map<String, String>> provider) {
        address = "http://127.0.0.1:" + port;
        rig = Rig.start(
                first -> {
                    first.settings.keySet().removeIf(name -> name.startsWith("COUNTERSIGN_JWT_"));
                    first.settings.putAll(provider.apply(first));
                },
                starting -> {
                    meta = new FakeMeta(starting.vertx, starting.clock);
                    starting.settings.putAll(meta.settings());
                    starting.set("port", Integer.toString(port))
                            .set("public_url", address)
                            .set("channel_poll_every", "50ms");
                });
        second = rig.set("port", "0").replica();
        meta.deliverTo(port);
    }

    static int freePort() {
        try (ServerSocket socket = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String signInLink(Phone phone) {
        return Visitor.find("(http://\\S+/auth/link/\\w+)", phone.say("hello"));
    }

    static String code(Visitor.Page page) {
        return page.find("<code>(link \\w+)</code>");
    }

    /** What the page does once the browser is back from the provider. */
    JsonNode session(Visitor browser) {
        return Json.parse(browser.post(address + "/api/auth/session", Map.of()).body());
    }

    Customer customer(String id, String token) {
        return new Customer(rig.gateway().port(), id, token, "web", Map.of());
    }

    /** Approves, as the page would, what the link in this chat message is for. */
    static Http.Response approve(Customer customer, String message) {
        return customer.in(Visitor.find("approve=[\\w-]+#([\\w-]+)", message))
                .confirm(Visitor.find("approve=([\\w-]+)", message));
    }

    @Override
    public void close() {
        rig.close();
    }
}
