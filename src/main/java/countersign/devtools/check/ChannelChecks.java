package countersign.devtools.check;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.edge.channels.telegram.TelegramConfig;
import countersign.edge.channels.whatsapp.WhatsAppConfig;
import countersign.infra.http.Upstream;
import countersign.infra.json.Json;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpMethod;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;

/** Asks each chat provider that is set up whether it knows our credentials. No message is sent or taken. */
record ChannelChecks(Vertx vertx, CheckReport report) {
    private static final Duration TIMEOUT = Duration.ofSeconds(10);
    private static final int MAX_BYTES = 1 << 20;

    void telegram(Optional<TelegramConfig> configured) {
        configured.ifPresentOrElse(
                config -> report.check("Telegram", () -> {
                    Upstream api = new Upstream(vertx, config.url(), TIMEOUT, MAX_BYTES);
                    Function<String, JsonNode> call = method -> body(
                                    api.sendJson(
                                            api.request(HttpMethod.POST, "/bot" + config.token() + "/" + method),
                                            Json.buffer(Json.EMPTY)),
                                    "TELEGRAM_BOT_TOKEN")
                            .path("result");
                    String name = call.apply("getMe").path("username").asText();
                    if (!call.apply("getWebhookInfo").path("url").asText().isEmpty()) {
                        throw new IllegalStateException(
                                "@" + name + " has a webhook, which stops polling: remove it with deleteWebhook");
                    }
                    return "the bot is @" + name;
                }),
                () -> report.note("Telegram", "off"));
    }

    void whatsApp(WhatsAppConfig config) {
        if (!config.on()) {
            report.note("WhatsApp", "off");
        }
        config.meta()
                .ifPresent(meta -> report.check("WhatsApp", () -> {
                    Upstream api = new Upstream(vertx, meta.api(), TIMEOUT, MAX_BYTES);
                    body(
                            api.send(api.request(HttpMethod.GET, "/" + meta.phoneNumberId())
                                    .bearerTokenAuthentication(meta.accessToken())),
                            "META_ACCESS_TOKEN and COUNTERSIGN_META_PHONE_NUMBER_ID");
                    return "Meta accepts the token for this number; the webhook is not tried";
                }));
        config.twilio()
                .ifPresent(twilio -> report.check("WhatsApp", () -> {
                    Upstream api = new Upstream(vertx, twilio.api(), TIMEOUT, MAX_BYTES);
                    body(
                            api.send(
                                    api.request(HttpMethod.GET, "/2010-04-01/Accounts/" + twilio.accountSid() + ".json")
                                            .basicAuthentication(twilio.accountSid(), twilio.authToken())),
                            "TWILIO_ACCOUNT_SID and TWILIO_AUTH_TOKEN");
                    return "Twilio accepts the account; its webhook must be " + twilio.hook();
                }));
    }

    private static JsonNode body(Future<Upstream.Response> sent, String settings) {
        Upstream.Response response = sent.await();
        if (!response.ok()) {
            throw new IllegalStateException("the provider answered " + response.status() + ": check " + settings);
        }
        return response.json();
    }
}
