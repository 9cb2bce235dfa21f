package countersign.devtools.eval;

import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.devtools.eval.Recording.Answer;
import countersign.devtools.eval.Recording.Place;
import countersign.infra.http.Upstream;
import countersign.infra.json.Json;
import countersign.planning.model.ModelConfig;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Stands on loopback where the gateway expects its model, and either records the model's answers or gives recorded
 * ones. Scenarios are played one turn at a time, so each call belongs to the turn that was last begun.
 */
public final class ModelRelay implements Evaluation.Observer {
    private static final int MAX_RESPONSE_BYTES = 1 << 20;
    private static final int BAD_GATEWAY = 502;
    private static final Set<String> OF_ONE_HOP =
            Set.of("host", "connection", "content-length", "transfer-encoding", "accept-encoding");

    private final Recording given;
    private final @Nullable Upstream model;
    private final List<Answer> heard = new ArrayList<>();
    private int port;
    private Place place = new Place("", 0, 0, "");
    private int round;
    private @Nullable String fault;

    private ModelRelay(Recording given, @Nullable Upstream model) {
        this.given = given;
        this.model = model;
    }

    /** The key comes with each of the gateway's requests, so nothing else on this machine can spend it. Blocks. */
    public static ModelRelay recording(Vertx vertx, ModelConfig config) {
        return new ModelRelay(
                        new Recording(config.provider().wire(), config.name(), List.of()),
                        new Upstream(vertx, config.url(), config.timeout(), MAX_RESPONSE_BYTES))
                .listening(vertx);
    }

    /** Blocks. */
    public static ModelRelay replaying(Vertx vertx, Recording recording) {
        return new ModelRelay(recording, null).listening(vertx);
    }

    /** The gateway's {@code environment}, changed so that it calls this relay. */
    public Map<String, String> routed(Map<String, String> environment) {
        Map<String, String> routed = new HashMap<>(environment);
        if (model == null) {
            routed.keySet().removeAll(ModelConfig.Provider.keyVariables());
            routed.keySet().removeIf(name -> name.startsWith("COUNTERSIGN_MODEL_"));
            // One scenario's missing answers must not keep the model from the next.
            routed.put("COUNTERSIGN_MODEL_BREAKER_FAILURES", "1000");
        }
        routed.put("COUNTERSIGN_MODEL_PROVIDER", given.provider());
        routed.put("COUNTERSIGN_MODEL_NAME", given.model());
        routed.put("COUNTERSIGN_MODEL_URL", "http://127.0.0.1:" + port);
        return routed;
    }

    public synchronized Recording recorded() {
        return new Recording(given.provider(), given.model(), List.copyOf(heard));
    }

    @Override
    public synchronized void begin(String scenario, int run, int turn, String say) {
        place = new Place(scenario, run, turn, say);
        round = 0;
        fault = null;
    }

    @Override
    public synchronized Optional<String> fault() {
        return Optional.ofNullable(fault);
    }

    private ModelRelay listening(Vertx vertx) {
        port = vertx.createHttpServer()
                .requestHandler(request -> request.body()
                        .compose(body -> answer(request, body))
                        .onSuccess(answer -> request.response()
                                .setStatusCode(answer.status())
                                .putHeader("content-type", "application/json")
                                .end(answer.body() == null ? Buffer.buffer() : Json.buffer(answer.body()))))
                .listen(0, "127.0.0.1")
                .await()
                .actualPort();
        return this;
    }

    private synchronized Future<Answer> answer(HttpServerRequest request, Buffer body) {
        Place asked = place;
        int number = ++round;
        if (model == null) {
            return succeededFuture(replayed());
        }
        var onward = model.request(HttpMethod.POST, request.path());
        request.headers().forEach((name, value) -> {
            if (!OF_ONE_HOP.contains(name.toLowerCase(Locale.ROOT))) {
                onward.putHeader(name, value);
            }
        });
        return model.sendJson(onward, body)
                .map(response -> answer(asked, number, response.status(), response.ok() ? response.json() : null))
                .otherwise(unanswered -> answer(asked, number, BAD_GATEWAY, null))
                .map(this::kept);
    }

    private synchronized Answer kept(Answer answer) {
        heard.add(answer);
        return answer;
    }

    private Answer replayed() {
        Optional<Answer> found =
                given.at(place).stream().filter(each -> each.round() == round).findFirst();
        if (found.isPresent() && place.say().equals(found.get().say())) {
            return found.get();
        }
        if (fault == null) {
            fault = "model call " + round + " was not recorded"
                    + found.map(other -> " for this message, but for \"" + other.say() + "\"")
                            .orElse("")
                    + ". Record the scenario again";
        }
        return answer(place, round, BAD_GATEWAY, null);
    }

    private static Answer answer(Place place, int round, int status, @Nullable JsonNode body) {
        return new Answer(place.scenario(), place.run(), place.turn(), place.say(), round, status, body);
    }
}
