package countersign.actions.proposal;

import countersign.actions.reads.Reads;
import countersign.actions.records.Terms;
import countersign.actions.Workbench;
import countersign.infra.json.Json;
import countersign.core.language.WrittenAmount;
import countersign.platform.Platform;
import countersign.platform.Refusal;
import countersign.core.tools.Tool;
import countersign.core.ToolCall;
import countersign.core.Turn;
import static io.vertx.core.Future.failedFuture;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.vertx.core.Future;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a requested action into exact terms, by asking the platform what it would do. */
final class DryRuns {

    private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);

    record Checked(Terms terms, @Nullable String marker) {}

    private final Workbench bench;
    private final Reads reads;

    DryRuns(Workbench bench, Reads reads) {
        this.bench = bench;
        this.reads = reads;
    }

    /** Fails with a {@link Refusal} if the action cannot go ahead. {@code claimed} is the action being rechecked. */
    Future<Checked> run(Turn turn, ToolCall call, @Nullable UUID claimed) {
        Tool tool = bench.catalogue().get(call.name());
        return bench.access().check(turn, call).compose(subAccount -> {
            if (!tool.isAction()) {
                throw new Refusal("not_offered");
            }
            Function<ToolCall, Future<Checked>> preview =
                    exact -> preview(turn, tool, exact, subAccount.orElse(null), claimed);
            return tool.arguments(Tool.Role.AMOUNT).stream()
                    .filter(argument -> call.args().path(argument).asText().endsWith("%"))
                    .findFirst()
                    .map(argument -> previewShare(turn, tool, call, argument, preview))
                    .orElseGet(() -> preview.apply(call));
        });
    }

    /** "Half" and "20%" are of the figure that the schema names, rounded down. "All" leaves room for the fee. */
    private Future<Checked> previewShare(
            Turn turn, Tool tool, ToolCall call, String argument, Function<ToolCall, Future<Checked>> preview) {
        BigDecimal percent = new BigDecimal(call.args().path(argument).asText().replace("%", ""));
        if (percent.signum() <= 0 || percent.compareTo(HUNDRED) > 0) {
            throw new Refusal("invalid_share");
        }
        return whole(turn, call, tool.argument(argument).path("x-share-of")).compose(whole -> {
            BigDecimal amount = whole.multiply(percent).divide(HUNDRED, Math.max(whole.scale(), 2), RoundingMode.DOWN);
            if (amount.signum() <= 0) {
                throw new Refusal("nothing_to_share");
            }
            return preview.apply(call.with(argument, amount.toPlainString())).recover(fault -> {
                BigDecimal most =
                        fault instanceof Refusal refusal && refusal.code().equals("insufficient_funds")
                                ? Json.decimal(refusal.figures(), "maxAmount")
                                : null;
                return most != null && most.signum() > 0 && percent.compareTo(HUNDRED) == 0
                        ? preview.apply(call.with(argument, most.toPlainString()))
                        : failedFuture(fault);
            });
        });
    }

    private Future<BigDecimal> whole(Turn turn, ToolCall call, JsonNode shareOf) {
        return reads.run(turn, new ToolCall(shareOf.path("tool").asText(), Json.EMPTY))
                .map(reading -> {
                    JsonNode holder = reading.result();
                    if (holder == null) {
                        throw new Refusal(String.valueOf(reading.refusal()));
                    }
                    if (shareOf.has("item")) {
                        String name =
                                call.args().path(shareOf.get("item").asText()).asText();
                        holder = holder.findParents("name").stream()
                                .filter(item -> item.get("name").asText().equalsIgnoreCase(name))
                                .findFirst()
                                .orElseThrow(() -> new Refusal("unknown_position"));
                    }
                    // A platform with a single balance gives only the total.
                    return requireNonNull(Json.decimal(
                            holder,
                            holder.has(shareOf.path("field").asText())
                                    ? shareOf.path("field").asText()
                                    : "total"));
                });
    }

    private Future<Checked> preview(
            Turn turn, Tool tool, ToolCall call, @Nullable String subAccount, @Nullable UUID claimed) {
        if (amounts(tool, call).anyMatch(amount -> amount.signum() <= 0)) {
            return failedFuture(new Refusal("invalid_amount"));
        }
        String asset = Json.text(call.args(), Tool.ASSET);
        Platform.Request request = new Platform.Request(
                turn.id(),
                turn.caller(),
                WrittenAmount.DOLLARS.equals(asset) ? call.without(Tool.ASSET) : call,
                turn.audience().zone());
        return bench.retries()
                .run(() -> bench.platform()
                        .dryRun(request, bench.actions().recent(turn.caller().accountId(), claimed)))
                .recover(fault -> {
                    // "Not enough money" would mislead someone who named the wrong currency.
                    if (fault instanceof Refusal refusal) {
                        requireAsset(asset, refusal.figures());
                    }
                    return failedFuture(fault);
                })
                .map(preview -> {
                    JsonNode expected = tool.project(preview.expected());
                    requireAsset(asset, expected);
                    ToolCall exact = canonical(tool, call, expected, claimed != null);
                    return new Checked(
                            new Terms(exact, expected, warnings(tool, exact, preview, subAccount != null), subAccount),
                            preview.marker());
                });
    }

    private void requireAsset(@Nullable String asked, JsonNode answer) {
        String held = Json.text(answer, Tool.ASSET);
        if (asked != null
                && held != null
                && !asked.equals(held)
                && !(asked.equals(WrittenAmount.DOLLARS)
                        && bench.config().dollarAssets().contains(held))) {
            throw new Refusal("unsupported_asset", Json.object().put(Tool.ASSET, held));
        }
    }

    /** The arguments in the platform's own spelling. It may resolve a name, but never pick another amount. */
    private static ToolCall canonical(Tool tool, ToolCall call, JsonNode expected, boolean recheck) {
        ObjectNode args = Json.object();
        for (String name : tool.argumentNames()) {
            JsonNode value =
                    expected.has(name) ? expected.get(name) : call.args().get(name);
            if (value != null) {
                args.set(name, value);
            }
        }
        if (recheck && args.equals(call.args())) {
            return call; // Access has just validated it.
        }
        ToolCall exact = new ToolCall(call.name(), args);
        // At a recheck another amount is a change to show the customer, like any other.
        boolean sameAmounts = recheck
                || amounts(tool, exact).toList().equals(amounts(tool, call).toList());
        if (!tool.problems(args).isEmpty() || !sameAmounts) {
            throw new Refusal("altered");
        }
        return exact;
    }

    private List<String> warnings(Tool tool, ToolCall call, Platform.Preview preview, boolean onSubAccount) {
        Set<String> warnings =
                preview.warnings().stream().map(Refusal::safeCode).collect(Collectors.toCollection(LinkedHashSet::new));
        BigDecimal portfolio = requireNonNullElse(preview.portfolioValue(), BigDecimal.ZERO);
        BigDecimal large = portfolio
                .multiply(BigDecimal.valueOf(bench.config().sensitivePercent()))
                .movePointLeft(2);
        if (amounts(tool, call).anyMatch(amount -> amount.compareTo(large) > 0)) {
            warnings.add("large_amount");
        }
        if (onSubAccount) {
            warnings.add("sub_account");
        }
        return List.copyOf(warnings);
    }

    private static Stream<BigDecimal> amounts(Tool tool, ToolCall call) {
        return tool.given(Tool.Role.AMOUNT, call.args())
                .map(name -> new BigDecimal(call.args().get(name).asText()).stripTrailingZeros());
    }
}
