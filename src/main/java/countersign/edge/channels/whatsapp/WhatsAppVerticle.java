package countersign.edge.channels.whatsapp;

import static io.vertx.core.Future.succeededFuture;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import countersign.edge.channels.provider.Intake;
import countersign.infra.bus.Endpoint;
import countersign.infra.json.Json;
import countersign.infra.json.WireName;
import countersign.infra.metrics.Metrics;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.vertx.core.Future;
import io.vertx.core.VerticleBase;
import io.vertx.core.buffer.Buffer;
import java.time.DateTimeException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Checks each webhook's signature before anything else, and answers only once what it carries is stored. */
public final class WhatsAppVerticle extends VerticleBase {
    private static final Duration TIMEOUT = Duration.ofSeconds(35);
    private static final int MAX_FIELDS = 1024;
    private static final Pattern ALGORITHM = Pattern.compile("\\balgorithm *= *([^, ]+)");
    private static final Map<String, String> ALGORITHMS = Map.of("HMAC_SHA1", "HmacSHA1", "HMAC_SHA256", "HmacSHA256");

    static final Endpoint<Hook, Verdict> META = new Endpoint<>("whatsapp.meta", TIMEOUT);
    static final Endpoint<Hook, Verdict> TWILIO = new Endpoint<>("whatsapp.twilio", TIMEOUT);

    /** A request as it came. Twilio's signature also covers the {@code query}, and its {@code settings} name the algorithm. */
    record Hook(
            Buffer body,
            @Nullable String signature,
            @Nullable String query,
            @Nullable String settings) {}

    enum Verdict implements WireName {
        STORED,
        FORGED,
        MALFORMED
    }

    private final WhatsAppConfig config;
    private final Metrics metrics;

    public WhatsAppVerticle(WhatsAppConfig config, Metrics metrics) {
        this.config = config;
        this.metrics = metrics;
    }

    @Override
    public Future<?> start() {
        config.meta().ifPresent(meta -> META.serve(vertx, hook -> counted(MetaProvider.NAME, fromMeta(meta, hook))));
        config.twilio()
                .ifPresent(twilio ->
                        TWILIO.serve(vertx, hook -> counted(TwilioProvider.NAME, fromTwilio(twilio, hook))));
        return succeededFuture();
    }

    private Future<Verdict> fromMeta(WhatsAppConfig.Meta meta, Hook hook) {
        byte[] body = hook.body().getBytes();
        if (!WebhookSignatures.fromMeta(meta.appSecret(), body, hook.signature())) {
            return succeededFuture(Verdict.FORGED);
        }
        try {
            return store(MetaPayload.read(Json.parse(body), meta.phoneNumberId()));
        } catch (Json.Malformed | DateTimeException e) {
            return succeededFuture(Verdict.MALFORMED);
        }
    }

    private Future<Verdict> fromTwilio(WhatsAppConfig.Twilio twilio, Hook hook) {
        Map<String, List<String>> form;
        try {
            // The signature needs the names in their own case, which Vert.x's form attributes do not keep apart.
            form = new QueryStringDecoder(hook.body().toString(UTF_8), UTF_8, false, MAX_FIELDS, true).parameters();
        } catch (IllegalArgumentException e) {
            return succeededFuture(Verdict.FORGED);
        }
        String settings = requireNonNullElse(hook.settings(), "");
        Optional<String> key = settings.isEmpty() ? Optional.of(twilio.authToken()) : twilio.sharedKey();
        Matcher named = ALGORITHM.matcher(settings);
        String algorithm = ALGORITHMS.get(named.find() ? named.group(1).toUpperCase(Locale.ROOT) : "HMAC_SHA1");
        return key.isPresent()
                        && algorithm != null
                        && WebhookSignatures.fromTwilio(
                                algorithm, key.get(), twilio.hook(), hook.query(), form, hook.signature())
                ? store(new TwilioPayload(form).read(twilio.accountSid()))
                : succeededFuture(Verdict.FORGED);
    }

    private Future<Verdict> store(Intake.Batch batch) {
        return batch.messages().isEmpty() && batch.bounces().isEmpty()
                ? succeededFuture(Verdict.STORED)
                : Intake.STORE.ask(vertx, batch).map(Verdict.STORED);
    }

    private Future<Verdict> counted(String provider, Future<Verdict> verdict) {
        return verdict.onSuccess(given -> metrics.count("webhooks", "provider", provider, "outcome", given.wire()));
    }
}
