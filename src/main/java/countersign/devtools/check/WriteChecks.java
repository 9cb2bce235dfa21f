package countersign.devtools.check;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.ToolCall;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import countersign.platform.Outcome;
import countersign.platform.Platform;
import countersign.platform.registry.Platforms;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;

/** Sends real actions on a test account, to find which guarantee the platform earns. */
record WriteChecks(TestAccount account, ToolCall call, Platforms.Config platform, CheckReport report) {
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(30);

    void run() {
        if (!account.tools().accepts(call) || !account.tools().get(call.name()).isAction()) {
            report.fail(
                    "writes",
                    call.name()
                            + " is not an action on offer, or does not take those arguments: see --action and --args");
            return;
        }
        try {
            conform();
        } catch (Exception e) {
            report.fail("writes", CheckReport.cause(e));
        }
    }

    private void conform() {
        List<String> dropped = account.droppedFromPreview(call);
        if (!dropped.isEmpty()) {
            report.note(
                    "preview",
                    "no customer sees " + String.join(", ", dropped) + ": the tool's x-result has no such field");
        }
        Platform.Order order = order();
        List<BigDecimal> before = account.balances(order);
        Outcome first = account.platform().execute(order).await();
        if (first instanceof Outcome.Failed failed) {
            throw failed.refusal();
        }
        JsonNode reported = accepted(first)
                .orElseThrow(() -> new IllegalStateException(call.name() + " was neither carried out nor accepted"));
        boolean pending = first instanceof Outcome.Pending;
        JsonNode result = account.tools()
                .get(call.name())
                .project(pending ? Json.copy(order.expected()).setAll(Json.copy(reported)) : reported);
        report.ok(
                "write",
                call.name() + (pending ? " was accepted as pending" : " ran") + ", and its result fits its schema");
        new AmountCheck(account, order, report).run(before);
        if (first instanceof Outcome.Pending onItsWay) {
            follow(order.accepted(Json.text(result, "reference")), onItsWay);
        }
        boolean foundByKey = lookUp(order, result, pending);
        boolean replayed = sendAgain(order, result, pending, foundByKey);
        boolean voided = foundByKey && voidKey(order());
        refusal();
        if (foundByKey && replayed && voided) {
            report.ok("guarantee", "EXACTLY ONCE: every unknown outcome is settled by its key");
        } else {
            lacks(
                    "guarantee",
                    "AT MOST ONCE: nothing is resent, and an outcome that cannot be found goes to an operator");
        }
    }

    private Platform.Order order() {
        return account.order(call, platform.timeout().multipliedBy(2));
    }

    /** The result of an order that the platform has taken, whether or not the money has arrived. */
    private static Optional<JsonNode> accepted(Outcome outcome) {
        return outcome instanceof Outcome.Succeeded success
                ? Optional.of(success.result())
                : outcome instanceof Outcome.Pending pending ? Optional.of(pending.result()) : Optional.empty();
    }

    /** A later report of a pending payment may leave its reference out, or say that the money has come back. */
    private static boolean isSame(Outcome later, JsonNode result, boolean wasPending) {
        return accepted(later)
                .map(WriteChecks::reference)
                .map(named -> named.equals(reference(result))
                        || (wasPending && (named.isEmpty() || reference(result).isEmpty())))
                .orElse(wasPending && later instanceof Outcome.Returned);
    }

    /** Asks as the reconciler would, and waits for the end only if that is expected soon. */
    private void follow(Platform.Order order, Outcome.Pending pending) {
        Instant latest = account.clock().instant().plus(LONGEST_WAIT);
        boolean soon = pending.expectedBy() != null && pending.expectedBy().isBefore(latest);
        Outcome now = account.investigate(order);
        for (long asked = 0; soon && now instanceof Outcome.Pending && asked < LONGEST_WAIT.toSeconds(); asked++) {
            LockSupport.parkNanos(Duration.ofSeconds(1).toNanos());
            now = account.investigate(order);
        }
        if (now instanceof Outcome.Succeeded) {
            report.ok("pending", "followed until it settled");
        } else if (now instanceof Outcome.Returned returned) {
            report.ok("pending", "followed until it was returned (" + returned.reason() + ")");
        } else if (now instanceof Outcome.Pending) {
            report.ok(
                    "pending",
                    "can be followed, and is still on its way"
                            + (pending.expectedBy() == null ? "" : ": expected by " + pending.expectedBy()));
        } else if (now instanceof Outcome.Failed failed) {
            report.fail(
                    "pending",
                    "was accepted and then refused (" + failed.refusal().code() + "): try a payment that settles");
        } else {
            lacks("pending", "cannot be asked about, so only the platform's events can end it");
        }
    }

    private boolean lookUp(Platform.Order order, JsonNode result, boolean wasPending) {
        Outcome found = account.investigate(order);
        if (isSame(found, result, wasPending)) {
            boolean matched = found instanceof Outcome.Succeeded success && success.matched();
            report.ok("outcome", matched ? "found by matching the history" : "found by its key");
            return !matched;
        }
        if (!(found instanceof Outcome.Unknown)) {
            report.fail("outcome", "the platform gives another outcome for an action that ran");
        } else if (order.marker() != null && !wasPending) {
            report.fail("outcome", "no match in the history: check the platform's clock and its time zone setting");
        } else {
            lacks("outcome", "cannot be asked for by key");
        }
        return false;
    }

    private boolean sendAgain(Platform.Order order, JsonNode result, boolean wasPending, boolean foundByKey) {
        List<BigDecimal> before = account.balances(order);
        boolean movesMoney =
                !account.tools().get(call.name()).arguments(Tool.Role.AMOUNT).isEmpty();
        Outcome again = account.execute(order);
        boolean sameResult = isSame(again, result, wasPending);
        if (!account.balances(order).equals(before) || (accepted(again).isPresent() && !sameResult)) {
            lacks("same key", "ran a second time");
        } else if (!sameResult) {
            lacks("same key", "did not give the first result again");
        } else if ((before.isEmpty() || (!movesMoney && !foundByKey))
                && reference(result).isEmpty()) {
            lacks("same key", "cannot tell: there is no reference and no balance to compare");
        } else {
            report.ok("same key", "gave the first result again, and ran nothing");
            return true;
        }
        return false;
    }

    private boolean voidKey(Platform.Order unsent) {
        Outcome asked = account.investigate(unsent);
        if (asked instanceof Outcome.Unknown) {
            lacks("void", "a key that never arrived cannot be voided");
            return false;
        }
        if (!(asked instanceof Outcome.Failed)
                || accepted(account.execute(unsent)).isPresent()) {
            report.fail(
                    "void",
                    "the answer for an unused key does not hold, so a customer could be told the wrong outcome");
            return false;
        }
        report.ok("void", "a voided key no longer runs");
        return true;
    }

    // Zero, and not an overdraft: a platform that checks no funds would carry that out, or crash.
    private void refusal() {
        List<String> amounts = account.tools().get(call.name()).arguments(Tool.Role.AMOUNT);
        if (amounts.isEmpty()) {
            report.note("refusal", "not tried: " + call.name() + " has no amount");
            return;
        }
        Platform.Order valid = order();
        Platform.Request zero = account.request(valid.request().call().with(amounts.get(0), "0"));
        // A quote holds its own amount, so committing the valid one could really pay.
        Outcome outcome = valid.quoteId() == null
                ? account.execute(valid.with(zero))
                : Outcome.of(account.platform()
                                .dryRun(zero, TestAccount.NO_OTHERS)
                                .map(Platform.Preview::expected))
                        .otherwise(Outcome.UNKNOWN)
                        .await();
        if (outcome instanceof Outcome.Failed failed) {
            report.ok(
                    "refusal",
                    "an amount of 0 is a definite no (" + failed.refusal().code() + ")");
        } else {
            report.fail("refusal", "an amount of 0 did not give a refusal that the gateway understands");
        }
    }

    /** The native contract promises keys, so there a lack is a fault. */
    private void lacks(String subject, String text) {
        if (platform.name().equals(Platforms.NATIVE) && !platform.bound().contains(call.name())) {
            report.fail(subject, text);
        } else {
            report.note(subject, text);
        }
    }

    private static String reference(JsonNode result) {
        return result.path("reference").asText("");
    }
}
