package countersign.platform.registry;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.ToolCall;
import countersign.core.reply.Part;
import countersign.infra.json.Json;
import countersign.platform.Platform;
import countersign.platform.Refusal;
import io.vertx.core.Future;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Lets a customer pick a recurring deposit, an alert or a strategy by describing it. The description is looked up in
 * the platform's own list, and only the id goes into the dry run, and so into what is confirmed.
 */
final class DescribedItems extends ForwardingPlatform {
    /** The argument that names an item, and the tool and result field that list them. */
    private record Kind(String argument, String list, String field) {
        ToolCall listCall() {
            return new ToolCall(list, Json.EMPTY);
        }
    }

    private static final Kind DEPOSITS = new Kind("recurringDepositId", "list_recurring_deposits", "recurringDeposits");
    private static final Kind STRATEGIES = new Kind("strategy", "list_strategies", "strategies");
    private static final Map<String, Kind> KINDS = Map.of(
            "cancel_recurring_deposit", DEPOSITS,
            "change_recurring_deposit", DEPOSITS,
            "cancel_alert_rule", new Kind("alertId", "list_alert_rules", "alertRules"),
            "follow_strategy", STRATEGIES);

    DescribedItems(Platform platform) {
        super(platform);
    }

    @Override
    public Future<Preview> dryRun(Request request, RecentActions recent) {
        Kind kind = KINDS.get(request.call().name());
        if (kind == null
                || !offered().containsKey(kind.list())
                || !offered().getOrDefault(request.call().name(), Set.of()).contains(kind.argument())) {
            return platform.dryRun(request, recent);
        }
        if (!kind.equals(STRATEGIES)) {
            return items(kind, request).compose(items -> described(kind, request, items, recent));
        }
        // Other people write the labels, and may use an id as one. So the platform's own reading comes first.
        return platform.dryRun(request, recent)
                .recover(fault -> isUnknown(fault)
                        ? items(kind, request).compose(items -> described(kind, request, items, recent))
                        : failedFuture(fault));
    }

    /** Empty for a caller who may act but not view. The platform then reads the argument by itself. */
    private Future<List<JsonNode>> items(Kind kind, Request request) {
        Set<String> scopes = request.caller().scopes();
        if (scopes != null && !scopes.contains("read")) {
            return succeededFuture(List.of());
        }
        return platform.read(with(request, kind.listCall()))
                .map(result -> result.path(kind.field()).valueStream().toList())
                .recover(fault -> fault instanceof Refusal ? succeededFuture(List.of()) : failedFuture(fault));
    }

    private Future<Preview> described(Kind kind, Request request, List<JsonNode> items, RecentActions recent) {
        String said = request.call().args().path(kind.argument()).asText();
        ItemDescription description = new ItemDescription(said);
        boolean isId = items.stream().anyMatch(item -> item.path("id").asText().equalsIgnoreCase(said));
        List<JsonNode> fitting =
                isId ? List.of() : items.stream().filter(description::fits).toList();
        if (fitting.isEmpty()) {
            return platform.dryRun(request, recent)
                    .recover(fault -> failedFuture(
                            isUnknown(fault) && !items.isEmpty()
                                    ? listing(((Refusal) fault).code(), kind, items)
                                    : fault));
        }
        // No description could tell two like items of the customer's own apart, and either will do.
        boolean alike = !kind.equals(STRATEGIES)
                && fitting.stream().map(ItemDescription::terms).distinct().count() == 1;
        return fitting.size() > 1 && !alike
                ? failedFuture(listing("which_one", kind, fitting))
                : platform.dryRun(
                        with(
                                request,
                                request.call()
                                        .with(
                                                kind.argument(),
                                                fitting.get(0).path("id").asText())),
                        recent);
    }

    private static boolean isUnknown(Throwable fault) {
        return fault instanceof Refusal refusal
                && Set.of("not_found", "unknown_strategy").contains(refusal.code());
    }

    private static Refusal listing(String code, Kind kind, List<JsonNode> items) {
        JsonNode result = Json.object().set(kind.field(), Json.array().addAll(items));
        return new Refusal(code, Json.EMPTY, new Part.Result(kind.listCall(), result, null));
    }

    private static Request with(Request request, ToolCall call) {
        return new Request(request.id(), request.caller(), call, request.zone());
    }
}
