package countersign.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.infra.crypto.Digests;
import countersign.infra.crypto.Randomness;
import countersign.infra.json.Json;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.vertx.core.Vertx;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;

/**
 * The invented bank that {@code conf/examples/neobank} is bound to. It counts in minor units, pays only against a
 * quote, settles when a test says so, and refuses any field that it does not know.
 */
public final class FakeNeobank extends FakeApi {
    public static final String WEBHOOK_SECRET = "made-up-webhook-secret-of-the-neobank";
    private static final String CLIENT_SECRET = "made-up-client-secret";

    /** An answer as it was given to a key, and the request that it was given to. */
    private record Keyed(String request, Answer answer, JsonNode payment) {}

    /** Yen for a euro. */
    public volatile BigDecimal yenRate = new BigDecimal("160.25");

    public volatile Duration quoteLife = Duration.ofSeconds(30);
    public volatile Duration tokenLife = Duration.ofDays(30);
    /** While set, a payment's status cannot be asked for, so only an event can tell it. */
    public volatile boolean statusIsDown;
    /** While set, the gateway's client secret is refused. */
    public volatile boolean clientIsBlocked;

    private final Map<String, NeobankCustomer> customers = new HashMap<>();
    private final Map<String, String> refreshTokens = new HashMap<>();
    private final Map<String, Keyed> byKey = new HashMap<>();
    private final Queue<String> malformed = new ConcurrentLinkedQueue<>();

    public FakeNeobank(Vertx vertx, Clock clock) {
        super(vertx, clock);
    }

    @Override
    public Map<String, String> settings() {
        return Map.of(
                "COUNTERSIGN_CONF_DIR",
                "conf/examples/neobank",
                "COUNTERSIGN_PLATFORM",
                "",
                "COUNTERSIGN_PLATFORM_URL",
                url(),
                "COUNTERSIGN_PLATFORM_KEY",
                CLIENT_SECRET,
                "COUNTERSIGN_PLATFORM_WEBHOOK_SECRET",
                WEBHOOK_SECRET,
                "COUNTERSIGN_JWT_KEY",
                JWT_KEY,
                "COUNTERSIGN_JWT_ISSUER",
                "",
                "COUNTERSIGN_JWT_AUDIENCE",
                "");
    }

    /** They log in as their id at example.com, with "password". */
    public synchronized NeobankCustomer open() {
        NeobankCustomer customer = new NeobankCustomer("cus" + customers.size(), clock);
        customers.put(customer.id, customer);
        return customer;
    }

    /** The requests that broke the API's rules. A right binding sends none. */
    public List<String> malformed() {
        return List.copyOf(malformed);
    }

    /** Moves a payment on, and gives the event that says so. The test decides whether and when that is delivered. */
    public synchronized String advance(NeobankCustomer customer, ObjectNode payment, String status, String reasonCode) {
        customer.advance(payment, status, reasonCode);
        return Json.write(Map.of(
                "event_id", Randomness.hex(8),
                "type", "payment.status_changed",
                "data", Json.copy(payment).retain("payment_id", "idempotency_key", "status", "reason_code")));
    }

    public String signature(String event, String secret, Duration age) {
        long time = clock.instant().minus(age).getEpochSecond();
        byte[] mac = Digests.hmac(secret.getBytes(UTF_8)).doFinal((time + "." + event).getBytes(UTF_8));
        return "t=" + time + ",v1=" + HexFormat.of().formatHex(mac);
    }

    @Override
    protected boolean isWrite(Call call) {
        return !call.is("GET", ".*") && !call.is("POST", "/oauth/.*|/v2/(quotes|payee-checks|.*/validate|requests/.*)");
    }

    @Override
    protected Answer inconclusive() {
        return new Answer(504, "<html>Gateway timeout</html>");
    }

    @Override
    protected Answer answer(Call call) {
        if (call.is("POST", "/oauth/(token|revoke)")) {
            return oauth(call);
        }
        if (call.claims() == null) {
            return error(401, "INVALID_TOKEN");
        }
        NeobankCustomer customer = customers.get(call.claims().path("sub").asText());
        try {
            if (call.is("POST", "/v2/requests/[^/]+/close")) {
                return replay(byKey.computeIfAbsent(
                        customer.id + call.segment(2), key -> new Keyed(null, error(410, "REQUEST_CLOSED"), null)));
            }
            NeobankRoutes routes = new NeobankRoutes(this, customer, call, clock);
            return isWrite(call) ? once(customer, call, routes) : routes.answer();
        } catch (IllegalArgumentException e) {
            malformed.add(call.http().method() + " " + call.http().uri() + ": " + e.getMessage());
            return error(400, "MALFORMED");
        }
    }

    private Answer once(NeobankCustomer customer, Call call, NeobankRoutes routes) {
        String key = call.http().getHeader("idempotency-key");
        NeobankRoutes.require(key != null && key.length() <= 40, "an Idempotency-Key of at most 40 characters");
        String request = call.http().method() + call.http().uri() + call.text();
        Keyed first = byKey.computeIfAbsent(customer.id + key, unused -> {
            try {
                Answer answer = routes.answer();
                return new Keyed(request, answer, call.is("POST", "/v2/payments") ? customer.lastPayment() : null);
            } catch (Answer refused) {
                return new Keyed(request, refused, null);
            }
        });
        NeobankRoutes.require(first.request() == null || first.request().equals(request), "a key of its own");
        return replay(first);
    }

    private static Answer replay(Keyed first) {
        return first.payment() == null ? first.answer() : new Answer(201, first.payment());
    }

    private Answer oauth(Call call) {
        Map<String, List<String>> fields = new QueryStringDecoder(call.text(), false).parameters();
        Function<String, String> form =
                name -> fields.getOrDefault(name, List.of("")).get(0);
        if (clientIsBlocked || !form.apply("client_secret").equals(CLIENT_SECRET)) {
            return new Answer(401, Map.of("error", "invalid_client"));
        }
        if (call.segment(1).equals("revoke")) {
            refreshTokens.remove(form.apply("token"));
            return new Answer(200, "");
        }
        String id = form.apply("grant_type").equals("refresh_token")
                ? refreshTokens.remove(form.apply("refresh_token"))
                : form.apply("password").equals("password")
                        ? form.apply("username").replace("@example.com", "")
                        : null;
        if (!customers.containsKey(id)) {
            return new Answer(400, Map.of("error", "invalid_grant"));
        }
        String refreshToken = Randomness.hex(16);
        refreshTokens.put(refreshToken, id);
        Map<String, Object> claims =
                Map.of("sub", id, "iss", "neobank", "aud", "neobank-api", "jti", Randomness.hex(8));
        return new Answer(
                200,
                Map.of(
                        "access_token", sign(claims, tokenLife, false),
                        "refresh_token", refreshToken,
                        "expires_in", tokenLife.toSeconds()));
    }

    static Answer error(int status, String code) {
        return error(status, code, Json.object());
    }

    static Answer error(int status, String code, ObjectNode details) {
        return new Answer(status, Map.of("error", details.put("code", code).put("message", "For developers only")));
    }
}
