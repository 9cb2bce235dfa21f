package countersign.planning.provenance;

import countersign.core.ToolCall;
import countersign.core.language.Idiom;
import countersign.core.language.Words;
import countersign.core.reply.Phrase;
import countersign.core.reply.Receipt;
import countersign.core.reply.Value;
import countersign.core.tools.Tool;
import countersign.planning.grounding.Citation;
import countersign.planning.grounding.Cues;
import countersign.planning.parser.Mentions.InMessage;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Traces a recipient that the customer did not plainly name: a pronoun, or someone whom they have paid before. */
record RecipientReferences(CustomerWords heard, Pointing pointing, List<ToolCall> actions) {

    Optional<String> unsaved(ToolCall call, List<String> payees) {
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

    /** Whose payments are meant: "send Sam what I sent Maria" is about those to Maria. */
    Optional<String> party(ToolCall call, List<String> payees) {
        List<String> paid = actions.stream()
                .flatMap(action -> heard.recipients(action).stream())
                .toList();
        List<String> said = payees.stream().filter(pointing::says).toList();
        return said.stream()
                .filter(name -> paid.stream().noneMatch(name::equalsIgnoreCase))
                .findFirst()
                .or(() -> heard.recipients(call).stream()
                        .filter(name -> heard.names(name, false)
                                || heard.mentions(name)
                                || (pointing.has(Cues.Kind.PRONOUN) && pointing.saidBefore(name)))
                        .findFirst());
    }

    List<String> unsaid(ToolCall call) {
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

    private Traced paidBefore(Traced action, String argument, Records records) {
        String name = action.call().args().get(argument).asText();
        return EarlierPayments.latestTo(records.paid(), name, heard.idioms)
                .filter(row -> heard.names(name, false)
                        || (pointing.has(Cues.Kind.PRONOUN)
                                && pointing.saidBefore(name)
                                && !heard.latest().hasRecipient())
                        || heard.names(heard.idioms.after(Idiom.ARTICLE, name), false))
                .map(row -> action.filled(
                                argument, row.holder().get("counterparty").asText())
                        .vouching(argument, List.of(EarlierPayments.origin("origin.paid_before", row))))
                .orElse(action);
    }

    Traced trace(Traced action, Records records) {
        Optional<String> stranger = unsaved(action.call(), records.payees());
        if (stranger.isPresent() && !pointing.has(Cues.Kind.DENIAL)) {
            return paidBefore(action, stranger.get(), records);
        }
        String argument = unsaid(action.call()).stream().findFirst().orElse(null);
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
        named = EarlierPayments.latestTo(records.values(), name, heard.idioms)
                .map(row ->
                        action.filled(argument, row.holder().get("counterparty").asText()))
                .filter(numbered -> heard.isDrafted(numbered.call(), argument))
                .orElse(named);
        Optional<Citation> described = EarlierPayments.describedParty(records.paid(), pointing)
                .filter(row -> !heard.isDrafted(action.call(), argument)
                        && records.payees().stream().noneMatch(pointing::says)
                        && !pointing.has(Cues.Kind.DENIAL)
                        && EarlierPayments.isTo(
                                row.holder(), name, pointing.cues().idioms()));
        return described.isPresent()
                ? action.filled(
                                argument,
                                described.get().holder().get("counterparty").asText())
                        .vouching(argument, List.of(EarlierPayments.origin("origin.paid_before", described.get())))
                : unnamed(named, argument, name, records);
    }

    /** "And double that to Maria" adds a payment, and the previewed one stays. */
    boolean keepsDraft(ToolCall call) {
        return actions.size() > 1
                && heard.given(call, Tool.Role.RECIPIENT).stream().anyMatch(argument -> heard.isDrafted(call, argument))
                && pointing.has(Cues.Kind.ALSO)
                && !pointing.says(Idiom.NOT);
    }

    /** Whether all that looks like a new recipient in the latest message is the note, or a verb after "to". */
    private boolean namesNobodyAfterAll(ToolCall call, List<String> payees) {
        InMessage latest = heard.latest();
        String rest = latest.text();
        for (String note : heard.given(call, Tool.Role.NOTE)) {
            rest = rest.replace(call.args().get(note).asText(), ",");
        }
        Words words = new Words(rest);
        for (int at = 0; at + 3 < words.size(); at++) {
            if (pointing.cues().is(Cues.Kind.BEFORE_VERB, words.key(at))
                    && words.isWord(at + 2)
                    && !words.isCapitalised(at + 2)
                    && words.hasDigit(at + 3)) {
                rest = rest.replace(words.written(at + 1, at + 3), "");
            }
        }
        return latest.hasRecipient()
                && payees.stream().noneMatch(latest::has)
                && !heard.reread(rest).hasRecipient();
    }

    private Traced unnamed(Traced named, String argument, String name, Records records) {
        if (keepsDraft(named.call())
                || (heard.isDrafted(named.call(), argument) && namesNobodyAfterAll(named.call(), records.payees()))) {
            return named.vouching(argument, List.of());
        }
        if (unsaid(named.call()).isEmpty() || heard.namesAnother(records.payees(), name)) {
            return named;
        }
        // "Plus 5 for the tip" and "make it a third" change the amount alone.
        if (heard.isDrafted(named.call(), argument)
                && heard.latest().hasSum()
                && (pointing.has(Cues.Kind.SUM)
                        || pointing.has(Cues.Kind.DIFFERENCE)
                        || pointing.has(Cues.Kind.ANAPHOR))
                && !pointing.has(Cues.Kind.DENIAL)
                && !pointing.says(Idiom.TO)) {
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
        if (points && records.lastActionHad(named.call(), argument)) {
            return named.vouching(
                    argument, List.of(pointing.has(Cues.Kind.PRONOUN) ? mentioned : Phrase.of("origin.action")));
        }
        return EarlierPayments.among(records.paid(), pointing, null)
                .onlyParty()
                .filter(row -> EarlierPayments.isTo(row.holder(), name, heard.idioms))
                .map(row -> named.vouching(argument, List.of(EarlierPayments.origin("origin.party", row))))
                .orElse(named);
    }
}
