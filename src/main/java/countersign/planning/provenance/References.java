package countersign.planning.provenance;

import countersign.core.ToolCall;
import countersign.core.dialogue.Dialogue;
import countersign.core.reply.Phrase;
import countersign.core.tools.Catalogue;
import countersign.infra.json.Json;
import countersign.planning.grounding.Citation;
import countersign.planning.grounding.CitationLabels;
import countersign.planning.grounding.Cues;
import countersign.planning.grounding.Reference;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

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
    private final RecipientReferences recipients;
    private final AmountReferences amounts;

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
        recipients = new RecipientReferences(heard, pointing, actions);
        amounts = new AmountReferences(
                catalogue, heard, pointing, dialogue.topic().draft(), recipients, labels);
    }

    /** Whether any value is not plainly in the customer's words. */
    public boolean areNeeded() {
        return !written().isEmpty()
                || !reads().isEmpty()
                || actions.stream()
                        .anyMatch(call -> !amounts.unsaid(call).isEmpty()
                                || !recipients.unsaid(call).isEmpty()
                                || !amounts.unsaidFigures(call).isEmpty()
                                || (pointing.has(Cues.Kind.SAME) && !heard.askedFor(call)));
    }

    /** Whether the customer named someone who is no saved payee, and may be someone that they have paid. */
    public boolean namesAStranger(List<String> payees) {
        return actions.stream()
                .anyMatch(call -> recipients.unsaved(call, payees).isPresent());
    }

    public List<Reference> written() {
        return actions.stream()
                .flatMap(call -> call.args().valueStream())
                .flatMap(value -> Reference.inBraces(value.asText()).stream())
                .toList();
    }

    /** What code must read to rank positions and rates, or to see what a share is of. */
    public List<ToolCall> reads() {
        boolean ranks = (pointing.has(Cues.Kind.HIGHEST) || pointing.has(Cues.Kind.LOWEST))
                && actions.stream().anyMatch(call -> !unsaidItems(call).isEmpty());
        boolean sharesADraft = dialogue.topic().draft() != null
                && actions.stream()
                        .anyMatch(call -> call.args().has("from")
                                && call.args().path("amount").asText().endsWith("%"));
        return Stream.of(POSITIONS, RATES)
                .filter(tool -> ranks || (sharesADraft && tool.equals(POSITIONS)))
                .map(tool -> new ToolCall(tool, Json.EMPTY))
                .toList();
    }

    public List<ToolCall> paymentSearches(List<String> payees) {
        ToolCall search = new ToolCall(
                "transactions", Json.object().put("direction", "out").put("limit", PAYMENTS_SEARCHED));
        return actions.stream()
                .filter(call -> !amounts.unsaid(call).isEmpty()
                        || !recipients.unsaid(call).isEmpty()
                        || recipients.unsaved(call, payees).isPresent())
                .map(call -> recipients
                        .party(call, payees)
                        .filter(party -> recipients.unsaved(call, payees).isEmpty())
                        .map(party -> search.with("payee", party))
                        .filter(catalogue::accepts)
                        .orElse(search))
                .distinct()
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
            Traced action = dialogue.held().plan().stream()
                    .filter(held -> held.call().equals(call)
                            && !call.equals(dialogue.topic().draft()))
                    .findFirst()
                    .map(held -> new Traced(
                            held, Set.copyOf(catalogue.get(call.name()).argumentNames()), Set.of(), null, null))
                    .orElseGet(() -> amounts.trace(
                            items(recipients.trace(fill(call, records), records), records), call, records, used));
            traced.add(action);
        }
        // A number of theirs that went into nothing would have been dropped.
        return pointing.isAllIn(used)
                ? traced
                : traced.stream()
                        .map(action -> amounts.inDoubt(action, records))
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
}
