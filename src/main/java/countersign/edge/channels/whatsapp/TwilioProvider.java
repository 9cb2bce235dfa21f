package countersign.edge.channels.whatsapp;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.edge.channels.provider.Downloads;
import countersign.edge.channels.provider.Incoming;
import countersign.edge.channels.provider.Provider;
import countersign.edge.channels.provider.Responses;
import countersign.edge.channels.provider.SendFailure;
import countersign.infra.http.Upstream;
import countersign.infra.json.Json;
import io.vertx.core.Future;
import io.vertx.core.MultiMap;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.client.HttpRequest;
import java.net.URI;
import java.net.URLEncoder;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Sends through Twilio's REST API. Its buttons need a template, so previews are confirmed by typing. */
public final class TwilioProvider implements Provider {
    static final String NAME = "twilio";
    private static final int MAX_TEXT = 1600;
    private static final int WINDOW_CLOSED = 63016;
    private static final int RATE_LIMITED = 63018;

    private final WhatsAppConfig whatsApp;
    private final WhatsAppConfig.Twilio config;
    private final Upstream api;
    private final Downloads downloads;
    private final String authorization;

    public TwilioProvider(Vertx vertx, WhatsAppConfig whatsApp, int voiceMaxBytes) {
        this.whatsApp = whatsApp;
        config = whatsApp.twilio().orElseThrow();
        api = new Upstream(vertx, config.api(), Responses.TIMEOUT, Responses.MAX_BYTES);
        downloads = new Downloads(vertx, config.api(), voiceMaxBytes);
        authorization = "Basic "
                + Base64.getEncoder().encodeToString((config.accountSid() + ":" + config.authToken()).getBytes(UTF_8));
    }

    /** A chat's address holds both ends, so that a reply comes from the number that was written to. */
    static String address(String ours, String theirs) {
        return ours + " " + theirs;
    }

    @Override
    public Traits traits() {
        return whatsApp.traits(NAME, MAX_TEXT, MAX_TEXT);
    }

    @Override
    public Future<String> send(String address, String text, List<Button> buttons) {
        return post(form(address).add("Body", Markup.plain(text)));
    }

    @Override
    public String asSent(String text) {
        return Markup.plain(text);
    }

    @Override
    public Optional<Templated> template(String address, String text) {
        return config.template()
                .flatMap(sid -> Markup.templateValue(text)
                        .map(value -> new Templated(
                                value,
                                () -> post(form(address)
                                        .add("ContentSid", sid)
                                        .add("ContentVariables", Json.write(Map.of("1", value)))))));
    }

    private MultiMap form(String address) {
        String[] ends = address.split(" ", 2);
        return MultiMap.caseInsensitiveMultiMap()
                .add("From", ends[0])
                .add("To", ends[1])
                .add("StatusCallback", config.hook().toString());
    }

    private Future<String> post(MultiMap form) {
        return api.await(request(HttpMethod.POST, "/Messages.json").sendForm(form))
                .compose(response -> {
                    JsonNode body = Responses.json(response);
                    return response.ok()
                            ? succeededFuture(body.path("sid").asText())
                            : failedFuture(
                                    failure(response.status(), body.path("code").asInt()));
                });
    }

    static SendFailure failure(int status, int code) {
        return new SendFailure(
                code == WINDOW_CLOSED
                        ? SendFailure.Kind.CLOSED
                        : code == RATE_LIMITED ? SendFailure.Kind.PASSING : SendFailure.byStatus(status),
                "HTTP " + status + ", code " + code);
    }

    /** The webhook carries no time, but the message's record does. Without a record, only its arrival is known. */
    @Override
    public Future<Optional<Instant>> sentAt(Incoming message) {
        return api.send(request(HttpMethod.GET, "/Messages/" + URLEncoder.encode(message.id(), UTF_8) + ".json"))
                .compose(response -> SendFailure.byStatus(response.status()) == SendFailure.Kind.PASSING
                        ? failedFuture(failure(response.status(), 0))
                        : succeededFuture(Optional.ofNullable(Json.text(Responses.json(response), "date_created"))
                                .map(date -> DateTimeFormatter.RFC_1123_DATE_TIME.parse(date, Instant::from))));
    }

    private HttpRequest<Buffer> request(HttpMethod method, String path) {
        return api.request(method, "/2010-04-01/Accounts/" + config.accountSid() + path)
                .putHeader("authorization", authorization);
    }

    @Override
    public Future<Audio> download(String mediaUrl) {
        URI url = Downloads.parse(mediaUrl);
        if (!downloads.onApiOrigin(url)) {
            return failedFuture("the media URL is not on COUNTERSIGN_TWILIO_URL");
        }
        return downloads
                .get(url, authorization)
                .compose(response -> {
                    String location = response.headers().get("location");
                    // The hop to Twilio's media host is made without our credentials.
                    return response.status() / 100 == 3 && location != null
                            ? downloads.get(url.resolve(Downloads.parse(location)), null)
                            : succeededFuture(response);
                })
                .map(response -> Downloads.audio(response, response.headers().get("content-type")));
    }

    @Override
    public Optional<String> deepLink(String code) {
        return whatsApp.deepLink(code);
    }
}
