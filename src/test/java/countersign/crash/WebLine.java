package countersign.crash;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.infra.json.Json;
import countersign.testing.Customer;
import io.vertx.core.http.HttpMethod;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;

/** The REST API. A request that gets no answer is sent again. */
final class WebLine implements Line {
    private record Left(Wish wish, Heard preview, String conversation) {}

    private final Fleet fleet;
    private final Servers servers;
    private final Map<String, String> login;
    private final Consumer<Heard> ear;
    private final List<Left> left = new ArrayList<>();
    private String conversation = UUID.randomUUID().toString();

    WebLine(Fleet fleet, Servers servers, Bank.Account account, Consumer<Heard> ear) {
        this.fleet = fleet;
        this.servers = servers;
        this.ear = ear;
        login = account.login();
    }

    @Override
    public String name() {
        return "web";
    }

    @Override
    public void type(String text, boolean twice) {
        post("/chat", Map.of("conversationId", conversation, "message", text), twice);
    }

    @Override
    public void press(Heard preview, boolean yes, boolean twice) {
        press(conversation, preview, yes, twice);
    }

    private void press(String in, Heard preview, boolean yes, boolean twice) {
        post("/confirm", Map.of("conversationId", in, "approved", yes, "confirmationId", preview.yes()), twice);
    }

    private void post(String path, Object body, boolean twice) {
        Fleet.Request request = new Fleet.Request(HttpMethod.POST, Customer.API + path, login, Json.write(body));
        fleet.deliver(twice ? List.of(request, request) : List.of(request)).forEach(answer -> {
            JsonNode reply = Json.parse(answer);
            String id = reply.at("/confirmation/id").textValue();
            ear.accept(new Heard(reply.path("reply").asText(answer), id, id));
        });
    }

    @Override
    public void leave(Wish wish, Heard preview) {
        left.add(new Left(wish, preview, conversation));
        conversation = UUID.randomUUID().toString();
    }

    /** A late outcome must appear in the history. Only if a flush may have wiped that does the customer ask again. */
    @Override
    public void catchUp() {
        left.removeIf(each -> !each.wish().waiting());
        for (Left each : left) {
            String path = Customer.API + "/conversations/" + each.conversation() + "/history";
            String history = fleet.deliver(List.of(new Fleet.Request(HttpMethod.GET, path, login, "")))
                    .get(0);
            Json.parse(history)
                    .path("turns")
                    .valueStream()
                    .filter(turn -> !turn.hasNonNull("message"))
                    .forEach(notice ->
                            ear.accept(new Heard(notice.at("/response/reply").asText(), null, null)));
            if (each.wish().waiting() && servers.flushedSince(each.wish().yesAt())) {
                press(each.conversation(), each.preview(), true, false);
            }
        }
    }
}
