package countersign.edge.channels.voice;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.edge.channels.provider.Provider;
import countersign.edge.channels.provider.Responses;
import countersign.infra.config.Settings;
import countersign.infra.http.Upstream;
import countersign.infra.metrics.Metrics;
import countersign.infra.store.RedisLink;
import countersign.planning.model.ModelConfig;
import countersign.planning.model.TokenBudget;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.client.HttpRequest;
import io.vertx.ext.web.multipart.MultipartForm;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns a voice note into text at an OpenAI-compatible endpoint, within the customer's token budget. */
public final class Transcriber {
    private static final Logger LOG = LoggerFactory.getLogger(Transcriber.class);
    // The endpoint goes by the file's name, and refuses .oga and .opus.
    private static final Map<String, String> EXTENSIONS = Map.of(
            "audio/ogg",
            "ogg",
            "audio/opus",
            "ogg",
            "audio/mpeg",
            "mp3",
            "audio/mp4",
            "m4a",
            "audio/wav",
            "wav",
            "audio/webm",
            "webm");
    // A note's duration is the sender's claim, so the charge goes by size: 20 tokens a second at 16 kbit/s.
    private static final int BYTES_PER_TOKEN = 100;
    private static final int LEAST_TOKENS = 100;

    public record Config(URI url, @Nullable String key, String model, Duration timeout, TokenBudget.Limits budget) {
        /** Empty when transcription is off. The model's key is only ever sent to the model's URL. */
        public static Optional<Config> read(Settings settings, Optional<ModelConfig> chatModel) {
            String model = settings.text("transcription_model");
            Duration timeout = settings.duration("transcription_timeout");
            TokenBudget.Limits budget = TokenBudget.Limits.read(settings);
            if (model.equalsIgnoreCase("none")) {
                return Optional.empty();
            }
            if (settings.optional("transcription_url").isPresent()) {
                String key =
                        settings.optionalSecret("COUNTERSIGN_TRANSCRIPTION_KEY").orElse(null);
                return Optional.of(new Config(settings.url("transcription_url", null), key, model, timeout, budget));
            }
            return chatModel
                    .filter(chat -> chat.provider() == ModelConfig.Provider.OPENAI)
                    .map(chat -> new Config(chat.url(), chat.key(), model, timeout, budget));
        }

        @Override
        public String toString() {
            return model;
        }
    }

    private final Config config;
    private final Upstream endpoint;
    private final TokenBudget budget;
    private final Metrics metrics;

    public Transcriber(Vertx vertx, Config config, RedisLink redis, Metrics metrics, Clock clock) {
        this.config = config;
        this.metrics = metrics;
        endpoint = new Upstream(vertx, config.url(), config.timeout(), Responses.MAX_BYTES);
        budget = new TokenBudget(redis, config.budget(), clock);
    }

    /** Empty if the note could not be fetched, afforded or understood. */
    public Future<Optional<String>> listen(String userId, Provider provider, String reference) {
        return succeededFuture(reference)
                .compose(provider::download)
                .compose(audio -> transcribe(userId, audio))
                .map(text ->
                        Optional.of(text.replaceAll("(?U)\\s+", " ").strip()).filter(said -> !said.isEmpty()))
                .otherwise(fault -> {
                    LOG.warn("A voice note was not transcribed: {}", fault.getMessage());
                    return Optional.empty();
                })
                .onSuccess(text -> metrics.count("transcriptions", "outcome", text.isPresent() ? "heard" : "failed"));
    }

    private Future<String> transcribe(String userId, Provider.Audio audio) {
        String type = audio.mediaType().replaceFirst(";.*", "").strip().toLowerCase(Locale.ROOT);
        String extension = EXTENSIONS.get(type);
        if (extension == null) {
            return failedFuture("its format is not supported");
        }
        MultipartForm form = MultipartForm.create()
                .attribute("model", config.model())
                .attribute("response_format", "json")
                .binaryFileUpload("file", "voice." + extension, audio.bytes(), type);
        return budget.reserve(userId, LEAST_TOKENS + audio.bytes().length() / BYTES_PER_TOKEN)
                .compose(reserved -> upload(form).compose(response -> read(response, reserved)));
    }

    private Future<Upstream.Response> upload(MultipartForm form) {
        HttpRequest<Buffer> request = endpoint.request(HttpMethod.POST, "/audio/transcriptions");
        if (config.key() != null) {
            request.bearerTokenAuthentication(config.key());
        }
        return endpoint.await(request.sendMultipartForm(form));
    }

    private Future<String> read(Upstream.Response response, TokenBudget.Reservation reserved) {
        if (!response.ok()) {
            budget.settle(reserved, 0);
            return failedFuture("the endpoint gave HTTP " + response.status());
        }
        JsonNode body = response.json();
        long used = body.at("/usage/total_tokens").asLong();
        if (used > 0) {
            budget.settle(reserved, used);
        }
        return succeededFuture(body.path("text").asText(""));
    }
}
