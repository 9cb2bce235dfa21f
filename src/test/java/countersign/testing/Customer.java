package countersign.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.NullNode;
import countersign.devtools.sandbox.Sandbox;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;

/** A logged-in customer in one conversation, on one gateway. {@code fields} go into every request. */
public record Customer(int port, String id, String token, String conversation, Map<String, Object> fields) {
    public static final String API = "/api/v1/assistant";

    public static Customer login(int port, String id, String email) {
        Http.Response login =
                Http.send("POST", port, "/api/auth/login", Map.of("email", email, "password", "password"));
        assertThat(login.code()).as(login.body()).isEqualTo(200);
        return new Customer(port, id, login.at("/token"), UUID.randomUUID().toString(), Map.of());
    }

    public Customer in(String otherConversation) {
        return new Customer(port, id, token, otherConversation, fields);
    }

    public Customer on(int otherPort) {
        return new Customer(otherPort, id, token, conversation, fields);
    }

    public Customer with(String field, Object value) {
        Map<String, Object> more = new HashMap<>(fields);
        more.put(field, value);
        return new Customer(port, id, token, conversation, more);
    }

    /** With this preview on screen, or none. */
    public Customer seeing(String confirmationId) {
        return with("seenConfirmationId", confirmationId == null ? NullNode.instance : confirmationId);
    }

    /** The same customer and conversation, under another login. */
    public Customer onAnotherDevice() {
        return login(
                        port,
                        id,
                        id.equals("7") ? Sandbox.DEMO_EMAIL : "user" + (Integer.parseInt(id) - 1000) + "@example.com")
                .in(conversation);
    }

    public Http.Response decline(String confirmationId) {
        return with("approved", false).with("confirmationId", confirmationId).post("/confirm");
    }

    public Http.Response say(String message) {
        return with("message", message).post("/chat");
    }

    public Http.Response confirm(String confirmationId) {
        return with("approved", true).with("confirmationId", confirmationId).post("/confirm");
    }

    public Http.Response answer(boolean approved) {
        return with("approved", approved).post("/confirm");
    }

    public Http.Response history() {
        return get("/conversations/" + conversation + "/history");
    }

    public Http.Response get(String path) {
        return Http.send("GET", port, API + path, null, "authorization", "Bearer " + token);
    }

    public Http.Response post(String path) {
        return Http.send(
                "POST",
                port,
                API + path,
                with("conversationId", conversation).fields,
                "authorization",
                "Bearer " + token);
    }
}
