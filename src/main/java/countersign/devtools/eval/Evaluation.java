package countersign.devtools.eval;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.devtools.sandbox.Sandbox;
import countersign.infra.config.SetupException;
import countersign.infra.http.Upstream;
import countersign.infra.json.Json;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.client.HttpRequest;
import java.math.BigDecimal;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;

/** Plays scenarios through a gateway's REST API, one at a time, as a customer would. Blocks. */
public final class Evaluation {
    private static final Duration TIMEOUT = Duration.ofMinutes(10);
    private static final int MAX_RESPONSE_BYTES = 8 << 20;

    /** Is told of each turn before it is played, and may find a fault in it that the reply does not show. */
    public interface Observer {
        default void begin(String scenario, int run, int turn, String say) {}

        default Optional<String> fault() {
            return Optional.empty();
        }
    }

    private final Observer observer;
    private final Upstream api;
    private final Upstream admin;
    private int accounts;

    /** The gateway must be new, and its sandbox must have a numbered account for every run. */
    public Evaluation(Vertx vertx, int port, int adminPort, Observer observer) {
        this.observer = observer;
        api = new Upstream(vertx, URI.create("http://127.0.0.1:" + port), TIMEOUT, MAX_RESPONSE_BYTES);
        admin = new Upstream(vertx, URI.create("http://127.0.0.1:" + adminPort), TIMEOUT, MAX_RESPONSE_BYTES);
    }

    public EvalReport run(String model, List<Scenario> scenarios, int times, Runnable afterEachRun) {
        List<ScenarioRun> runs = new ArrayList<>();
        for (Scenario scenario : scenarios) {
            for (int i = 0; i < times; i++) {
                runs.add(play(scenario, i + 1));
                afterEachRun.run();
            }
        }
        String metrics = admin.send(admin.request(HttpMethod.GET, "/metrics"))
                .await()
                .body()
                .toString();
        Map<String, Long> tokens = new LinkedHashMap<>();
        for (String kind : List.of("input", "cache_read", "cache_write", "output")) {
            tokens.put(kind, total(metrics, "model_tokens_total{kind=\"" + kind + "\""));
        }
        return new EvalReport(model, runs, total(metrics, "model_call_seconds_count"), tokens);
    }

    private static long total(String metrics, String series) {
        return metrics.lines()
                .filter(line -> line.startsWith("countersign_" + series))
                .mapToLong(line -> new BigDecimal(line.substring(line.lastIndexOf(' ') + 1)).longValue())
                .sum();
    }

    private ScenarioRun play(Scenario scenario, int run) {
        String email = scenario.livedIn() ? Sandbox.DEMO_EMAIL : "user" + ++accounts + "@example.com";
        String token = post(
                        api.request(HttpMethod.POST, "/api/auth/login"),
                        Map.of("email", email, "password", Sandbox.PASSWORD))
                .path("token")
                .asText();
        Map<String, BigDecimal> expected = scenario.ledger() == null ? positions(token) : scenario.ledger();
        String conversation = UUID.randomUUID().toString();
        List<Duration> times = new ArrayList<>();
        for (Scenario.Step step : scenario.turns()) {
            observer.begin(scenario.name(), run, times.size() + 1, step.say());
            long started = System.nanoTime();
            JsonNode reply = say(token, conversation, step.say());
            times.add(Duration.ofNanos(System.nanoTime() - started));
            Optional<String> fault = observer.fault()
                    .or(() -> reply.has("reply")
                            ? ScenarioChecks.turn(step, reply)
                            : Optional.of("refused: " + reply.path("detail").asText()));
            if (fault.isPresent()) {
                return new ScenarioRun(scenario.name(), "turn " + times.size() + ": " + fault.get(), times);
            }
        }
        return new ScenarioRun(
                scenario.name(),
                ScenarioChecks.ledger(expected, positions(token)).orElse(null),
                times);
    }

    /** An exact command in a conversation of its own, so no model has a part in reading the ledger. */
    private Map<String, BigDecimal> positions(String token) {
        JsonNode reply = say(token, UUID.randomUUID().toString(), "positions");
        JsonNode positions = reply.at("/tools/0/result/positions");
        if (!positions.isArray()) {
            throw new SetupException("The sandbox's ledger could not be read: " + reply);
        }
        Map<String, BigDecimal> values = new TreeMap<>();
        positions.forEach(position -> values.put(
                position.path("name").asText(),
                new BigDecimal(position.path("value").asText())));
        return values;
    }

    private JsonNode say(String token, String conversation, String message) {
        return post(
                api.request(HttpMethod.POST, "/api/v1/assistant/chat").bearerTokenAuthentication(token),
                Map.of("conversationId", conversation, "message", message));
    }

    private JsonNode post(HttpRequest<Buffer> request, Map<String, String> body) {
        return api.sendJson(request, Json.buffer(body)).await().json();
    }
}
