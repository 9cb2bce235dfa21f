package countersign.edge.channels.whatsapp;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.edge.channels.provider.Downloads;
import countersign.edge.channels.provider.Provider;
import countersign.edge.channels.provider.Responses;
import countersign.edge.channels.provider.SendFailure;
import countersign.edge.channels.provider.Titles;
import countersign.infra.http.Upstream;
import countersign.infra.json.Json;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.client.HttpRequest;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Sends through Meta's Cloud API. */
public final class MetaProvider implements Provider {
    static final String NAME = "meta";
    private static final int MAX_BUTTONS = 3;
    private static final int MAX_BUTTON_TITLE = 20;
    private static final int MAX_ROW_TITLE = 24;
    private static final int MAX_ROW_DESCRIPTION = 72;
    private static final int WINDOW_CLOSED = 131047;
    private static final int TOO_FAST_TO_ONE = 131056;
    private static final Set<Integer> PASSING = Set.of(4, 80007, 130429, 131000, 131016, TOO_FAST_TO_ONE);

    private final WhatsAppConfig whatsApp;
    private final WhatsAppConfig.Meta config;
    private final Upstream api;
    private final Downloads downloads;

    public MetaProvider(Vertx vertx, WhatsAppConfig whatsApp, int voiceMaxBytes) {
        this.whatsApp = whatsApp;
        config = whatsApp.meta().orElseThrow();
        api = new Upstream(vertx, config.api(), Responses.TIMEOUT, Responses.MAX_BYTES);
        downloads = new Downloads(vertx, config.api(), voiceMaxBytes);
    }

    @Override
    public Traits traits() {
        return whatsApp.traits(NAME, 4096, 1024);
    }

    @Override
    public Future<String> send(String address, String text, List<Button> buttons) {
        if (buttons.isEmpty()) {
            return post(
                    address,
                    "text",
                    Json.object().put("body", Markup.plain(text)).put("preview_url", false));
        }
        ObjectNode interactive = interactive("button", text);
        ArrayNode row = interactive.putObject("action").putArray("buttons");
        buttons.forEach(button -> row.addObject()
                .put("type", "reply")
                .putObject("reply")
                .put("id", button.data())
                .put("title", button.title()));
        return post(address, "interactive", interactive);
    }

    /** Reply buttons if the answers fit on them whole, and otherwise a list, whose rows have room for more. */
    @Override
    public Future<String> ask(String address, String text, List<Button> answers, String listTitle) {
        List<Button> plain = answers.stream()
                .map(answer -> new Button(Markup.plain(answer.title()), answer.data()))
                .toList();
        if (plain.size() <= MAX_BUTTONS
                && Titles.fit(plain, MAX_BUTTON_TITLE)
                        .equals(plain.stream().map(Button::title).toList())) {
            return send(address, text, plain);
        }
        ObjectNode interactive = interactive("list", text);
        ArrayNode rows = interactive
                .putObject("action")
                .put("button", Titles.shorten(listTitle, MAX_BUTTON_TITLE))
                .putArray("sections")
                .addObject()
                .putArray("rows");
        List<String> titles = Titles.fit(plain, MAX_ROW_TITLE);
        for (int place = 0; place < plain.size(); place++) {
            Button answer = plain.get(place);
            ObjectNode row = rows.addObject().put("id", answer.data()).put("title", titles.get(place));
            if (!titles.get(place).endsWith(answer.title())) {
                row.put("description", Titles.shorten(answer.title(), MAX_ROW_DESCRIPTION));
            }
        }
        return post(address, "interactive", interactive);
    }

    private static ObjectNode interactive(String type, String text) {
        ObjectNode interactive = Json.object().put("type", type);
        interactive.putObject("body").put("text", Markup.plain(text));
        return interactive;
    }

    @Override
    public String asSent(String text) {
        return Markup.plain(text);
    }

    @Override
    public Optional<Templated> template(String address, String text) {
        return config.template()
                .flatMap(name -> Markup.templateValue(text).map(value -> {
                    ObjectNode template = Json.object().put("name", name);
                    template.putObject("language").put("code", config.language());
                    template.putArray("components")
                            .addObject()
                            .put("type", "body")
                            .putArray("parameters")
                            .addObject()
                            .put("type", "text")
                            .put("text", value);
                    return new Templated(value, () -> post(address, "template", template));
                }));
    }

    private Future<String> post(String address, String type, JsonNode content) {
        // A business-scoped id has a dot after its country code, and a phone number has none.
        JsonNode message = Json.object()
                .put("messaging_product", "whatsapp")
                .put(address.contains(".") ? "recipient" : "to", address)
                .put("type", type)
                .set(type, content);
        HttpRequest<Buffer> request = api.request(HttpMethod.POST, "/" + config.phoneNumberId() + "/messages")
                .bearerTokenAuthentication(config.accessToken());
        return api.sendJson(request, Json.buffer(message)).compose(response -> {
            JsonNode body = Responses.json(response);
            return response.ok()
                    ? succeededFuture(body.at("/messages/0/id").asText())
                    : failedFuture(
                            failure(response.status(), body.at("/error/code").asInt()));
        });
    }

    static SendFailure failure(int status, int code) {
        return new SendFailure(
                code == WINDOW_CLOSED
                        ? SendFailure.Kind.CLOSED
                        : PASSING.contains(code) ? SendFailure.Kind.PASSING : SendFailure.byStatus(status),
                "HTTP " + status + ", code " + code,
                Duration.ofSeconds(code == TOO_FAST_TO_ONE ? 6 : 0));
    }

    @Override
    public Future<Audio> download(String mediaId) {
        String authorization = "Bearer " + config.accessToken();
        return downloads
                .get(Downloads.parse(config.api() + "/" + URLEncoder.encode(mediaId, UTF_8)), authorization)
                .map(Responses::json)
                .compose(media -> downloads
                        .get(Downloads.parse(media.path("url").asText()), authorization)
                        .map(response -> Downloads.audio(response, Json.text(media, "mime_type"))));
    }

    @Override
    public Optional<String> deepLink(String code) {
        return whatsApp.deepLink(code);
    }
}
