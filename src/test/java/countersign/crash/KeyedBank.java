package countersign.crash;

import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.infra.json.Json;
import countersign.testing.FakeApi;
import io.vertx.core.Vertx;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The native contract's deposit, withdraw and transfer, with idempotency keys that can be voided. */
final class KeyedBank extends FakeApi implements Bank {
    private record Done(Order order, ObjectNode result, Instant at, String key) {}

    private final Map<Integer, List<Done>> ledgers = new HashMap<>();
    private final Map<String, Done> byKey = new HashMap<>();
    private final Map<String, Integer> requests = new HashMap<>();
    private final Set<String> voided = new HashSet<>();

    KeyedBank(Vertx vertx) {
        super(vertx, Clock.systemUTC());
    }

    @Override
    public FakeApi api() {
        return this;
    }

    @Override
    public Paths paths(int wallet) {
        return new Paths("/v1/dry-runs/", "/v1/actions/", "/v1/keys/");
    }

    @Override
    public boolean hasKeys() {
        return true;
    }

    @Override
    public Map<String, String> settings() {
        return Map.of(
                "COUNTERSIGN_PLATFORM", "native",
                "COUNTERSIGN_JWT_KEY", JWT_KEY,
                "COUNTERSIGN_JWT_ISSUER", "bank",
                "COUNTERSIGN_JWT_AUDIENCE", "countersign");
    }

    @Override
    public synchronized Account open() {
        int wallet = 1001 + ledgers.size();
        String id = Integer.toString(wallet);
        ledgers.put(wallet, new ArrayList<>());
        return new Account(
                id, wallet, sign(Map.of("sub", id, "iss", "bank", "aud", "countersign"), Duration.ofDays(7), false));
    }

    @Override
    public synchronized List<Entry> ledger(int wallet) {
        return ledgers.get(wallet).stream()
                .map(done -> new Entry(
                        done.order(), done.result().get("reference").asText(), done.at(), requests.get(done.key())))
                .toList();
    }

    @Override
    protected boolean isWrite(Call call) {
        return call.http().path().startsWith("/v1/actions/");
    }

    @Override
    protected Answer inconclusive() {
        return new Answer(502, "");
    }

    @Override
    protected Answer answer(Call call) {
        if (call.segment(1).equals("capabilities")) {
            return new Answer(200, """
                    {"tools": {"deposit": ["amount", "asset"], "withdraw": ["amount", "asset"],
                               "transfer": ["amount", "asset", "recipient"]}}""");
        }
        if (call.claims() == null) {
            return new Answer(401, "");
        }
        return switch (call.segment(1)) {
            case "dry-runs" -> new Answer(200, Map.of("result", terms(call), "portfolioValue", OPENING_BALANCE));
            case "actions" -> execute(call, call.http().getHeader("idempotency-key"));
            case "keys" -> resolve(call.segment(2));
            default -> new Answer(404, "");
        };
    }

    private static ObjectNode terms(Call call) {
        return Json.copy(Json.parse(call.text())).put("asset", "USDC");
    }

    private Answer execute(Call call, String key) {
        requests.merge(key, 1, Integer::sum);
        if (voided.contains(key)) {
            return new Answer(422, Map.of("code", "never_arrived"));
        }
        if (!byKey.containsKey(key)) {
            int wallet = call.claims().path("sub").asInt();
            ObjectNode result = terms(call).put("reference", "T" + byKey.size());
            Done done = new Done(Order.of(wallet, call.segment(2), result), result, clock.instant(), key);
            byKey.put(key, done);
            ledgers.get(wallet).add(done);
        }
        return new Answer(200, Map.of("result", byKey.get(key).result()));
    }

    private Answer resolve(String key) {
        Done done = byKey.get(key);
        if (done == null) {
            voided.add(key);
            return new Answer(200, Map.of("state", "voided"));
        }
        return new Answer(200, Map.of("state", "succeeded", "result", done.result()));
    }
}
