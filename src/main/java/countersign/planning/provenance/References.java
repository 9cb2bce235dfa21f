package countersign.planning.provenance;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.ToolCall;
import countersign.core.dialogue.Dialogue;
import countersign.core.language.WrittenAmount;
import countersign.core.reply.Phrase;
import countersign.core.reply.Receipt;
import countersign.core.reply.Value;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import countersign.planning.grounding.Citation;
import countersign.planning.grounding.CitationLabels;
import countersign.planning.grounding.Cues;
import countersign.planning.grounding.Reference;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Traces the values of a plan that the customer did not write to the records that their words point to. */
public final class References {
    private static final String POSITIONS = "positions";
    private static final String RATES = "protocol_rates";
    private static final int PAYMENTS_SEARCHED = 50;

    private final Catalogue catalogue;
    private final CustomerWords heard;
    private final Pointing pointing;
    private final Dialogue dialogue;
    private final List<ToolCall> actions;
    private final CitationLabels labels;

    References(
            Catalogue catalogue,
            CustomerWords heard,
            Pointing pointing,
            Dialogue dialogue,
            List<ToolCall> actions,
            CitationLabels labels) {
        this.catalogue = catalogue;
        this.heard = heard;
        this.pointing = pointing;
        this.dialogue = dialogue;
        this.actions = actions;
        this.labels = labels;
    }

    /** Whether any value is not plainly in the customer's words. */
    public boolean areNeeded() {
        return !written().isEmpty()
                || !reads().isEmpty()
                || actions.stream()
                        .anyMatch(call -> !unsaidAmounts(call).isEmpty()
                                || !unsaidRecipients(call).isEmpty()
                                || (pointing.has(Cues.Kind.SAME) && !heard.askedFor(call)));
    }

    /** Whether the customer named someone who is no saved payee, and may be someone that they have paid. */
    public boolean namesAStranger(List<String> payees) {
        return actions.stream().anyMatch(call -> unsaved(call, payees).isPresent());
    }

    private Optional<String> unsaved(ToolCall call, List<String> payees) {
        return heard.given(call, Tool.Role.RECIPIENT).stream()
                .filter(argument -> !heard.outsideDestinations(call).contains(argument))
                .filter(argument -> {
                    String name = call.args().get(argument).asText();
                    return name.matches("[\\p{L} '.-]+")
                            && heard.mentions(name)
                            && payees.stream()
                                    .noneMatch(saved -> !Collections.disjoint(Cues.tokens(saved), Cues.tokens(name)));
                })
                .findFirst();
    }

    public List<Reference> written() {
        return actions.stream()
                .flatMap(call -> call.args().valueStream())
                .flatMap(value -> Reference.inBraces(value.asText()).stream())
                .toList();
    }

    /** What code must read to rank positions and rates. */
    public List<ToolCall> reads() {
        boolean ranks = (pointing.has(Cues.Kind.HIGHEST) || pointing.has(Cues.Kind.LOWEST))
                && actions.stream().anyMatch(call -> !unsaidItems(call).isEmpty());
        return ranks ? List.of(new ToolCall(POSITIONS, Json.EMPTY), new ToolCall(RATES, Json.EMPTY)) : List.of();
    }

    public List<ToolCall> paymentSearches(List<String> payees) {
        ToolCall search = new ToolCall(
                "transactions", Json.object().put("direction", "out").put("limit", PAYMENTS_SEARCHED));
        return actions.stream()
                .filter(call -> !heard.recipients(call).isEmpty()
                        && (!unsaidAmounts(call).isEmpty()
                                || !unsaidRecipients(call).isEmpty()
                                || unsaved(call, payees).isPresent()))
                .map(call -> party(call, payees)
                        .filter(party -> unsaved(call, payees).isEmpty())
                        .map(party -> search.with("payee", party))
                        .filter(catalogue::accepts)
                        .orElse(search))
                .distinct()
                .toList();
    }

    /** Whose payments are meant: "send Sam what I sent Maria" is about those to Maria. */
    private Optional<String> party(ToolCall call, List<String> payees) {
        List<String> paid = actions.stream()
                .flatMap(action -> heard.recipients(action).stream())
                .toList();
        List<String> said = payees.stream().filter(pointing::says).toList();
        return said.stream()
                .filter(name -> paid.stream().noneMatch(name::equalsIgnoreCase))
                .findFirst()
                .or(() -> heard.recipients(call).stream()
                        .filter(name -> heard.names(name, false) || heard.mentions(name))
                        .findFirst());
    }

    private List<String> unsaidAmounts(ToolCall call) {
        return heard.given(call, Tool.Role.AMOUNT).stream()
                .filter(argument -> heard.matching(call, argument).findAny().isEmpty())
                .toList();
    }

    private List<String> unsaidRecipients(ToolCall call) {
        return heard.given(call, Tool.Role.RECIPIENT).stream()
                .filter(argument -> {
                    String name = call.args().get(argument).asText();
                    return !heard.names(name, true)
                            || (pointing.has(Cues.Kind.PRONOUN)
                                    && !pointing.says(name)
                                    && !heard.latest().names(name, true)
                                    && !heard.isDrafted(call, argument));
                })
                .toList();
    }

    /** The positions of an action that moves money between them. */
    private List<String> unsaidItems(ToolCall call) {
        boolean moves = catalogue
                .get(call.name())
                .argument("amount")
                .at("/x-share-of/tool")
                .asText()
                .equals(POSITIONS);
        return Stream.of("from", "to")
                .filter(argument -> moves
                        && !heard.mentions(call.args().path(argument).asText())
                        && !heard.isDrafted(call, argument))
                .toList();
    }

    public List<Traced> trace(Records records) {
        List<BigDecimal> used = new ArrayList<>();
        List<Traced> traced = new ArrayList<>();
        for (ToolCall call : actions) {
            Traced action = dialogue.held().stream()
                    .filter(held -> held.call().equals(call)
                            && !call.equals(dialogue.topic().draft()))
                    .findFirst()
                    .map(held -> new Traced(
                            held, Set.copyOf(catalogue.get(call.name()).argumentNames()), Set.of(), null))
                    .orElseGet(() ->
                            amount(items(recipient(fill(call, records), records), records), call, records, used));
            traced.add(action);
        }
        // An amount of theirs that went into nothing would have been dropped.
        boolean complete = pointing.isAllIn(used);
        return traced.stream()
                .map(action -> complete
                        ? action
                        : heard.given(action.call(), Tool.Role.AMOUNT).stream()
                                .filter(argument -> action.vouched().contains(argument)
                                        && !unsaidAmounts(action.call()).isEmpty())
                                .findFirst()
                                .map(argument -> action.doubting(argument, null))
                                .orElse(action))
                .toList();
    }

    /** Only a typed field can stand for a value. A memo or a label never does. */
    private Traced fill(ToolCall call, Records records) {
        Traced action = Traced.asWritten(call);
        for (String argument : catalogue.get(call.name()).argumentNames()) {
            Optional<Reference> reference =
                    Reference.inBraces(call.args().path(argument).asText());
            if (reference.isPresent()) {
                Optional<Citation> value = reference
                        .flatMap(records.cite())
                        .filter(found -> !found.field().matches("memo|label")
                                && catalogue
                                        .get(call.name())
                                        .problems(call.with(
                                                        argument, found.value().asText())
                                                .args())
                                        .stream()
                                        .noneMatch(problem -> problem.contains(argument)));
                action = value.isPresent()
                        ? action.filled(argument, value.get().value().asText())
                        : action.doubting(argument, null);
            }
        }
        return action;
    }

    private Traced paidBefore(Traced action, String argument, Records records) {
        String name = action.call().args().get(argument).asText();
        return EarlierPayments.latestTo(records.paid(), name)
                .filter(row -> heard.names(name, false) || heard.names(name.replaceFirst("(?i)^(the|my) ", ""), false))
                .map(row -> action.filled(
                                argument, row.holder().get("counterparty").asText())
                        .vouching(argument, List.of(EarlierPayments.origin("origin.paid_before", row))))
                .orElse(action);
    }

    private Traced recipient(Traced action, Records records) {
        Optional<String> stranger = unsaved(action.call(), records.payees());
        if (stranger.isPresent() && !pointing.has(Cues.Kind.DENIAL)) {
            return paidBefore(action, stranger.get(), records);
        }
        String argument = unsaidRecipients(action.call()).stream().findFirst().orElse(null);
        if (argument == null) {
            return action;
        }
        String written = action.call().args().get(argument).asText();
        // A wallet's number in place of the saved name that the customer used.
        String name = records.values().stream()
                .map(Citation::holder)
                .filter(item -> item.path("counterparty")
                        .asText(item.path("wallet").asText())
                        .equals(written))
                .map(item ->
                        item.path("counterpartyName").asText(item.path("name").asText()))
                .filter(records.payees()::contains)
                .findFirst()
                .orElse(written);
        Traced named = action.filled(argument, name);
        // A draft that has been previewed has the wallet's number, where the model goes on using the name.
        Receipt previewed = records.lastPreview();
        if (previewed != null
                && previewed.shown().path(argument + "Name").asText().equalsIgnoreCase(name)
                && !heard.names(name, true)) {
            Traced numbered =
                    action.filled(argument, previewed.shown().path(argument).asText());
            named = heard.isDrafted(numbered.call(), argument) ? numbered : named;
        }
        // The same for someone who was paid before, and is no saved payee.
        named = EarlierPayments.latestTo(records.values(), name)
                .map(row ->
                        action.filled(argument, row.holder().get("counterparty").asText()))
                .filter(numbered -> heard.isDrafted(numbered.call(), argument))
                .orElse(named);
        return unnamed(named, argument, name, records);
    }

    private Traced unnamed(Traced named, String argument, String name, Records records) {
        if (unsaidRecipients(named.call()).isEmpty() || heard.namesAnother(records.payees(), name)) {
            return named;
        }
        // "Plus 5 for the tip" changes the amount alone.
        if (heard.isDrafted(named.call(), argument)
                && heard.latest().hasSum()
                && (pointing.has(Cues.Kind.SUM) || pointing.has(Cues.Kind.DIFFERENCE))
                && !pointing.has(Cues.Kind.DENIAL)
                && !pointing.says("to")) {
            return named.vouching(argument, List.of());
        }
        Phrase mentioned = Phrase.of("origin.party")
                .with(
                        "party",
                        new Value.Name(records.payees().stream()
                                .filter(name::equalsIgnoreCase)
                                .findFirst()
                                .orElse(name)))
                .with("named", !name.matches("[0-9]+"));
        boolean points = pointing.has(Cues.Kind.PRONOUN) || pointing.has(Cues.Kind.SAME);
        List<String> last = heard.lastNamed(records.payees());
        if (points && !last.isEmpty()) {
            return last.size() == 1 && last.get(0).equalsIgnoreCase(name)
                    ? named.vouching(argument, pointing.says(name) ? List.of() : List.of(mentioned))
                    : named.doubting(argument, null);
        }
        if (points && repeats(named.call(), argument, records.lastAction())) {
            return named.vouching(
                    argument, List.of(pointing.has(Cues.Kind.PRONOUN) ? mentioned : Phrase.of("origin.action")));
        }
        return EarlierPayments.among(records.paid(), pointing, null)
                .onlyParty()
                .filter(row -> EarlierPayments.isTo(row.holder(), name))
                .map(row -> named.vouching(argument, List.of(EarlierPayments.origin("origin.party", row))))
                .orElse(named);
    }

    private static boolean repeats(ToolCall call, String argument, @Nullable Receipt last) {
        String value = call.args().path(argument).asText();
        return last != null
                && last.call().name().equals(call.name())
                && Stream.of(
                                last.call().args().path(argument),
                                last.shown().path(argument),
                                last.shown().path(argument + "Name"))
                        .map(JsonNode::asText)
                        .anyMatch(earlier -> earlier.equalsIgnoreCase(value)
                                || (isNumber(earlier)
                                        && isNumber(value)
                                        && new BigDecimal(earlier).compareTo(new BigDecimal(value)) == 0));
    }

    /** What "that" may be in "double that": the amount of the draft, or else of the last action. */
    private List<BigDecimal> earlierSums(ToolCall call, Records records) {
        Optional<JsonNode> earlier = Optional.ofNullable(dialogue.topic().draft())
                .map(ToolCall::args)
                .or(() -> Optional.ofNullable(records.lastAction()).map(Receipt::shown));
        return earlier
                .filter(fields -> pointing.has(Cues.Kind.ANAPHOR)
                        || pointing.has(Cues.Kind.SUM)
                        || pointing.has(Cues.Kind.DIFFERENCE))
                .stream()
                .flatMap(fields -> heard.given(call, Tool.Role.AMOUNT).stream()
                        .map(argument -> fields.path(argument).asText()))
                .filter(References::isNumber)
                .map(BigDecimal::new)
                .toList();
    }

    private static boolean isNumber(String text) {
        return text.matches("[0-9]{1,15}(\\.[0-9]{1,18})?");
    }

    private Traced items(Traced traced, Records records) {
        Traced action = traced;
        RankedItems ranked = new RankedItems(pointing, records.values());
        for (String argument : unsaidItems(traced.call())) {
            String name = action.call().args().path(argument).asText();
            boolean from = argument.equals("from");
            boolean highest = !from || !pointing.has(Cues.Kind.LOWEST);
            Optional<Phrase> origin = ranked.origin(name, from ? POSITIONS : RATES, highest)
                    .or(() -> ranked.origin(name, POSITIONS, highest));
            boolean described = pointing.has(from ? Cues.Kind.LOWEST : Cues.Kind.HIGHEST)
                    || (from && pointing.has(Cues.Kind.BY_SIZE));
            if (described) {
                action = origin.isPresent()
                        ? action.vouching(argument, List.of(origin.get()))
                        : action.doubting(argument, null);
            }
        }
        return action;
    }

    private Traced amount(Traced action, ToolCall written, Records records, List<BigDecimal> used) {
        ToolCall call = action.call();
        String argument =
                heard.given(call, Tool.Role.AMOUNT).stream().findFirst().orElse(null);
        WrittenAmount amount = argument == null ? null : CustomerWords.amount(call, argument);
        if (argument == null || amount == null || amount.value() == null) {
            return action;
        }
        BigDecimal value = amount.value();
        boolean emptied = amount.argument().equals("100%")
                && pointing.has(Cues.Kind.EVERYTHING)
                && !pointing.has(Cues.Kind.DENIAL)
                && !pointing.has(Cues.Kind.LEAVING)
                && heard.recipients(call).isEmpty();
        boolean shareOfItem = amount.kind() == WrittenAmount.Kind.SHARE
                && (emptied || (action.vouched().contains("from") && pointing.wrote(value)));
        if (unsaidAmounts(call).isEmpty() || shareOfItem) {
            used.add(value);
            return shareOfItem ? action.vouching(argument, List.of()) : action;
        }
        if (amount.kind() == WrittenAmount.Kind.SHARE) {
            return action;
        }
        if (pointing.isOnlyMentioned(value) && heard.latest().touchesOn(call.name())) {
            used.add(value);
            return action.vouching(argument, List.of(Phrase.of("origin.mentioned")));
        }
        Optional<String> party = party(call, records.payees())
                .or(() -> unsaved(written, records.payees())
                        .map(to -> call.args().get(to).asText()));
        if (pointing.has(Cues.Kind.REPEAT)
                && pointing.period() == null
                && repeats(call, argument, records.lastAction())
                && (party.isEmpty()
                        || !pointing.has(Cues.Kind.PAST)
                        || heard.given(call, Tool.Role.RECIPIENT).stream()
                                .allMatch(to -> repeats(call, to, records.lastAction())))) {
            return action.vouching(argument, List.of(Phrase.of("origin.action")));
        }
        Receipt last = records.lastAction();
        // "Now put that into Summit" is about the money that has just arrived where this takes it from.
        if (last != null
                && pointing.has(Cues.Kind.ANAPHOR)
                && repeats(call, argument, last)
                && call.args().has("from")
                && call.args()
                        .get("from")
                        .asText()
                        .equalsIgnoreCase(last.shown().path("to").asText())) {
            return action.vouching(argument, List.of(Phrase.of("origin.just_moved")));
        }
        EarlierPayments payments = EarlierPayments.among(
                heard.recipients(call).isEmpty() ? List.of() : records.paid(), pointing, party.orElse(null));
        Optional<Citation> cited =
                Reference.inBraces(written.args().path(argument).asText()).flatMap(records.cite());
        List<Citation> candidates = Stream.concat(
                        payments.only().stream(), cited.map(Stream::of).orElseGet(() -> records.values().stream()))
                .filter(candidate ->
                        candidate.unit().equals("money") && candidate.number().compareTo(value) == 0)
                .toList();
        for (Citation candidate : candidates) {
            DerivedAmounts derived = new DerivedAmounts(
                    pointing,
                    records,
                    labels,
                    payments.only(),
                    (int) actions.stream()
                            .filter(each -> !heard.recipients(each).isEmpty())
                            .count(),
                    earlierSums(call, records));
            if (derived.isAskedFor(candidate)) {
                used.addAll(derived.used());
                // The amount is in its record's currency or else in the customer's, whatever the model says.
                String asset = candidate.asset() != null
                        ? candidate.asset()
                        : pointing.numbers().stream()
                                .map(WrittenAmount::currency)
                                .filter(Objects::nonNull)
                                .findFirst()
                                .orElse(heard.latest().sums().currency());
                return (asset == null ? action : action.filled(Tool.ASSET, asset))
                        .vouching(argument, derived.origins())
                        .leaving(derived.leaving());
            }
        }
        Optional<Phrase> sum = cited.filter(result -> result.source().working() != null)
                .map(result -> Phrase.of("origin.unsure").with("working", labels.source(result)));
        return action.doubting(argument, sum.orElseGet(payments::choice));
    }
}
