package countersign.devtools.check;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.ToolCall;
import countersign.core.tools.Tool;
import countersign.platform.Outcome;
import countersign.platform.Platform;
import countersign.platform.registry.Platforms;
import java.util.List;
import java.util.Optional;

/** Sends real actions on a test account, to find which guarantee the platform earns. */
record WriteChecks(TestAccount account, ToolCall call, Platforms.Config platform, CheckReport report) {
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
        Platform.Order order = order();
        JsonNode result = account.platform()
                .execute(order)
                .map(outcome -> {
                    if (outcome instanceof Outcome.Failed failed) {
                        throw failed.refusal();
                    }
                    return account.tools().get(call.name()).project(((Outcome.Succeeded) outcome).result());
                })
                .await();
        report.ok("write", call.name() + " ran, and its result fits its schema");
        boolean foundByKey = lookUp(order, result);
        boolean replayed = sendAgain(order, result);
        boolean voided = foundByKey && voidKey(order());
        refusal(order());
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

    private boolean lookUp(Platform.Order order, JsonNode result) {
        Outcome found = account.investigate(order);
        if (found instanceof Outcome.Succeeded success
                && reference(success.result()).equals(reference(result))) {
            report.ok("outcome", success.matched() ? "found by matching the history" : "found by its key");
            return !success.matched();
        }
        if (!(found instanceof Outcome.Unknown)) {
            report.fail("outcome", "the platform gives another outcome for an action that ran");
        } else if (order.marker() != null) {
            report.fail("outcome", "no match in the history: check the platform's clock and its time zone setting");
        } else {
            lacks("outcome", "cannot be asked for by key");
        }
        return false;
    }

    private boolean sendAgain(Platform.Order order, JsonNode result) {
        Optional<String> before = account.balance();
        Outcome again = account.execute(order);
        boolean sameResult = again instanceof Outcome.Succeeded success
                && reference(success.result()).equals(reference(result));
        if (!account.balance().equals(before) || (again instanceof Outcome.Succeeded && !sameResult)) {
            lacks("same key", "ran a second time");
        } else if (!sameResult) {
            lacks("same key", "did not give the first result again");
        } else if (before.isEmpty() && reference(result).isEmpty()) {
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
        if (asked instanceof Outcome.Succeeded || account.execute(unsent) instanceof Outcome.Succeeded) {
            report.fail(
                    "void",
                    "the answer for an unused key does not hold, so a customer could be told the wrong outcome");
            return false;
        }
        report.ok("void", "a voided key no longer runs");
        return true;
    }

    // Zero, and not an overdraft: a platform that checks no funds would carry that out, or crash.
    private void refusal(Platform.Order valid) {
        List<String> amounts = account.tools().get(call.name()).arguments(Tool.Role.AMOUNT);
        if (amounts.isEmpty()) {
            report.note("refusal", "not tried: " + call.name() + " has no amount");
            return;
        }
        Platform.Order zero = valid.with(account.request(valid.request().call().with(amounts.get(0), "0")));
        if (account.execute(zero) instanceof Outcome.Failed failed) {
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
