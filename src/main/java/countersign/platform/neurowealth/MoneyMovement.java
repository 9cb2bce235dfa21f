package countersign.platform.neurowealth;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import countersign.platform.HistoryEntry;
import countersign.platform.HistoryMatching;
import countersign.platform.Platform;
import countersign.platform.PlatformAmounts;
import io.vertx.core.Future;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A deposit or a withdrawal on NeuroWealth. */
record MoneyMovement(NeuroWealthApi api, Balances balances) implements NeuroWealthAction {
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
            if (status.equals("FAILED") && api.config().failedIsFinal()) {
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
    public Future<List<HistoryMatching.Trace>> traces(String marker, Instant earliest) {
        List<HistoryEntry> entries = new ArrayList<>();
        return new History(api)
                .scan(earliest, null, entries::add)
                .map(scanned -> NeuroWealthApi.after(marker, entries.stream().map(HistoryEntry::trace)));
    }
}
