package countersign.platform.neurowealth;

import static io.vertx.core.Future.succeededFuture;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import countersign.platform.HistoryEntry;
import countersign.platform.HistoryMatching;
import countersign.platform.Outcome;
import countersign.platform.Platform;
import countersign.platform.PlatformAmounts;
import io.vertx.core.Future;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A deposit or a withdrawal on NeuroWealth. */
record MoneyMovement(NeuroWealthApi api, Balances balances, FailureSightings sightings) implements NeuroWealthAction {
    private boolean withdraws() {
        return api.request().call().name().equals("withdraw");
    }

    @Override
    public Future<Platform.Preview> preview(Platform.RecentActions recent) {
        BigDecimal amount = api.exact("amount");
        String asset = api.config().asset();
        Future<BigDecimal> held = balances.total();
        Future<History.Page> latest = new History(api).page(1, History.PAGE);
        Future<List<Platform.Recent>> ours = recent.since(balances.lagStart());
        return Future.all(held, latest, ours).map(all -> {
            BigDecimal balance = held.result();
            List<HistoryEntry> entries = latest.result().entries();
            BigDecimal leaving = unseen("withdraw", HistoryEntry.WITHDRAWAL, ours.result(), entries);
            BigDecimal arriving = unseen("deposit", HistoryEntry.DEPOSIT, ours.result(), entries);
            if (withdraws()) {
                requireFunds(amount, balance, leaving, arriving);
            }
            ObjectNode expected = Json.object().put("amount", amount).put(Tool.ASSET, asset);
            if (leaving.signum() == 0 && arriving.signum() == 0) {
                expected.put("balanceAfter", PlatformAmounts.tidy(balance.add(withdraws() ? amount.negate() : amount)));
            }
            return new Platform.Preview(
                    expected,
                    balance.subtract(leaving).max(BigDecimal.ZERO),
                    List.of(),
                    NeuroWealthApi.marker(entries.stream().map(HistoryEntry::at)));
        });
    }

    /** The most that has moved one way and may be missing from the balance: our own actions, and any made elsewhere. */
    private BigDecimal unseen(String tool, String type, List<Platform.Recent> ours, List<HistoryEntry> entries) {
        return PlatformAmounts.sum(Stream.concat(
                ours.stream()
                        .filter(action -> action.call().name().equals(tool))
                        .map(action -> PlatformAmounts.of(action.call().args(), "amount")),
                entries.stream()
                        .filter(entry -> entry.type().equals(type)
                                && entry.asset().equals(api.config().asset())
                                && balances.mayNotShowYet(entry))
                        .filter(entry ->
                                ours.stream().noneMatch(action -> entry.id().equals(action.reference())))
                        .map(HistoryEntry::amount)));
    }

    // NeuroWealth checks no funds, and an overdraft ends its process. So the amount must fit the lowest balance.
    private void requireFunds(BigDecimal amount, BigDecimal balance, BigDecimal leaving, BigDecimal arriving) {
        if (amount.compareTo(balance.subtract(leaving)) > 0 && amount.compareTo(balance.add(arriving)) <= 0) {
            throw api.refusal("balance_catching_up");
        }
        if (amount.compareTo(balance) > 0 && leaving.add(arriving).signum() > 0) {
            throw api.refusal("insufficient_funds"); // With no figure, since the one that we have may be stale.
        }
        PlatformAmounts.requireFunds(amount, balance, api.config().asset());
    }

    @Override
    public Future<JsonNode> send(JsonNode expected) {
        JsonNode body = Json.object()
                .put("userId", api.user())
                .put("amount", PlatformAmounts.of(api.args(), "amount"))
                .put("assetSymbol", api.config().asset());
        return api.post(withdraws() ? "/withdraw" : "/deposit", body).map(answer -> {
            String status = answer.required("status").asText();
            if (status.equals("FAILED")
                    && answer.hasNonNull("txHash")
                    && api.config().failedIsFinal()) {
                throw api.refusal("chain_failed");
            }
            if (!status.equals("CONFIRMED")) {
                throw new IllegalStateException("NeuroWealth has not confirmed the transaction");
            }
            JsonNode transaction = answer.required("transaction");
            return Json.object()
                    .put("amount", NeuroWealthApi.figure(transaction, "amount"))
                    .put(Tool.ASSET, transaction.required("assetSymbol").asText())
                    .put("reference", transaction.required("id").asText());
        });
    }

    @Override
    public Future<Outcome> investigate(HistoryMatching matching, Platform.Order order, Platform.RecentActions recent) {
        List<HistoryEntry> rows = new ArrayList<>();
        HistoryMatching.Search completed = (marker, earliest) -> new History(api)
                .scan(earliest, null, rows::add)
                .map(scanned -> traces(marker, rows, HistoryEntry.COMPLETED));
        return matching.investigate(order, recent, completed)
                .compose(outcome -> outcome instanceof Outcome.Unknown && onlyFailed(order, rows)
                        ? failure(matching, order, recent, rows)
                        : succeededFuture(outcome));
    }

    /** Whether no row that could be the order's has run or may yet, however late the listener wrote it. */
    private boolean onlyFailed(Platform.Order order, List<HistoryEntry> rows) {
        return api.config().failedIsFinal()
                && Stream.of(HistoryEntry.COMPLETED, HistoryEntry.PENDING)
                        .flatMap(status -> traces(requireNonNull(order.marker()), rows, status).stream())
                        .noneMatch(
                                trace -> trace.effectOf().test(order.request().call()));
    }

    /** A failed row is tied to the order by the same rules as a completed one. */
    private Future<Outcome> failure(
            HistoryMatching matching, Platform.Order order, Platform.RecentActions recent, List<HistoryEntry> rows) {
        HistoryMatching.Search failed =
                (marker, earliest) -> succeededFuture(traces(marker, rows, HistoryEntry.FAILED).stream()
                        .map(trace ->
                                new HistoryMatching.Trace(trace.reference(), trace.at(), trace.effectOf(), Json.EMPTY))
                        .toList());
        return matching.investigate(order, recent, failed)
                .map(match -> match instanceof Outcome.Succeeded
                                && sightings
                                        .first(order.key(), api.clock().instant())
                                        .isBefore(balances.lagStart())
                        ? new Outcome.Failed(api.refusal("chain_failed"))
                        : Outcome.UNKNOWN);
    }

    private static List<HistoryMatching.Trace> traces(String marker, List<HistoryEntry> rows, String status) {
        return NeuroWealthApi.after(
                marker, rows.stream().filter(row -> row.status().equals(status)).map(HistoryEntry::trace));
    }
}
