package countersign.testing;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.infra.json.Json;
import io.vertx.core.Vertx;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The invented API that {@code conf/examples/rest} and {@code conf/examples/pay-bill} are bound to. */
public final class FakeBank extends FakeApi {
    /** A bill payment as it arrived. */
    public record Payment(String uri, String key, String body) {}

    public final List<Payment> payments = new CopyOnWriteArrayList<>();
    /** Cleared, it answers 410 for an unused key but lets that key run later. */
    public volatile boolean voidsKeys = true;

    private final Map<String, Long> cents = new HashMap<>();
    private final Map<String, Deque<JsonNode>> movements = new HashMap<>();
    private final Map<String, Answer> byKey = new HashMap<>();

    public FakeBank(Vertx vertx, Clock clock) {
        super(vertx, clock);
    }

    @Override
    public Map<String, String> settings() {
        return Map.of(
                "COUNTERSIGN_CONF_DIR", "conf/examples/rest",
                "COUNTERSIGN_PLATFORM", "",
                "COUNTERSIGN_PLATFORM_URL", url(),
                "COUNTERSIGN_JWT_KEY", JWT_KEY,
                "COUNTERSIGN_JWT_ISSUER", "",
                "COUNTERSIGN_JWT_AUDIENCE", "");
    }

    /** Opens an account, and gives its customer's id. They log in as that id at example.com, with "password". */
    public synchronized String open(long balanceCents) {
        String id = "c" + cents.size();
        cents.put(id, balanceCents);
        movements.put(id, new ArrayDeque<>());
        return id;
    }

    public synchronized BigDecimal balance(String id) {
        return BigDecimal.valueOf(cents.get(id), 2);
    }

    @Override
    protected boolean isWrite(Call call) {
        return call.is("POST", ".*/(movements|payments)");
    }

    @Override
    protected Answer inconclusive() {
        return new Answer(502, "<html>Bad gateway</html>");
    }

    @Override
    protected Answer answer(Call call) {
        if (call.is("POST", "/oauth/token")) {
            Matcher form = Pattern.compile("grant_type=password&username=(c[0-9]+)%40example.com&password=password")
                    .matcher(call.text());
            return form.matches()
                    ? new Answer(
                            200,
                            Map.of(
                                    "access_token",
                                    sign(
                                            Map.of(
                                                    "sub",
                                                    form.group(1),
                                                    "iss",
                                                    "example-bank",
                                                    "aud",
                                                    "example-bank-api"),
                                            Duration.ofDays(1),
                                            false)))
                    : new Answer(400, Map.of("error", "invalid_grant"));
        }
        if (call.is("POST", "/billers/[^/]+/payments")) {
            payments.add(new Payment(call.http().uri(), call.http().getHeader("idempotency-key"), call.text()));
            return call.segment(1).equals("Nobody")
                    ? new Answer(404, Map.of("error", "no_such_biller"))
                    : new Answer(
                            201,
                            Map.of(
                                    "id",
                                    "pay-" + payments.size(),
                                    "billerIban",
                                    "XX00-not-for-customers",
                                    "state",
                                    Map.of("Bouncer", "BOUNCED", "Slowcoach", "QUEUED")
                                            .getOrDefault(call.segment(1), "PAID")));
        }
        if (call.claims() == null
                || !call.segment(1).equals(call.claims().path("sub").asText())) {
            return new Answer(401, "");
        }
        String id = call.segment(1);
        if (call.is("GET", ".*/account")) {
            return new Answer(200, Map.of("balance_cents", cents.get(id), "currency", "EUR"));
        }
        if (call.is("GET", ".*/movements")) {
            long size = Long.parseLong(call.http().getParam("per_page"));
            long end = size * Long.parseLong(call.http().getParam("page", "1"));
            return new Answer(
                    200,
                    Map.of(
                            "has_more",
                            movements.get(id).size() > end,
                            "items",
                            movements.get(id).stream()
                                    .skip(end - size)
                                    .limit(size)
                                    .toList()));
        }
        if (call.is("POST", ".*/keys/[^/]+/close")) {
            Answer closed = new Answer(410, "");
            return voidsKeys
                    ? byKey.computeIfAbsent(call.segment(3), key -> closed)
                    : byKey.getOrDefault(call.segment(3), closed);
        }
        Answer answer = byKey.computeIfAbsent(
                requireNonNull(call.http().getHeader("idempotency-key")), key -> move(id, Json.parse(call.text())));
        return answer.status == 410 ? new Answer(422, Map.of("error", "key_closed")) : answer;
    }

    private Answer move(String id, JsonNode body) {
        long amount = body.path("cents").asLong();
        long after = cents.get(id) + (body.path("kind").asText().equals("deposit") ? amount : -amount);
        if (!body.path("cents").isIntegralNumber() || amount <= 0 || after < 0) {
            return new Answer(422, Map.of("error", after < 0 ? "no_funds" : "invalid"));
        }
        cents.put(id, after);
        JsonNode movement = Json.copy(body)
                .put("id", UUID.randomUUID().toString())
                .put("balance_cents", after)
                .put("currency", "EUR")
                .put("booked_at", clock.instant().toString());
        movements.get(id).addFirst(movement);
        return new Answer(200, movement);
    }
}
