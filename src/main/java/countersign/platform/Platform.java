package countersign.platform;

import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.Caller;
import countersign.core.ToolCall;
import countersign.core.endpoints.PlatformEndpoints;
import countersign.infra.json.Json;
import io.vertx.core.Future;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The adopter's API, in the gateway's terms. Results may hold any fields: the executor projects them onto the tool's
 * result schema. In {@link #read} and {@link #dryRun} a future that fails with a {@link Refusal} is the platform's
 * definite no; any other failure is a fault, and is retried.
 */
public interface Platform {
    /** The warning for a destination that the account has not paid before, or when there is no way to tell. */
    String NEW_DESTINATION = "new_destination";

    /** The tools that this platform supports, each with the arguments that it honours. */
    Future<Map<String, Set<String>>> offer();

    /** Succeeds if the platform answers. It needs no customer. */
    default Future<?> ping() {
        return offer();
    }

    /** Forwards one step of the platform's login. A step that it does not have is a 404. */
    Future<PlatformEndpoints.Relayed> login(PlatformEndpoints.Login login);

    Future<JsonNode> read(Request request);

    /** Says what the action would do, and changes nothing. A platform with no dry run builds this from reads. */
    Future<Preview> dryRun(Request request, RecentActions recent);

    /** One attempt, never repeated. A failed future means that the outcome is unknown. */
    Future<Outcome> execute(Order order);

    /**
     * Finds out what became of an order whose outcome is unknown. It may answer {@link Outcome.Failed} only if the
     * order can never run any more: finding no trace of it proves nothing.
     *
     * <p>It also follows an order that was {@link Outcome.Pending} or is returnable, which then has a
     * {@link Order#reference}. {@link Outcome#UNKNOWN} leaves such an order as it is.
     */
    Future<Outcome> investigate(Order order, RecentActions recent);

    /** Notices after the cursor, oldest first. An empty cursor is the start. */
    default Future<List<News>> notices(String cursor) {
        return succeededFuture(List.of());
    }

    /**
     * What a request to the gateway's webhook says about payments. By default it is read as the native contract's.
     *
     * @throws Webhook.BadSignature if the platform did not send it. Any other exception means that it is malformed
     */
    default List<PaymentEvent> events(Webhook webhook) {
        webhook.requireStandardSignature();
        return List.of(PaymentEvent.read(Json.parse(webhook.body())));
    }

    /** A call on behalf of a customer. {@code id} is the turn's, for tracing. */
    record Request(UUID id, Caller caller, ToolCall call, ZoneId zone) {}

    /**
     * A dry run's answer.
     *
     * @param expected the tool's result as it would be. A field named like an argument gives that argument's canonical
     *     value, such as the wallet behind a payee's name
     * @param portfolioValue in the action's asset; when null, any amount counts as large
     * @param marker for a platform without idempotency keys: where its history stood, stored before the order is sent
     */
    record Preview(
            JsonNode expected,
            @Nullable BigDecimal portfolioValue,
            List<String> warnings,
            @Nullable String marker) {}

    /**
     * A confirmed action.
     *
     * @param key the action's id, which is the idempotency key
     * @param expected the last dry run, and so its quote, with the {@code fee} that the customer agreed to as the ceiling
     * @param marker from the last dry run. If the platform gives markers and this is null, the order was never sent
     * @param claimedAt no request for this order left before this
     * @param leaseUntil no request for this order left after this
     * @param reference the platform's id for the order, once it has accepted it
     */
    record Order(
            UUID key,
            Request request,
            JsonNode expected,
            @Nullable String marker,
            Instant claimedAt,
            Instant leaseUntil,
            @Nullable String reference) {
        public Order(
                UUID key,
                Request request,
                JsonNode expected,
                @Nullable String marker,
                Instant claimedAt,
                Instant leaseUntil) {
            this(key, request, expected, marker, claimedAt, leaseUntil, null);
        }

        /** The quote to commit, if the last dry run gave one. */
        @Nullable
        public String quoteId() {
            return Json.text(expected, "quoteId");
        }

        public Order accepted(@Nullable String as) {
            return new Order(key, request, expected, marker, claimedAt, leaseUntil, as);
        }

        public Order with(Request other) {
            return new Order(key, other, expected, marker, claimedAt, leaseUntil, reference);
        }
    }

    /** One notice, with the cursor that follows it. {@code kind} picks the template {@code notices.<kind>}, unless it is {@link PaymentEvent#NOTICE_KIND}. */
    record News(String cursor, String userId, String kind, JsonNode fields) {}

    /** The gateway's own record of an account, for platforms whose balances lag or whose history must be matched. */
    interface RecentActions {
        /** The account's other actions that were claimed since then and have not failed. */
        Future<List<Recent>> since(Instant since);
    }

    /** An action that succeeded, or is unsettled. {@code reference} is the platform's id for it, once known. */
    record Recent(ToolCall call, @Nullable String reference, Instant claimedAt) {}
}
