package countersign.planning.provenance;

import static java.util.Objects.requireNonNull;

import countersign.core.ToolCall;
import countersign.core.language.WrittenAmount;
import countersign.core.reply.Phrase;
import countersign.core.reply.Receipt;
import countersign.core.reply.Value;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.planning.grounding.Calculator;
import countersign.planning.grounding.Citation;
import countersign.planning.grounding.CitationLabels;
import countersign.planning.grounding.Cues;
import countersign.planning.grounding.Reference;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Traces an amount, or another figure, that the customer did not plainly write. */
record AmountReferences(
        Catalogue catalogue,
        CustomerWords heard,
        Pointing pointing,
        @Nullable ToolCall draft,
        RecipientReferences recipients,
        CitationLabels labels) {
    private static final String FROM = "from";

    List<String> unsaid(ToolCall call) {
        return heard.given(call, Tool.Role.AMOUNT).stream()
                .filter(argument -> heard.matching(call, argument).findAny().isEmpty())
                .toList();
    }

    /** Figures that move no money, such as an alert's threshold. */
    List<String> unsaidFigures(ToolCall call) {
        return heard.given(call, Tool.Role.OTHER).stream()
                .filter(argument -> heard.isUnsaidFigure(call, argument))
                .toList();
    }

    /** {@code written} is the call before its references were filled in. The customer's numbers that it takes go into {@code used}. */
    Traced trace(Traced traced, ToolCall written, Records records, List<BigDecimal> used) {
        Traced action = traced;
        for (String figure : unsaidFigures(traced.call())) {
            action = figure(action, figure, records, used);
        }
        ToolCall call = action.call();
        String argument =
                heard.given(call, Tool.Role.AMOUNT).stream().findFirst().orElse(null);
        WrittenAmount amount = argument == null ? null : CustomerWords.amount(call, argument);
        if (argument == null || amount == null || amount.value() == null) {
            return action;
        }
        if (unsaid(call).isEmpty()) {
            used.add(amount.value());
            return action;
        }
        if (call.equals(written)
                && recipients.keepsDraft(call)
                && !pointing.has(Cues.Kind.QUOTIENT)
                && Pointing.isAmong(amount.value(), earlierSums(argument, records).stream())) {
            return action.vouching(argument, List.of());
        }
        if (hasSumsOnlyInItsNote(call)
                && draft != null
                && Pointing.isAmong(amount.value(), Stream.ofNullable(CustomerWords.number(draft.args(), argument)))) {
            heard.latest().numbers().stream()
                    .map(WrittenAmount::value)
                    .filter(Objects::nonNull)
                    .forEach(used::add);
            return action.vouching(argument, List.of());
        }
        if (amount.kind() == WrittenAmount.Kind.SHARE) {
            return isShareOfSource(action, amount, records) && used.add(amount.value())
                    ? action.vouching(argument, List.of())
                    : action;
        }
        if (pointing.isOnlyMentioned(amount.value()) && heard.latest().touchesOn(call.name())) {
            used.add(amount.value());
            return action.vouching(argument, List.of(Phrase.of("origin.mentioned")));
        }
        Optional<String> party = recipients
                .party(call, records.payees())
                .or(() -> recipients.party(written, records.payees()))
                .or(() -> recipients
                        .unsaved(written, records.payees())
                        .map(to -> call.args().get(to).asText()));
        Optional<Phrase> repeated = repeated(call, argument, party.isPresent(), records);
        return repeated.isPresent()
                ? action.vouching(argument, List.of(repeated.get()))
                : fromRecords(
                        action,
                        argument,
                        Reference.inBraces(written.args().path(argument).asText())
                                .flatMap(records.cite()),
                        EarlierPayments.among(records.paid(), pointing, party.orElse(null)),
                        records,
                        used);
    }

    /** "Put flat 2B on it" changes no amount. */
    private boolean hasSumsOnlyInItsNote(ToolCall call) {
        return heard.latest().hasSum()
                && heard.given(call, Tool.Role.NOTE).stream()
                        .anyMatch(note -> !heard.reread(heard.latest()
                                        .text()
                                        .replace(call.args().get(note).asText(), ","))
                                .hasSum());
    }

    /** The action with its worked-out amount only suggested. */
    Traced inDoubt(Traced action, Records records) {
        return unsaid(action.call()).stream()
                .filter(action.vouched()::contains)
                .findFirst()
                .map(argument -> suggesting(
                        action.unvouching(argument),
                        argument,
                        equalTo(action.call(), argument, records.values().stream())
                                .filter(value -> value.source().working() != null)
                                .findFirst(),
                        records))
                .orElse(action);
    }

    private Traced figure(Traced action, String argument, Records records, List<BigDecimal> used) {
        BigDecimal value = requireNonNull(CustomerWords.number(action.call().args(), argument));
        EarlierPayments none = EarlierPayments.among(List.of(), pointing, null);
        for (Citation candidate : records.values()) {
            Working working = new Working(pointing, records, labels, none, action.call(), 0, List.of());
            if (!candidate.unit().isEmpty()
                    && candidate.number().compareTo(value) == 0
                    && working.explainsFigure(candidate)) {
                used.addAll(working.used());
                return action.vouching(argument, working.origins());
            }
        }
        return action;
    }

    /** Between a customer's own places, a share with nothing else to be a share of is one of what the source holds. */
    private boolean isShareOfSource(Traced action, WrittenAmount share, Records records) {
        ToolCall call = action.call();
        if (!heard.recipients(call).isEmpty()) {
            return false;
        }
        if (share.argument().equals("100%") && pointing.has(Cues.Kind.EVERYTHING)) {
            return !pointing.has(Cues.Kind.DENIAL) && !pointing.has(Cues.Kind.LEAVING);
        }
        BigDecimal value = requireNonNull(share.value());
        if (action.vouched().contains(FROM)) {
            return pointing.wrote(value);
        }
        String from = call.args().path(FROM).asText();
        BigDecimal drafted = draft == null ? null : CustomerWords.number(draft.args(), "amount");
        // After a preview of 300, "half" may be 150.
        boolean draftsAll = drafted == null
                || records.values().stream()
                        .anyMatch(held -> held.field().equals("value")
                                && held.holder().path("name").asText().equalsIgnoreCase(from)
                                && held.number().compareTo(drafted) == 0);
        return !from.isEmpty()
                && draftsAll
                && (heard.isDrafted(call, FROM) || pointing.saidBefore(from))
                && pointing.isBareShare(value);
    }

    private Optional<Phrase> repeated(ToolCall call, String argument, boolean namesParty, Records records) {
        Receipt last = records.lastAction();
        if (last == null || !records.lastActionHad(call, argument)) {
            return Optional.empty();
        }
        if (pointing.has(Cues.Kind.REPEAT)
                && pointing.period() == null
                && (!namesParty
                        || !pointing.has(Cues.Kind.PAST)
                        || heard.given(call, Tool.Role.RECIPIENT).stream()
                                .allMatch(to -> records.lastActionHad(call, to)))) {
            return Optional.of(Phrase.of("origin.action"));
        }
        // "Now put that into Summit" is about the money that has just arrived where this takes it from.
        boolean movesOn = pointing.has(Cues.Kind.ANAPHOR)
                && call.args().has(FROM)
                && call.args()
                        .get(FROM)
                        .asText()
                        .equalsIgnoreCase(last.shown().path("to").asText());
        return movesOn ? Optional.of(Phrase.of("origin.just_moved")) : Optional.empty();
    }

    private Traced fromRecords(
            Traced action,
            String argument,
            Optional<Citation> cited,
            EarlierPayments payments,
            Records records,
            List<BigDecimal> used) {
        ToolCall call = action.call();
        List<Citation> candidates = equalTo(
                        call,
                        argument,
                        Stream.concat(
                                payments.only().stream(),
                                cited.map(Stream::of).orElseGet(() -> records.values().stream())))
                .toList();
        int paid = (int) recipients.actions().stream()
                .filter(each -> each.name().equals(call.name()))
                .count();
        for (Citation candidate : candidates) {
            Working working =
                    new Working(pointing, records, labels, payments, call, paid, earlierSums(argument, records));
            if (!mayBeExchanged(candidate, call, records) && working.explainsAmount(candidate)) {
                used.addAll(working.used());
                return inCurrencyOf(candidate, action)
                        .vouching(argument, working.origins())
                        .leaving(working.leaving());
            }
        }
        Phrase choice = payments.choice();
        Optional<Citation> meant = candidates.stream()
                .filter(value -> value.source().working() != null
                        || (cited.isPresent()
                                && choice == null
                                && (!value.isOfRow() || EarlierPayments.isPayment(value))))
                .findFirst();
        return meant.isPresent() ? suggesting(action, argument, meant, records) : action.doubting(argument, choice);
    }

    /** The calculations that led to a value, and then the value. */
    private static Stream<Citation> steps(Citation value, Records records, int depth) {
        Stream<Citation> earlier = Calculator.references(value.source().call()).stream()
                .flatMap(reference -> records.cite().apply(reference).stream())
                .filter(operand -> operand.source().working() != null && depth < Working.MAX_DEPTH)
                .flatMap(step -> steps(step, records, depth + 1));
        return Stream.concat(earlier, Stream.of(value));
    }

    private Traced suggesting(Traced action, String argument, Optional<Citation> source, Records records) {
        return source.map(value -> (mayBeExchanged(value, action.call(), records)
                                ? action
                                : inCurrencyOf(value, action))
                        .suggesting(
                                argument,
                                Phrase.of("origin.unsure")
                                        .with(
                                                "steps",
                                                new Value.Items(steps(value, records, 0)
                                                        .<Value>map(labels::source)
                                                        .distinct()
                                                        .toList()))))
                .orElseGet(() -> action.doubting(argument, null));
    }

    private static Stream<Citation> equalTo(ToolCall call, String argument, Stream<Citation> values) {
        BigDecimal amount = CustomerWords.number(call.args(), argument);
        return values.filter(value ->
                amount != null && value.unit().equals("money") && value.number().compareTo(amount) == 0);
    }

    /** The amount is in its record's currency or else in the customer's, whatever the model says. */
    private Traced inCurrencyOf(Citation source, Traced action) {
        String asset = source.asset() != null ? source.asset() : namedCurrency();
        return asset == null ? action : action.filled(Tool.ASSET, asset);
    }

    private @Nullable String namedCurrency() {
        return pointing.numbers().stream()
                .map(WrittenAmount::currency)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(heard.latest().sums().currency());
    }

    /** "50 euros at 1.08": a sum that was scaled by a decimal, and that the model does not give in the currency named. */
    private boolean mayBeExchanged(Citation value, ToolCall call, Records records) {
        String named = namedCurrency();
        return named != null
                && value.asset() == null
                && !WrittenAmount.covers(named, call.args().path(Tool.ASSET).asText())
                && steps(value, records, 0)
                        .map(step -> step.source().call().args())
                        .filter(args -> args.path("operation").asText().matches("product|quotient"))
                        .flatMap(args -> args.path("values").valueStream())
                        .anyMatch(operand -> operand.asText().matches("[0-9]+\\.[0-9]+"));
    }

    /** What "that" may be in "double that": the amount of the draft, or else of the last action. */
    private List<BigDecimal> earlierSums(String argument, Records records) {
        return Optional.ofNullable(draft)
                .map(ToolCall::args)
                .or(() -> Optional.ofNullable(records.lastAction()).map(Receipt::shown))
                .map(fields -> CustomerWords.number(fields, argument))
                .stream()
                .toList();
    }
}
