package countersign.actions.records;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.Account;
import countersign.core.ToolCall;
import countersign.core.money.Asset;
import countersign.core.reply.Phrase;
import countersign.core.reply.Value;
import countersign.core.tools.Tool;
import countersign.core.tools.Worse;
import countersign.infra.crypto.Digests;
import countersign.infra.json.Json;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a customer is asked to agree to: the exact call, and what the dry run says that it will do.
 *
 * @param subAccount the name of the sub-account acted on
 */
public record Terms(
        ToolCall call,
        JsonNode expected,
        List<String> warnings,
        @Nullable String subAccount,
        Details details) {
    public static final String QUOTE_ID = "quoteId";
    public static final String QUOTE_EXPIRES_AT = "quoteExpiresAt";
    public static final List<String> QUOTE = List.of(QUOTE_ID, QUOTE_EXPIRES_AT);
    public static final String BALANCE_AFTER = "balanceAfter";

    private static final String RECEIVES = "receives";
    private static final Pattern DECIMALS = Pattern.compile("[0-9]+\\.[0-9]+");

    /**
     * What the tool's schema and the list of accounts said, so that stored terms can be compared without either.
     *
     * @param remarks the arguments that change nothing about where money goes, such as a memo
     * @param worse the result fields that do not worsen in their usual way
     */
    public record Details(@Nullable From from, List<String> remarks, Map<String, Worse> worse, boolean protective) {
        static final Details NONE = new Details(null, List.of(), Map.of(), false);
    }

    /** The account that an argument names. It is {@code implied} if the action would be on it without the argument. */
    public record From(String argument, Account account, boolean implied) {}

    public Terms {
        details = requireNonNullElse(details, Details.NONE);
    }

    public Terms(ToolCall call, JsonNode expected, List<String> warnings, @Nullable String subAccount) {
        this(call, expected, warnings, subAccount, Details.NONE);
    }

    /** The values for a template. An argument that the dry run did not echo is shown too. */
    public JsonNode shown() {
        ObjectNode shown = Json.copy(expected);
        call.args().forEachEntry((name, value) -> {
            // The name that the customer gave must not pass for the platform's.
            if (!name.equals(Tool.RECIPIENT_NAME)) {
                shown.set(name, value);
            }
        });
        From from = details.from();
        return from == null ? shown : shown.put(from.argument(), from.account().name());
    }

    /** What its amounts are counted in. */
    public Asset asset() {
        return Asset.of(Json.text(call.args().has(Tool.ASSET) ? call.args() : expected, Tool.ASSET));
    }

    Terms expecting(JsonNode dryRun) {
        return new Terms(call, dryRun, warnings, subAccount, details);
    }

    /** Whether both draw on one balance, given that they are for the same customer or sub-account. */
    public boolean sharesBalanceWith(Terms other) {
        return asset().equals(other.asset()) && Objects.equals(namedAccount(), other.namedAccount());
    }

    private @Nullable String namedAccount() {
        From from = details.from();
        return from == null || from.implied() ? null : Json.text(call.args(), from.argument());
    }

    public Terms warning(String code) {
        return new Terms(
                call,
                expected,
                Stream.concat(warnings.stream(), Stream.of(code)).distinct().toList(),
                subAccount,
                details);
    }

    /** The sentence for one of its warnings. */
    public Phrase warningPhrase(String code) {
        Phrase phrase = Phrase.of("warnings." + code, "warnings.other")
                .with("code", code)
                .with("subAccount", requireNonNullElse(subAccount, ""));
        String given = Json.text(call.args(), Tool.RECIPIENT_NAME);
        String holder = holder(expected);
        phrase = given == null ? phrase : phrase.with("given", new Value.Name(given));
        return holder == null ? phrase : phrase.with("holder", new Value.Name(holder));
    }

    /** Whose the platform says the destination is. {@code recipientName} may be only what the customer saved it as. */
    public static @Nullable String holder(JsonNode expected) {
        return Json.text(expected, expected.has("holderName") ? "holderName" : Tool.RECIPIENT_NAME);
    }

    /** The same terms, in which this field is no worse whatever it was before. */
    public Terms excusing(String field) {
        Map<String, Worse> worse = new HashMap<>(details.worse());
        worse.put(field, Worse.NEVER);
        return new Terms(
                call,
                expected,
                warnings,
                subAccount,
                new Details(details.from(), details.remarks(), worse, details.protective()));
    }

    /** The fields that differ materially in a later dry run: any argument, or anything shown that is worse. */
    public List<String> changedFields(Terms later) {
        Set<String> names = new LinkedHashSet<>();
        Stream.of(call.args(), later.call.args(), expected, later.expected)
                .forEach(fields -> fields.fieldNames().forEachRemaining(names::add));
        return names.stream().filter(name -> hasChanged(name, later)).toList();
    }

    private boolean hasChanged(String name, Terms later) {
        if (QUOTE.contains(name) || (name.equals("rate") && later.receivesMoreThan(this))) {
            return false;
        }
        boolean argument = call.args().has(name) || later.call.args().has(name);
        if (argument && !name.equals(Tool.RECIPIENT_NAME)) {
            return !call.args().path(name).equals(later.call.args().path(name));
        }
        Worse worse = later.details.worse().getOrDefault(name, Worse.usualFor(name));
        return worse.between(text(expected, name), text(later.expected, name));
    }

    /** Then the rate is better, whichever way round the platform quotes it. */
    private boolean receivesMoreThan(Terms earlier) {
        return earlier.expected.has(RECEIVES)
                && Worse.HIGHER.between(text(earlier.expected, RECEIVES), text(expected, RECEIVES));
    }

    private static @Nullable String text(JsonNode fields, String name) {
        JsonNode value = fields.get(name);
        return value == null ? null : value.isValueNode() ? value.asText() : Json.write(value);
    }

    /** The warnings that may call for approval on the web. None stands between a customer and freezing a card. */
    public List<String> risks() {
        return details.protective() ? List.of() : warnings;
    }

    /** Whether a result names another amount, asset, recipient or other argument, a higher fee or less to receive. */
    boolean contradictedBy(JsonNode result) {
        BigDecimal charged = Json.decimal(result, "fee");
        JsonNode agreed = shown();
        From from = details.from();
        return (charged != null && expected.has("fee") && charged.compareTo(fee()) > 0)
                || (result.has(RECEIVES) && Worse.LOWER.between(text(expected, RECEIVES), text(result, RECEIVES)))
                || agreed.propertyStream()
                        .map(Map.Entry::getKey)
                        .filter(name -> (call.args().has(name) || name.equals(Tool.ASSET)) && result.has(name))
                        .filter(name -> !isIncidental(name))
                        // An account may be echoed by its name or by its id.
                        .filter(name -> from == null
                                || !name.equals(from.argument())
                                || !result.get(name)
                                        .asText()
                                        .equals(call.args().get(name).asText()))
                        .anyMatch(name -> !sameValue(
                                agreed.get(name).asText(), result.get(name).asText()));
    }

    private boolean isIncidental(String argument) {
        return QUOTE.contains(argument) || details.remarks().contains(argument);
    }

    /** Case, spacing and trailing zeros are a platform's to choose. Leading zeros may be part of an account's number. */
    private static boolean sameValue(String one, String other) {
        return bare(one).equalsIgnoreCase(bare(other));
    }

    private static String bare(String value) {
        String joined = value.replace(" ", "");
        return DECIMALS.matcher(joined).matches()
                ? new BigDecimal(joined).stripTrailingZeros().toPlainString()
                : joined;
    }

    public boolean gainsWarning(Terms later) {
        return !warnings.containsAll(later.warnings);
    }

    /** Equal for two actions that move the same money to the same place, whatever their notes and quotes. */
    public String fingerprint(String accountId) {
        Map<String, JsonNode> sorted = new TreeMap<>();
        call.args().forEachEntry(sorted::put);
        From from = details.from();
        sorted.keySet()
                .removeIf(
                        name -> isIncidental(name) || (from != null && from.implied() && name.equals(from.argument())));
        return Digests.sha256Hex(Json.write(List.of(accountId, call.name(), sorted)));
    }

    public BigDecimal fee() {
        return requireNonNullElse(Json.decimal(expected, "fee"), BigDecimal.ZERO);
    }
}
