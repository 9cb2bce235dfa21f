package countersign.actions.proposal;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.actions.reads.ListedAccount;
import countersign.actions.records.Terms;
import countersign.core.ToolCall;
import countersign.core.money.Asset;
import countersign.core.money.Money;
import countersign.core.recipient.Names;
import countersign.core.tools.Tool;
import countersign.core.tools.Worse;
import countersign.infra.json.Json;
import countersign.infra.json.WireName;
import countersign.platform.Platform;
import countersign.platform.Refusal;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads a dry run's answer into terms, and refuses one that is not what was asked for. */
record DryRunTerms(Clock clock, int sensitivePercent) {
    private static final String NAME_MISMATCH = "name_mismatch";

    Terms of(Tool tool, ResolvedCall payment, Platform.Preview preview, boolean recheck) {
        ObjectNode expected = expected(tool, payment, preview.expected());
        ToolCall exact = canonical(tool, payment.call(), expected, recheck);
        ListedAccount account = payment.account();
        return new Terms(
                exact,
                expected,
                warnings(tool, payment.with(exact), expected, preview),
                account != null && account.sub() ? account.name() : null,
                details(tool, payment.with(exact)));
    }

    private ObjectNode expected(Tool tool, ResolvedCall payment, JsonNode raw) {
        ObjectNode expected = Json.copy(tool.project(raw));
        // The order needs its quote, whether or not the tool's schema names it.
        for (String field : Terms.QUOTE) {
            if (raw.hasNonNull(field)) {
                expected.put(field, raw.get(field).asText());
            }
        }
        String expiry = Json.text(expected, Terms.QUOTE_EXPIRES_AT);
        if (expiry != null && !OffsetDateTime.parse(expiry).toInstant().isAfter(clock.instant())) {
            throw new Refusal("quote_expired");
        }
        JsonNode fields = tool.resultSchema().path("properties");
        if (payment.toOwnAccount()) {
            expected.put(RecipientLookup.TO_OWN_ACCOUNT, true);
        }
        if (payment.toName() != null
                && fields.has(Tool.RECIPIENT_NAME)
                && (payment.toOwnAccount() || !expected.has(Tool.RECIPIENT_NAME))) {
            expected.put(Tool.RECIPIENT_NAME, payment.toName());
        }
        return expected;
    }

    /** The arguments in the platform's own spelling. It may resolve a name, but never pick another amount. */
    private static ToolCall canonical(Tool tool, ToolCall call, JsonNode expected, boolean recheck) {
        ObjectNode args = Json.object();
        for (String name : tool.argumentNames()) {
            JsonNode value = expected.has(name) && !isOurs(tool, name)
                    ? expected.get(name)
                    : call.args().get(name);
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
                || Arrays.equals(
                        sums(tool, exact).toArray(Money[]::new),
                        sums(tool, call).toArray(Money[]::new),
                        Money::compareTo);
        if (!tool.problems(args).isEmpty() || !sameAmounts) {
            throw new Refusal("altered");
        }
        return exact;
    }

    /** The customer's own words, and the account that the gateway looked up, are not the platform's to respell. */
    private static boolean isOurs(Tool tool, String argument) {
        return isRemark(tool, argument) || tool.arguments(Tool.Role.ACCOUNT).contains(argument);
    }

    private static boolean isRemark(Tool tool, String argument) {
        return argument.equals(Tool.RECIPIENT_NAME)
                || tool.arguments(Tool.Role.NOTE).contains(argument);
    }

    private List<String> warnings(Tool tool, ResolvedCall payment, JsonNode expected, Platform.Preview preview) {
        Set<String> warnings =
                preview.warnings().stream().map(Refusal::safeCode).collect(Collectors.toCollection(LinkedHashSet::new));
        if (payment.toOwnAccount()) {
            warnings.remove(Platform.NEW_DESTINATION);
        }
        String given = Json.text(payment.call().args(), Tool.RECIPIENT_NAME);
        String holder = Terms.holder(expected);
        if (given != null && holder != null && !Names.agree(given, holder)) {
            warnings.add(NAME_MISMATCH);
        } else if (given != null && holder == null && !warnings.contains(NAME_MISMATCH)) {
            warnings.add("name_unchecked");
        }
        BigDecimal portfolio = requireNonNullElse(preview.portfolioValue(), BigDecimal.ZERO);
        Money large = new Money(
                portfolio.multiply(BigDecimal.valueOf(sensitivePercent)).movePointLeft(2), Asset.UNNAMED);
        if (sums(tool, payment.call()).stream().anyMatch(sum -> sum.exceeds(large))) {
            warnings.add("large_amount");
        }
        if (payment.turn().caller().actingAs() != null) {
            warnings.add("sub_account");
        }
        return List.copyOf(warnings);
    }

    private static Terms.Details details(Tool tool, ResolvedCall payment) {
        JsonNode args = payment.call().args();
        List<String> remarks = new ArrayList<>();
        args.fieldNames().forEachRemaining(remarks::add);
        remarks.removeIf(argument -> !isRemark(tool, argument));
        Map<String, Worse> worse = new HashMap<>();
        tool.resultSchema().path("properties").forEachEntry((name, field) -> {
            if (field.has("x-worse")) {
                worse.put(name, WireName.parse(Worse.class, field.get("x-worse").asText()));
            }
        });
        ListedAccount account = payment.account();
        Terms.From from = tool.given(Tool.Role.ACCOUNT, args)
                .flatMap(argument -> Stream.ofNullable(account)
                        .map(listed -> new Terms.From(
                                argument,
                                listed.account(payment.turn().caller().userId()),
                                listed.primary() || listed.sub())))
                .findFirst()
                .orElse(null);
        return new Terms.Details(from, remarks, worse, tool.isProtective());
    }

    /** A call and its preview are in one asset, so here that needs no name. */
    static List<Money> sums(Tool tool, ToolCall call) {
        return tool.sums(call.args(), Asset.UNNAMED);
    }
}
