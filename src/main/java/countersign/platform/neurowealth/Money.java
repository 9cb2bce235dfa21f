package countersign.platform.neurowealth;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.json.Json;
import countersign.platform.Amounts;
import countersign.platform.Entry;
import countersign.platform.Matching;
import countersign.platform.Platform;
import countersign.tools.Tool;
import io.vertx.core.Future;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Balances, deposits and withdrawals on NeuroWealth, whose balances trail its transactions. */
record Money(Api api, Clock clock) implements Action {
    private record Position(String name, BigDecimal value, String asset, BigDecimal earned) {}

    // Its own totalBalance adds up closed positions and different assets, so it is never used.
    private static Future<List<Position>> held(Api api) {
        return api.get("/portfolio/" + api.user())
                .map(body -> body.required("positions")
                        .valueStream()
                        .filter(position -> position.path("status").asText().equals("ACTIVE"))
                        .map(position -> new Position(
                                position.required("protocolName").asText(),
                                Api.figure(position, "currentValue"),
                                position.required("assetSymbol").asText(),
                                Api.figure(position, "yieldEarned")))
                        .toList());
    }

    private static BigDecimal sum(List<Position> positions, String asset, Function<Position, BigDecimal> figure) {
        return sum(positions.stream()
                .filter(position -> position.asset().equals(asset))
                .map(figure));
    }

    private static BigDecimal sum(Stream<BigDecimal> amounts) {
        return Amounts.tidy(amounts.reduce(BigDecimal.ZERO, BigDecimal::add));
    }

    static Future<BigDecimal> total(Api api) {
        return held(api).map(positions -> sum(positions, api.config().asset(), Position::value));
    }

    Future<JsonNode> balance() {
        String asset = api.config().asset();
        Future<Boolean> lagging = new History(api)
                .page(1, 1)
                .map(page -> page.entries().stream().anyMatch(this::mayNotShowYet))
                .otherwise(false);
        return held(api)
                .compose(positions -> lagging.map(lags -> {
                    ObjectNode result = Json.object()
                            .put("total", sum(positions, asset, Position::value))
                            .put("earnings", sum(positions, asset, Position::earned))
                            .put(Tool.ASSET, asset)
                            .put("lagging", lags);
                    positions.stream()
                            .filter(position -> !position.asset().equals(asset)
                                    && position.value().signum() != 0)
                            .map(Position::asset)
                            .distinct()
                            .forEach(other -> result.withArrayProperty("otherAssets")
                                    .addObject()
                                    .put("value", sum(positions, other, Position::value))
                                    .put(Tool.ASSET, other));
                    return result;
                }));
    }

    Future<JsonNode> positions() {
        // Every account starts with an empty position named "unassigned".
        return held(api)
                .map(positions -> Json.object()
                        .set(
                                "positions",
                                Json.tree(positions.stream()
                                        .filter(position -> position.value().signum() != 0)
                                        .toList())));
    }

    private boolean mayNotShowYet(Entry entry) {
        return entry.status().equals(Entry.PENDING)
                || (entry.status().equals(Entry.COMPLETED) && entry.at().isAfter(lagStart()));
    }

    private Instant lagStart() {
        return clock.instant().minus(api.config().balanceLag());
    }

    private boolean withdraws() {
        return api.request().call().name().equals("withdraw");
    }

    @Override
    public Future<Platform.Preview> preview(Platform.RecentActions recent) {
        BigDecimal amount = api.exact("amount");
        String asset = api.config().asset();
        Future<List<Position>> held = held(api);
        Future<History.Page> latest = new History(api).page(1, History.PAGE);
        Future<List<Platform.Recent>> ours = recent.since(lagStart());
        return Future.all(held, latest, ours).map(all -> {
            BigDecimal balance = sum(held.result(), asset, Position::value);
            List<Entry> entries = latest.result().entries();
            BigDecimal leaving = unseen("withdraw", Entry.WITHDRAWAL, ours.result(), entries);
            BigDecimal arriving = unseen("deposit", Entry.DEPOSIT, ours.result(), entries);
            if (withdraws()) {
                requireFunds(amount, balance, leaving, arriving);
            }
            ObjectNode expected = Json.object().put("amount", amount).put(Tool.ASSET, asset);
            if (leaving.signum() == 0 && arriving.signum() == 0) {
                expected.put("balanceAfter", Amounts.tidy(balance.add(withdraws() ? amount.negate() : amount)));
            }
            return new Platform.Preview(
                    expected,
                    balance.subtract(leaving).max(BigDecimal.ZERO),
                    List.of(),
                    Api.marker(entries.stream().map(Entry::at)));
        });
    }

    /** The most that has moved one way and may be missing from the balance: our own actions, and any made elsewhere. */
    private BigDecimal unseen(String tool, String type, List<Platform.Recent> ours, List<Entry> entries) {
        return sum(Stream.concat(
                ours.stream()
                        .filter(action -> action.call().name().equals(tool))
                        .map(action -> Amounts.of(action.call().args(), "amount")),
                entries.stream()
                        .filter(entry -> entry.type().equals(type)
                                && entry.asset().equals(api.config().asset())
                                && mayNotShowYet(entry))
                        .filter(entry ->
                                ours.stream().noneMatch(action -> entry.id().equals(action.reference())))
                        .map(Entry::amount)));
    }

    // NeuroWealth checks no funds, and an overdraft ends its process. So the amount must fit the lowest possible
    // balance.
    private void requireFunds(BigDecimal amount, BigDecimal balance, BigDecimal leaving, BigDecimal arriving) {
        if (amount.compareTo(balance.subtract(leaving)) > 0 && amount.compareTo(balance.add(arriving)) <= 0) {
            throw api.refusal("balance_catching_up");
        }
        if (amount.compareTo(balance) > 0 && leaving.add(arriving).signum() > 0) {
            throw api.refusal("insufficient_funds"); // With no figure, since the one that we have may be stale.
        }
        Amounts.requireFunds(amount, balance, api.config().asset());
    }

    @Override
    public Future<JsonNode> send(JsonNode expected) {
        JsonNode body = Json.object()
                .put("userId", api.user())
                .put("amount", Amounts.of(api.args(), "amount"))
                .put("assetSymbol", api.config().asset());
        return api.post(withdraws() ? "/withdraw" : "/deposit", body).map(answer -> {
            String status = answer.required("status").asText();
            if (status.equals("FAILED") && api.config().failedIsFinal()) {
                throw api.refusal("chain_failed");
            }
            if (!status.equals("CONFIRMED")) {
                throw new IllegalStateException("NeuroWealth has not confirmed the transaction");
            }
            JsonNode transaction = answer.required("transaction");
            return Json.object()
                    .put("amount", Api.figure(transaction, "amount"))
                    .put(Tool.ASSET, transaction.required("assetSymbol").asText())
                    .put("reference", transaction.required("id").asText());
        });
    }

    @Override
    public Future<List<Matching.Trace>> traces(String marker, Instant earliest) {
        List<Entry> entries = new ArrayList<>();
        return new History(api)
                .scan(earliest, null, entries::add)
                .map(scanned -> Api.after(marker, entries.stream().map(Entry::trace)));
    }
}
