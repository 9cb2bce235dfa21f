package countersign.crash;

import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.infra.json.Json;
import countersign.testing.FakeApi;
import countersign.testing.SignedEvents;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpMethod;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/** The native contract's deposit, withdraw and transfer, with idempotency keys that can be voided. Some payments take time, and some come back. */
final class KeyedBank extends FakeApi implements Bank {
    private record Done(Order order, ObjectNode result, Instant at, String key) {
        Fate fate() {
            return Fate.of(order);
        }
    }

    private final Map<Integer, List<Done>> ledgers = new HashMap<>();
    private final Map<String, Done> byKey = new HashMap<>();
    private final Map<String, Integer> requests = new HashMap<>();
    private final Set<String> voided = new HashSet<>();

    private final Vertx timers;
    private final Random dice;
    private Fleet fleet;

    KeyedBank(Vertx vertx, long seed) {
        super(vertx, Clock.systemUTC());
        timers = vertx;
        dice = new Random(seed);
    }

    @Override
    public synchronized void reportTo(Fleet gateways) {
        fleet = gateways;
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
                "COUNTERSIGN_PLATFORM",
                "native",
                SignedEvents.VARIABLE,
                SignedEvents.SECRET,
                "COUNTERSIGN_JWT_KEY",
                JWT_KEY,
                "COUNTERSIGN_JWT_ISSUER",
                "bank",
                "COUNTERSIGN_JWT_AUDIENCE",
                "countersign");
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
                        done.order(),
                        done.result().get("reference").asText(),
                        done.at(),
                        requests.get(done.key()),
                        done.fate()))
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
            if (done.fate() != Fate.SETTLES_AT_ONCE && dice.nextBoolean()) {
                announce(done);
            }
        }
        return new Answer(200, Map.of("result", report(byKey.get(key), 0).get("result")));
    }

    /** The resolved key or the event for a payment's state at this step of its fate. */
    private static ObjectNode report(Done done, int step) {
        String state = done.fate().states.get(step);
        ObjectNode result = Json.copy(done.result());
        if (state.equals("accepted")) {
            result.put("status", "pending")
                    .put("expectedBy", done.at().plus(Fate.STEP).toString());
        } else if (done.fate() == Fate.RETURNED_AFTER_SETTLING_AT_ONCE) {
            result.put("returnable", true);
        }
        return Json.object().put("state", state).put("reason", "account_closed").set("result", result);
    }

    /** Each state is posted twice, by key and by reference, and each copy is late by enough to be overtaken. */
    private void announce(Done done) {
        for (int step = 0; step < done.fate().states.size(); step++) {
            for (ObjectNode event : List.of(
                    report(done, step).put("key", done.key()),
                    report(done, step)
                            .put("reference", done.result().get("reference").asText()))) {
                String body = Json.write(event);
                long delay = Fate.STEP.toMillis() * step + 1 + dice.nextLong(Fate.STEP.toMillis() * 2);
                timers.setTimer(
                        delay,
                        due -> fleet.post(new Fleet.Request(
                                HttpMethod.POST,
                                SignedEvents.PATH,
                                SignedEvents.headers(SignedEvents.SECRET, clock.instant(), body),
                                body)));
            }
        }
    }

    private Answer resolve(String key) {
        Done done = byKey.get(key);
        if (done == null) {
            voided.add(key);
            return new Answer(200, Map.of("state", "voided"));
        }
        return new Answer(200, report(done, done.fate().stepAfter(Duration.between(done.at(), clock.instant()))));
    }
}
