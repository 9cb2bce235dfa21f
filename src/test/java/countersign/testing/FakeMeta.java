package countersign.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.infra.json.Json;
import countersign.platform.Webhook;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Meta's Cloud API, with its limits and its 24-hour window. People are known by business-scoped id alone. */
public final class FakeMeta extends FakeProvider {
    public static final String APP_SECRET = "made-up-secret";
    public static final String ACCESS_TOKEN = "made-up-access-token";
    public static final String VERIFY_TOKEN = "made-up-verify-token";
    public static final String NUMBER_ID = "200";
    public static final String TEMPLATE = "account_notice";

    /** The description of each row of a list that has been sent, by its id. */
    public final Map<String, String> rows = new ConcurrentHashMap<>();

    private final Map<String, Instant> lastHeard = new ConcurrentHashMap<>();

    public FakeMeta(Vertx vertx, Clock clock) {
        super(vertx, clock);
    }

    @Override
    public Map<String, String> settings() {
        return Map.of(
                "COUNTERSIGN_META_URL", url(),
                "COUNTERSIGN_META_PHONE_NUMBER_ID", NUMBER_ID,
                "META_ACCESS_TOKEN", ACCESS_TOKEN,
                "META_APP_SECRET", APP_SECRET,
                "META_VERIFY_TOKEN", VERIFY_TOKEN);
    }

    @Override
    protected String newPeer(long number) {
        return "US.00aB" + number;
    }

    @Override
    public Webhook compose(String peer, Kind kind, String content, Instant sentAt) {
        return hook(message(peer, kind, content, sentAt));
    }

    public ObjectNode message(String peer, Kind kind, String content, Instant sentAt) {
        lastHeard.merge(peer, sentAt, (one, other) -> one.isAfter(other) ? one : other);
        ObjectNode message = Json.object()
                .put("id", "wamid." + nextId())
                .put(peer.contains(".") ? "from_user_id" : "from", peer)
                .put("timestamp", Long.toString(sentAt.getEpochSecond()));
        switch (kind) {
            case TEXT, FORWARD -> message.put("type", "text").putObject("text").put("body", content);
            case BUTTON -> {
                String reply = rows.containsKey(content) ? "list_reply" : "button_reply";
                message.put("type", "interactive")
                        .putObject("interactive")
                        .put("type", reply)
                        .putObject(reply)
                        .put("id", content);
            }
            case VOICE -> message.put("type", "audio").putObject("audio").put("id", record(content));
            case PICTURE -> message.put("type", "image").putObject("image").put("caption", content);
        }
        if (kind == Kind.FORWARD) {
            message.putObject("context").put("forwarded", true);
        }
        return message;
    }

    /** {@code list} is {@code messages} or {@code statuses}. */
    public static Object change(String numberId, String list, Object... items) {
        return Map.of(
                "field", "messages", "value", Map.of("metadata", Map.of("phone_number_id", numberId), list, items));
    }

    public static Object entry(Object... changes) {
        return Map.of("id", "100", "changes", changes);
    }

    public Webhook hook(ObjectNode message) {
        return hook(List.of(entry(change(NUMBER_ID, "messages", message))));
    }

    public Webhook hook(List<Object> entries) {
        String body = Json.write(Map.of("object", "whatsapp_business_account", "entry", entries));
        String signature = "sha256=" + HexFormat.of().formatHex(hmac("HmacSHA256", APP_SECRET, body));
        return new Webhook("/hooks/meta", "application/json", "x-hub-signature-256", signature, body);
    }

    public Delivery status(String messageId, String status, int code) {
        return hook(List.of(entry(change(
                NUMBER_ID,
                "statuses",
                Map.of("id", messageId, "status", status, "errors", List.of(Map.of("code", code)))))));
    }

    public static String error(int code) {
        return Json.write(Map.of("error", Map.of("code", code, "message", "Refused for " + ACCESS_TOKEN)));
    }

    @Override
    protected void handle(HttpServerRequest request, Buffer body) {
        require(("Bearer " + ACCESS_TOKEN).equals(request.getHeader("authorization")), "wrong token");
        if (request.path().startsWith("/media/")) {
            require("hash=a%2Bb".equals(request.query()), "the signed query was changed");
            serveMedia(request);
        } else if (request.method().equals(HttpMethod.GET) && request.path().matches("/v25\\.0/[0-9]+")) {
            String url = url() + request.path().replace("/v25.0/", "/media/") + "?hash=a%2Bb";
            answer(request, 200, Map.of("url", url, "mime_type", "audio/ogg; codecs=opus"));
        } else {
            require(request.path().equals("/v25.0/" + NUMBER_ID + "/messages"), "unknown path");
            send(request, Json.parse(body.getBytes()));
        }
    }

    private void send(HttpServerRequest request, JsonNode call) {
        require(call.path("messaging_product").asText().equals("whatsapp"), "no messaging_product");
        require(call.has("to") != call.has("recipient"), "one of to and recipient is needed");
        String peer = call.path(call.has("to") ? "to" : "recipient").asText();
        require(
                peer.matches(call.has("to") ? "[0-9]+" : "[A-Z]{2}\\.\\w+") && lastHeard.containsKey(peer),
                "unknown person");
        boolean template = call.path("type").asText().equals("template");
        Map<String, String> buttons = new LinkedHashMap<>();
        String text = switch (call.path("type").asText()) {
            case "text" -> within(call.at("/text/body"), 4096);
            case "interactive" -> {
                JsonNode action = call.at("/interactive/action");
                switch (call.at("/interactive/type").asText()) {
                    case "button" -> readButtons(action, buttons);
                    case "list" -> readList(action, buttons);
                    default -> require(false, "unknown kind of interactive message");
                }
                yield within(call.at("/interactive/body/text"), 1024);
            }
            default -> {
                require(
                        template
                                && call.at("/template/name").asText().equals(TEMPLATE)
                                && call.at("/template/language/code").isTextual(),
                        "unknown template");
                yield within(call.at("/template/components/0/parameters/0/text"), 1024);
            }
        };
        require(!template || !text.contains("\n"), "a line break in a parameter");
        require(
                template || lastHeard.get(peer).plus(Duration.ofHours(24)).isAfter(clock.instant()),
                "outside the window");
        accept(
                request,
                peer,
                () -> new Message("wamid." + nextId(), text, buttons, template),
                sent -> Map.of("messages", List.of(Map.of("id", sent.id()))));
    }

    private static void readButtons(JsonNode action, Map<String, String> buttons) {
        action.path("buttons")
                .forEach(button ->
                        add(buttons, within(button.at("/reply/title"), 20), within(button.at("/reply/id"), 256)));
        require(!buttons.isEmpty() && buttons.size() <= 3, "1 to 3 buttons");
    }

    private void readList(JsonNode action, Map<String, String> buttons) {
        within(action.path("button"), 20);
        require(action.path("sections").size() == 1, "several sections would each need a title");
        action.at("/sections/0/rows").forEach(row -> {
            add(buttons, within(row.path("title"), 24), within(row.path("id"), 200));
            rows.put(row.path("id").asText(), row.has("description") ? within(row.path("description"), 72) : "");
        });
        require(!buttons.isEmpty() && buttons.size() <= 10, "1 to 10 rows");
    }

    private static void add(Map<String, String> buttons, String title, String id) {
        require(!buttons.containsKey(title) && !buttons.containsValue(id), "titles and ids must be unique");
        require(!title.matches(".*(?<!\\w)([*_~`])\\S.*\\1.*"), "markup in a title");
        buttons.put(title, id);
    }

    private static String within(JsonNode text, int limit) {
        require(
                !text.asText().isBlank() && text.asText().length() <= limit,
                "text must be 1 to " + limit + " characters");
        require(UTF_8.newEncoder().canEncode(text.asText()), "half a character");
        return text.asText();
    }
}
