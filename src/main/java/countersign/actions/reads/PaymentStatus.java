package countersign.actions.reads;

import static io.vertx.core.Future.succeededFuture;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.Account;
import countersign.core.ActionState;
import countersign.core.ToolCall;
import countersign.core.Turn;
import countersign.core.endpoints.PaymentEndpoints;
import countersign.core.endpoints.ToolEndpoints.PastAction;
import countersign.core.money.Recipient;
import countersign.core.reply.Receipt;
import countersign.core.reply.Status;
import countersign.core.status.ActionSearch;
import countersign.core.tools.Catalogue;
import countersign.core.tools.PayeeFilter;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import countersign.platform.HistoryEntry;
import countersign.platform.PlatformAmounts;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code payment_status}: the gateway's own record of an account, and the platform's history for what was paid elsewhere. */
record PaymentStatus(Vertx vertx, Catalogue catalogue, Reads reads) {
    private static final String HISTORY = "transactions";
    private static final int SHOWN = 5;
    private static final int SEARCHED = 50;
    /** How far the platform's time for a payment may be from its confirmation. */
    private static final Duration NEAR = Duration.ofMinutes(5);

    private static final Map<String, String> TYPES = Map.of(
            "transfer", HistoryEntry.TRANSFER, "withdraw", HistoryEntry.WITHDRAWAL, "deposit", HistoryEntry.DEPOSIT);

    Future<JsonNode> read(Turn turn, JsonNode args) {
        Future<Optional<JsonNode>> history = history(turn, args);
        return PaymentEndpoints.UP_TO_DATE
                .ask(vertx, turn)
                .compose(recent -> history.map(listed -> {
                    List<ObjectNode> rows = listed.stream()
                            .flatMap(result -> result.path(HISTORY).valueStream())
                            .filter(row -> !row.path("direction").asText().equals(HistoryEntry.INTERNAL)
                                    && !row.path("type").asText().equals("yield"))
                            .map(row -> Json.copy(row)
                                    .put("status", row.path("status").asText(HistoryEntry.COMPLETED)))
                            .collect(Collectors.toCollection(ArrayList::new));
                    List<ObjectNode> own = search(turn, args).among(recent, catalogue).stream()
                            .map(action -> merged(action, rows))
                            .toList();
                    List<ObjectNode> fitting = Stream.concat(own.stream(), rows.stream())
                            .filter(row -> fits(row, args))
                            .sorted(Comparator.comparing(PaymentStatus::time).reversed())
                            .toList();
                    int limit = args.path("limit").asInt(SHOWN);
                    return Json.object()
                            .put("more", fitting.size() > limit)
                            .put("partial", listed.isEmpty())
                            .set(
                                    "payments",
                                    Json.array()
                                            .addAll(fitting.stream()
                                                    .limit(limit)
                                                    .toList()));
                }));
    }

    /** Narrowed by whichever filters the platform takes. Empty if it cannot be read. */
    private Future<Optional<JsonNode>> history(Turn turn, JsonNode args) {
        Tool tool = catalogue.find(HISTORY).orElse(null);
        if (tool == null) {
            return succeededFuture(Optional.empty());
        }
        ObjectNode filters = Json.object()
                .put("limit", SEARCHED)
                .put("payee", Json.text(args, "payee"))
                .put("minAmount", Json.text(args, "amount"))
                .put("maxAmount", Json.text(args, "amount"))
                .put("transactionId", Json.text(args, "reference"))
                .removeNulls()
                .retain(tool.argumentNames());
        return reads.run(turn, new ToolCall(HISTORY, filters)).map(reading -> Optional.ofNullable(reading.result()));
    }

    private ActionSearch search(Turn turn, JsonNode args) {
        return new ActionSearch(
                Set.of(),
                Stream.ofNullable(Json.decimal(args, "amount")).toList(),
                List.of(),
                action -> isPayment(action.receipt())
                        && turn.caller()
                                .accountId()
                                .equals(requireNonNullElse(
                                                action.receipt().account(),
                                                Account.mainOf(turn.caller().userId()))
                                        .id()));
    }

    /** An operator's own tool that has a recipient, such as paying a bill, is a payment too. */
    private boolean isPayment(Receipt receipt) {
        return receipt.shown().has("amount")
                && receipt.shown().has(Tool.ASSET)
                && (TYPES.containsKey(receipt.call().name()) || recipient(receipt) != null);
    }

    private @Nullable String recipient(Receipt receipt) {
        return catalogue.findKnown(receipt.call().name()).stream()
                .flatMap(tool -> tool.recipients(receipt.call().args()).stream())
                .map(Recipient::name)
                .findFirst()
                .orElse(null);
    }

    /** The action as a row. Its own row is taken out of {@code history}, or one payment would be listed as two. */
    private ObjectNode merged(PastAction action, List<ObjectNode> history) {
        Receipt receipt = action.receipt();
        String type = TYPES.get(receipt.call().name());
        ObjectNode row = Json.object()
                .put(
                        "id",
                        requireNonNullElse(receipt.result(), Json.EMPTY)
                                .path("reference")
                                .asText(receipt.id().toString()))
                .put(
                        "at",
                        requireNonNullElse(receipt.confirmedAt(), action.askedAt())
                                .toString())
                .put("type", type)
                .put("direction", HistoryEntry.DEPOSIT.equals(type) ? HistoryEntry.IN : HistoryEntry.OUT)
                .put("amount", Json.text(receipt.shown(), "amount"))
                .put(Tool.ASSET, Json.text(receipt.shown(), Tool.ASSET))
                .put("counterparty", recipient(receipt))
                .put("counterpartyName", Json.text(receipt.shown(), "recipientName"))
                .put("status", status(receipt.state()));
        Receipt.Transit transit = receipt.transit();
        if (receipt.state() == ActionState.PENDING && transit != null && transit.expectedBy() != null) {
            row.put("expectedBy", transit.expectedBy().toString()).put("overdue", transit.overdue());
        }
        if (receipt.reason() != null && receipt.status() == Status.FAILED) {
            row.put("reason", receipt.reason().code());
        }
        ObjectNode same = history.stream()
                .filter(other -> other.path("id").equals(row.path("id")))
                .findFirst()
                .or(() -> history.stream()
                        .filter(other -> isSameAgain(row, other))
                        .findFirst())
                .filter(found -> ActionState.IN_EFFECT.contains(receipt.state())
                        || receipt.state() == ActionState.RETURNED
                        || found.path("id").equals(row.path("id")))
                .orElse(null);
        if (same == null) {
            return row;
        }
        history.remove(same);
        // A likeness proves nothing about an unsettled action. Of one that was accepted, the platform has later news.
        // But a history may call a payment completed once it is booked, while the money is still on its way.
        boolean later = receipt.state() == ActionState.SUCCEEDED
                || (receipt.state() == ActionState.PENDING
                        && !same.path("status").asText().equals(HistoryEntry.COMPLETED));
        return later && same.path("id").equals(row.path("id")) ? row.setAll(same) : row;
    }

    private static boolean isSameAgain(JsonNode own, JsonNode listed) {
        return own.path("direction").equals(listed.path("direction"))
                && PlatformAmounts.of(own, "amount").compareTo(PlatformAmounts.of(listed, "amount")) == 0
                && (!listed.has("counterparty") || listed.get("counterparty").equals(own.get("counterparty")))
                && Duration.between(time(own), time(listed)).abs().compareTo(NEAR) <= 0;
    }

    private static boolean fits(JsonNode row, JsonNode args) {
        String payee = Json.text(args, "payee");
        String reference = Json.text(args, "reference");
        BigDecimal amount = Json.decimal(args, "amount");
        return (payee == null
                        || new PayeeFilter(payee)
                                .fits(Json.text(row, "counterparty"), Json.text(row, "counterpartyName")))
                && (reference == null
                        || reference.equalsIgnoreCase(row.path("id").asText())
                        || row.path("id").asText().endsWith("-" + reference))
                && (amount == null || amount.compareTo(PlatformAmounts.of(row, "amount")) == 0);
    }

    private static Instant time(JsonNode row) {
        return OffsetDateTime.parse(row.path("at").asText()).toInstant();
    }

    private static String status(ActionState state) {
        return switch (state) {
            case PROPOSED -> "unconfirmed";
            case EXECUTING, PENDING -> HistoryEntry.PENDING;
            case RETURNED -> HistoryEntry.RETURNED;
            case SUCCEEDED -> HistoryEntry.COMPLETED;
            case FAILED -> HistoryEntry.FAILED;
            case UNKNOWN -> "unknown";
            case DECLINED, SUPERSEDED -> "cancelled";
            case EXPIRED -> "expired";
        };
    }
}
