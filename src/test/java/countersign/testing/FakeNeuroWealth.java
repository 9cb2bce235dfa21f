package countersign.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.infra.crypto.Randomness;
import countersign.infra.json.Json;
import io.vertx.core.Vertx;
import java.math.BigDecimal;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Signature;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Base64;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;

/** NeuroWealth as of its commit aac50287, in production mode. Its numbers are doubles, as JavaScript's are. */
public final class FakeNeuroWealth extends FakeApi {
    public static final String ORIGIN = "https://chat.example.com";
    public static final String INTERNAL_TOKEN = "made-up-internal-token";
    private static final int RATE_LIMIT = 100;

    /** One user's records. Tests may add to the lists while no request is in flight. */
    public static final class User {
        public final String id = UUID.randomUUID().toString();
        public final String publicKey = "G" + id.replace("-", "").toUpperCase(Locale.ROOT);
        public final List<ObjectNode> positions = new CopyOnWriteArrayList<>();
        public final Deque<ObjectNode> transactions = new ConcurrentLinkedDeque<>();
        public final List<ObjectNode> plans = new CopyOnWriteArrayList<>();
        public final List<ObjectNode> rules = new CopyOnWriteArrayList<>();
        public volatile BigDecimal onChain;
        /** While set, positions stay as they were. */
        public volatile boolean lagging;
        /** What the chain makes of the next transactions. */
        public volatile String chainStatus = "CONFIRMED";

        /** The next transactions get no answer from the chain, or an error: each is FAILED with no hash, and a 504. */
        public volatile boolean chainGivesUp;

        public volatile boolean hasGoal;
        public volatile ObjectNode follow;
        private KeyPair keys;
        private String nonce;

        public String sign(String text) throws GeneralSecurityException {
            Signature signer = Signature.getInstance("Ed25519");
            signer.initSign(keys.getPrivate());
            signer.update(text.getBytes(UTF_8));
            return Base64.getEncoder().encodeToString(signer.sign());
        }
    }

    public final List<ObjectNode> strategies = new CopyOnWriteArrayList<>();
    /** How long ago its scanner last ran. The rates are served whatever their age. */
    public volatile Duration scannerIdle = Duration.ZERO;

    private final Map<String, User> users = new HashMap<>();
    private final Set<String> sessions = new HashSet<>();
    private final AtomicInteger crashes = new AtomicInteger();
    private int limited;

    public FakeNeuroWealth(Vertx vertx, Clock clock) {
        super(vertx, clock);
    }

    @Override
    public Map<String, String> settings() {
        return Map.of(
                "COUNTERSIGN_PLATFORM",
                "neurowealth",
                "COUNTERSIGN_PLATFORM_URL",
                url(),
                "COUNTERSIGN_PLATFORM_KEY",
                INTERNAL_TOKEN,
                "COUNTERSIGN_JWT_KEY",
                JWT_KEY,
                "COUNTERSIGN_JWT_ISSUER",
                "",
                "COUNTERSIGN_JWT_AUDIENCE",
                "",
                "COUNTERSIGN_NEUROWEALTH_ORIGIN",
                ORIGIN);
    }

    public synchronized User open(String balance) {
        User user = new User();
        try {
            user.keys = KeyPairGenerator.getInstance("Ed25519").generateKeyPair();
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
        user.onChain = new BigDecimal(balance);
        user.positions.addAll(List.of(
                position("Blend", "USDC", user.onChain.doubleValue(), "ACTIVE"),
                position("unassigned", "USDC", 0, "ACTIVE")));
        users.put(user.id, user);
        return user;
    }

    public static ObjectNode position(String protocol, String asset, double value, String status) {
        return Json.object()
                .put("protocolName", protocol)
                .put("assetSymbol", asset)
                .put("currentValue", value)
                .put("yieldEarned", 0)
                .put("status", status);
    }

    /** What logging in would give. */
    public synchronized String token(User user) {
        String token = sign(Map.of("id", user.id), Duration.ofMinutes(15), false);
        sessions.add("Bearer " + token);
        return token;
    }

    public synchronized void logOut(String token) {
        sessions.remove("Bearer " + token);
    }

    public Customer customer(int port, User user) {
        return new Customer(port, user.id, token(user), UUID.randomUUID().toString(), Map.of());
    }

    /** How often the real server's process would have ended. */
    public int crashes() {
        return crashes.get();
    }

    /** Adds the newest transaction, and moves no money. */
    public static ObjectNode record(User user, String type, double amount, String status, Instant at) {
        ObjectNode row = created(at)
                .put("txHash", Randomness.hex(32))
                .put("type", type)
                .put("status", status)
                .put("amount", amount)
                .put("assetSymbol", "USDC")
                .putNull("protocolName");
        user.transactions.addFirst(row);
        return row;
    }

    static ObjectNode created(Instant at) {
        return Json.object()
                .put("id", UUID.randomUUID().toString())
                .put("createdAt", at.truncatedTo(ChronoUnit.MILLIS).toString());
    }

    @Override
    protected boolean isWrite(Call call) {
        return !call.is("GET", ".*") && !call.is("POST", "/api/v1/auth/.*");
    }

    @Override
    protected Answer inconclusive() {
        return error(504, "Request timed out");
    }

    @Override
    protected Answer answer(Call call) {
        if (!ORIGIN.equals(call.http().getHeader("origin"))) {
            return new Answer(403, Map.of("success", false, "error", "Forbidden", "reason", "Origin not allowed"));
        }
        if (!INTERNAL_TOKEN.equals(call.http().getHeader("x-internal-token")) && ++limited > RATE_LIMIT) {
            return error(429, "Too many requests");
        }
        if (call.is("POST", "/api/v1/auth/(challenge|verify)")) {
            return login(call.segment(3), Json.parse(call.text()));
        }
        if (call.is("GET", "/api/v1/protocols/rates")) {
            return ok(200, "rates", rates());
        }
        if (call.claims() == null || !sessions.contains(call.http().getHeader("authorization"))) {
            return error(401, "Unauthorized");
        }
        User user = users.get(call.claims().path("id").asText());
        String route = call.http().method() + " "
                + call.http()
                        .path()
                        .replaceFirst("^/api/v1/", "")
                        .replace(user.id, "ME")
                        .replaceAll("[0-9a-f-]{36,64}", "ID");
        return isWrite(call)
                ? new FakeNeuroWealthWrites(clock, strategies, crashes).write(route, call, user)
                : read(route, call, user);
    }

    private List<Map<String, Object>> rates() {
        return List.of(rate("Blend", 8.42, 1), rate("Soroswap", 5.1, 1), rate("Blend", 7.0, 2));
    }

    /** Whether its alert job would fire this rule on a rate. It takes the stored rate for a fraction. */
    public boolean fires(JsonNode rule) {
        double observed = 100
                * (double) rates().stream()
                        .filter(rate -> rate.get("protocolName")
                                .equals(rule.path("protocolName").asText()))
                        .findFirst()
                        .orElseThrow()
                        .get("supplyApy");
        double threshold = rule.path("threshold").asDouble();
        return rule.path("comparator").asText().equals("LT") ? observed < threshold : observed > threshold;
    }

    /** The chain carries out a withdrawal that was given up on. The listener knows it by its hash, so adds a row. */
    public void withdrawLate(User user, String amount) {
        user.onChain = user.onChain.subtract(new BigDecimal(amount));
        record(user, "WITHDRAWAL", Double.parseDouble(amount), "CONFIRMED", clock.instant());
    }

    private Map<String, Object> rate(String protocol, double apy, int hoursAgo) {
        return Map.of(
                "protocolName",
                protocol,
                "assetSymbol",
                "USDC",
                "supplyApy",
                apy,
                "fetchedAt",
                clock.instant().minus(scannerIdle.plusHours(hoursAgo)));
    }

    private Answer login(String step, JsonNode body) {
        User user = users.values().stream()
                .filter(each -> each.publicKey.equals(body.path("stellarPubKey").asText()))
                .findFirst()
                .orElseThrow(() -> error(400, "Invalid Stellar public key"));
        String nonce = user.nonce;
        user.nonce = step.equals("challenge") ? Randomness.hex(16) : null;
        if (user.nonce != null) {
            return new Answer(
                    200,
                    Map.of("nonce", user.nonce, "expiresAt", clock.instant().plusSeconds(300)));
        }
        try {
            // Ed25519 signatures are deterministic.
            return nonce != null
                            && user.sign(nonce).equals(body.path("signature").asText())
                    ? new Answer(
                            200,
                            Map.of(
                                    "accessToken",
                                    token(user),
                                    "refreshToken",
                                    "useless",
                                    "userId",
                                    user.id,
                                    "expiresAt",
                                    clock.instant().plusSeconds(900)))
                    : error(401, "Invalid signature");
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    private Answer read(String route, Call call, User user) {
        return switch (route) {
            case "GET portfolio/ME" -> {
                if (!user.lagging) {
                    user.positions.get(0).put("currentValue", user.onChain.doubleValue());
                }
                yield new Answer(
                        200,
                        Map.of(
                                "positions",
                                user.positions,
                                "totalBalance",
                                user.positions.stream()
                                        .mapToDouble(
                                                each -> each.get("currentValue").asDouble())
                                        .sum()));
            }
            case "GET transactions/ME" -> page(call, "transactions", user.transactions, 5);
            case "GET transactions/detail/ID" ->
                ok(200, "transaction", find(user.transactions, "txHash", call.segment(4)));
            case "GET strategies/marketplace" -> page(call, "strategies", strategies, 20);
            case "GET strategies/following" -> new Answer(200, Json.object().set("follow", user.follow));
            case "GET deposit/recurring/by-user/ME" -> ok(200, "plans", user.plans);
            case "GET alerts/ME" -> ok(200, "rules", user.rules);
            case "GET portfolio/goals/ME" ->
                user.hasGoal
                        ? ok(200, "goal", created(clock.instant()).put("status", "ACTIVE"))
                        : error(404, "Savings goal not found");
            case "GET portfolio/goals/ID/progress" ->
                new Answer(
                        200,
                        Map.of(
                                "targetAmount",
                                4000,
                                "currentAmount",
                                user.onChain.doubleValue(),
                                "targetDate",
                                "2031-06-30T00:00:00.000Z",
                                "onTrack",
                                false));
            case "GET portfolio/ID", "GET transactions/ID", "GET alerts/ID" -> error(401, "Unauthorized");
            default -> new Answer(404, "<!DOCTYPE html><pre>Cannot GET</pre>");
        };
    }

    private static Answer page(Call call, String field, Collection<ObjectNode> rows, int defaultLimit) {
        int page = Integer.parseInt(call.http().getParam("page", "1"));
        int limit = Integer.parseInt(call.http().getParam("limit", Integer.toString(defaultLimit)));
        validate(page >= 1 && limit >= 1 && limit <= 50);
        return new Answer(
                200,
                Map.of(
                        "page",
                        page,
                        "limit",
                        limit,
                        "total",
                        rows.size(),
                        field,
                        rows.stream().skip((page - 1L) * limit).limit(limit).toList()));
    }

    static ObjectNode find(Collection<ObjectNode> rows, String field, String value) {
        return rows.stream()
                .filter(row -> row.path(field).asText().equals(value))
                .findFirst()
                .orElseThrow(() -> error(404, "Not found"));
    }

    static void validate(boolean valid) {
        if (!valid) {
            throw new Answer(400, Map.of("error", "Validation error", "details", List.of()));
        }
    }

    static Answer ok(int status, String field, Object value) {
        return new Answer(status, Map.of(field, value));
    }

    static Answer error(int status, String message) {
        return new Answer(status, Map.of("error", message));
    }
}
