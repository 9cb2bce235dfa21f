package countersign.actions.execution;

import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.actions.records.Action;
import countersign.actions.records.CheckSchedule;
import countersign.actions.records.EventInbox;
import countersign.actions.records.OutcomeRecorder;
import countersign.core.ActionState;
import countersign.core.endpoints.PaymentEndpoints;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import countersign.infra.json.WireName;
import countersign.infra.metrics.Metrics;
import countersign.platform.Outcome;
import countersign.platform.PaymentEvent;
import countersign.platform.Platform;
import countersign.platform.Webhook;
import io.vertx.core.Future;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes in the platform's own word on payments, and applies it. It needs no customer's token. */
public final class PlatformEvents {
    private static final Logger LOG = LoggerFactory.getLogger(PlatformEvents.class);
    private static final int BATCH = 500;
    private static final int MOST_IN_A_REQUEST = 500;

    /** What became of an event, or of the request that brought it. */
    private enum Result implements WireName {
        APPLIED,
        /** It was a repeat, came after later news, or only said to ask the platform. */
        NO_CHANGE,
        /** It says that an action ran, which the customer was told did not. */
        CONTRADICTION,
        BAD_SIGNATURE,
        MALFORMED
    }

    private final Platform platform;
    private final @Nullable String secret;
    private final EventInbox inbox;
    private final CheckSchedule schedule;
    private final OutcomeRecorder outcomes;
    private final Metrics metrics;
    private final Clock clock;

    public PlatformEvents(
            Platform platform,
            @Nullable String secret,
            EventInbox inbox,
            CheckSchedule schedule,
            OutcomeRecorder outcomes,
            Metrics metrics,
            Clock clock) {
        this.platform = platform;
        this.secret = secret;
        this.inbox = inbox;
        this.schedule = schedule;
        this.outcomes = outcomes;
        this.metrics = metrics;
        this.clock = clock;
        Stream.of(Result.values()).forEach(result -> metrics.add("payment_events", 0, "result", result.wire()));
    }

    /** The events are durable before the platform is told that they are stored. */
    public Future<PaymentEndpoints.Verdict> receive(PaymentEndpoints.Delivery delivery) {
        if (secret == null) {
            return succeededFuture(PaymentEndpoints.Verdict.NO_SECRET);
        }
        List<PaymentEvent> events;
        try {
            events = platform.events(new Webhook(delivery.headers(), delivery.body(), secret, clock.instant()));
            if (events.size() > MOST_IN_A_REQUEST) {
                throw new IllegalArgumentException("too many events");
            }
        } catch (Webhook.BadSignature e) {
            count(Result.BAD_SIGNATURE);
            return succeededFuture(PaymentEndpoints.Verdict.BAD_SIGNATURE);
        } catch (RuntimeException e) {
            count(Result.MALFORMED);
            return succeededFuture(PaymentEndpoints.Verdict.MALFORMED);
        }
        return inbox.store(events).map(PaymentEndpoints.Verdict.STORED);
    }

    /** One action's events are applied in the order of their arrival. One that fails stays for the next pass. */
    Future<?> applyWaiting() {
        return inbox.waiting(BATCH).compose(all -> {
            Map<UUID, Future<Void>> lastByAction = new HashMap<>();
            for (EventInbox.Waiting waiting : all) {
                UUID action = waiting.named().get(0).id();
                lastByAction.put(
                        action,
                        lastByAction
                                .getOrDefault(action, succeededFuture())
                                .compose(earlier -> apply(waiting))
                                .onSuccess(this::count)
                                .compose(applied -> inbox.remove(waiting)));
            }
            return Future.join(List.copyOf(lastByAction.values()));
        });
    }

    private Future<Result> apply(EventInbox.Waiting waiting) {
        PaymentEvent event = waiting.event();
        // An alert or a card may have the same id as a payment.
        List<Action> meant = waiting.named().stream()
                .filter(action -> action.id().toString().equalsIgnoreCase(event.key())
                        || action.transit() != null
                        || action.terms().shown().has(Tool.ASSET))
                .toList();
        Action action = meant.size() == 1 ? meant.get(0) : null;
        Outcome outcome = action == null ? Outcome.UNKNOWN : understood(action, event);
        if (action == null || outcome instanceof Outcome.Unknown) {
            return Future.all(meant.stream()
                            .map(each -> schedule.checkSoon(each.id(), clock.instant()))
                            .toList())
                    .map(Result.NO_CHANGE);
        }
        return outcomes.settle(action.origin(), action, outcome, 0, true).map(now -> judged(action, outcome, now));
    }

    /** Unknown if the event cannot decide it: it does not fit the tool's result, or an operator has to. */
    private Outcome understood(Action action, PaymentEvent event) {
        if (action.mismatch() != null) {
            return Outcome.UNKNOWN;
        }
        Outcome outcome = event.outcome();
        try {
            if (outcome instanceof Outcome.Succeeded success) {
                outcome = new Outcome.Succeeded(
                        action.completed(named(success.result(), event)), false, success.returnable());
            } else if (outcome instanceof Outcome.Pending pending) {
                outcome = new Outcome.Pending(named(pending.result(), event), pending.expectedBy());
            }
            return outcomes.understood(action, outcome);
        } catch (IllegalArgumentException e) {
            LOG.warn("An event for action {} cannot be read: {}", action.id(), e.getMessage());
            return Outcome.UNKNOWN;
        }
    }

    private static JsonNode named(JsonNode result, PaymentEvent event) {
        return result.hasNonNull("reference") ? result : Json.copy(result).put("reference", event.reference());
    }

    private static Result judged(Action before, Outcome outcome, Action now) {
        // Of a payment that was accepted and then failed, a success may simply have been overtaken.
        if (outcome instanceof Outcome.Succeeded
                && now.result() == null
                && now.state() != ActionState.RETURNED
                && !ActionState.UNSETTLED.contains(now.state())) {
            LOG.error(
                    "The platform says that action {} succeeded, but it is {}",
                    now.id(),
                    now.state().wire());
            return Result.CONTRADICTION;
        }
        return now.state() == before.state() ? Result.NO_CHANGE : Result.APPLIED;
    }

    private void count(Result result) {
        metrics.count("payment_events", "result", result.wire());
    }
}
