package countersign.planning.provenance;

import countersign.core.ToolCall;
import countersign.core.Turn;
import countersign.core.dialogue.Dialogue;
import countersign.core.dialogue.Topic;
import countersign.core.language.Idiom;
import countersign.core.language.WrittenAmount;
import countersign.core.privacy.SecretMask;
import countersign.core.reply.Intent;
import countersign.core.reply.Part;
import countersign.core.reply.Phrase;
import countersign.core.reply.Reply;
import countersign.core.reply.Status;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.planning.grounding.Calculator;
import countersign.planning.grounding.CitationLabels;
import countersign.planning.grounding.Cues;
import countersign.planning.parser.Mentions;
import countersign.planning.questions.Questions;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Holds a model's actions against the customer's own words: nothing may be added, and nothing that matters left out. */
public final class Provenance {
    private final Catalogue catalogue;
    private final Questions questions;
    private final Mentions mentions;
    private final Cues cues;

    public Provenance(Catalogue catalogue, Questions questions, Mentions mentions, Cues cues) {
        this.cues = cues;
        this.catalogue = catalogue;
        this.questions = questions;
        this.mentions = mentions;
    }

    /** Whether the customer wrote this number, as an amount, a percentage or a count. */
    public boolean said(Turn turn, Dialogue dialogue, BigDecimal number) {
        return new CustomerWords(catalogue, mentions, cues.idioms(), turn, dialogue.topic()).said(number)
                || dialogue.lately().stream()
                        .anyMatch(text -> text.contains(number.toPlainString() + "/") && Calculator.isIn(text, number))
                || lately(turn, dialogue)
                        .flatMap(message -> message.numbers().stream())
                        .anyMatch(said ->
                                said.value() != null && said.value().abs().compareTo(number) == 0);
    }

    private Stream<Mentions.InMessage> lately(Turn turn, Dialogue dialogue) {
        return dialogue.lately().stream()
                .map(text -> mentions.in(text, turn.audience().locale(), CustomerWords.day(turn)));
    }

    /** The actions, with each currency, note and account as the customer gave it. */
    public List<ToolCall> asSaid(Turn turn, Dialogue dialogue, List<ToolCall> actions, List<String> payees) {
        CustomerWords heard = new CustomerWords(catalogue, mentions, cues.idioms(), turn, dialogue.topic());
        return actions.stream()
                .map(call -> details(heard, call, dialogue, payees).of(call))
                .toList();
    }

    private SaidDetails details(CustomerWords heard, ToolCall call, Dialogue dialogue, List<String> payees) {
        return new SaidDetails(heard, catalogue.get(call.name()), payees, accountInUse(dialogue));
    }

    /** Whether saved names bear on the plan: a name just written may be part of a longer one, and a note may hide one. */
    public boolean needsPayees(Turn turn, Topic topic, List<ToolCall> calls) {
        if (calls.stream().noneMatch(this::isAction)) {
            return false;
        }
        CustomerWords heard = new CustomerWords(catalogue, mentions, cues.idioms(), turn, topic);
        return calls.stream()
                        .anyMatch(call -> !heard.given(call, Tool.Role.NOTE).isEmpty())
                || calls.stream()
                        .flatMap(call -> heard.recipients(call).stream())
                        .anyMatch(name -> name.chars().anyMatch(Character::isLetter)
                                && heard.naming(name).isPresent());
    }

    public References references(Turn turn, Dialogue dialogue, List<ToolCall> actions, CitationLabels labels) {
        CustomerWords heard = new CustomerWords(catalogue, mentions, cues.idioms(), turn, dialogue.topic());
        return new References(
                catalogue,
                heard,
                heard.pointing(
                        cues,
                        lately(turn, dialogue)
                                .dropWhile(message -> message.text().equals(turn.text()))
                                .toList(),
                        turn),
                dialogue,
                actions,
                labels);
    }

    public boolean isAQuestion(Turn turn) {
        String text = cues.idioms().after(Idiom.OPENING_FILLER, turn.text());
        return mentions.in(text, turn.audience().locale(), CustomerWords.day(turn))
                .opensAsQuestion();
    }

    /** What to ask in place of a plan, and the actions that wait for the answer, the one asked about among them. */
    public record Doubt(Reply question, Dialogue.Held held) {
        Doubt(Reply question) {
            this(question, Dialogue.Held.NOTHING);
        }
    }

    /**
     * Empty if every action is what the customer said.
     *
     * @param payees the names that the customer has saved
     */
    public Optional<Doubt> doubt(Turn turn, Dialogue dialogue, List<Traced> actions, List<String> payees) {
        List<Phrase> suggestions = actions.stream()
                .filter(action -> action.suggested() != null)
                .map(Traced::remark)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        List<Traced> agreed = actions.stream().map(Traced::agreed).toList();
        Optional<Doubt> doubt = firstDoubt(
                turn, dialogue, actions.stream().map(Traced::unsuggested).toList(), payees);
        if (suggestions.isEmpty() || firstDoubt(turn, dialogue, agreed, payees).isPresent()) {
            return doubt;
        }
        // The amount is all that is in doubt, so a yes is answer enough.
        Phrase question = Phrase.sequence(Stream.concat(suggestions.stream(), Stream.of(Phrase.of("origin.use_it")))
                .toList());
        return doubt.map(asked -> asked.question().tools().isEmpty()
                ? asked
                : new Doubt(
                        asked.question().withParts(List.of(new Part.Question(question, List.<String>of()))),
                        new Dialogue.Held(
                                asked.held().plan(),
                                agreed.stream().map(Traced::intent).toList())));
    }

    private Optional<Doubt> firstDoubt(Turn turn, Dialogue dialogue, List<Traced> actions, List<String> payees) {
        CustomerWords heard = new CustomerWords(catalogue, mentions, cues.idioms(), turn, dialogue.topic());
        List<ToolCall> calls = actions.stream().map(Traced::call).toList();
        List<Intent> held = new ArrayList<>();
        List<Reply> asked = new ArrayList<>();
        for (Traced action : actions) {
            ToolCall call = action.call();
            // "Pull out what I have earned" has a question's word, but only to point at a record.
            boolean pointed =
                    !action.vouched().isEmpty() && (!heard.latest().opensAsQuestion() || heard.opensWithOrder(call));
            // Someone in danger need not think of freezing their card.
            boolean protects = dialogue.notice() != null
                    && catalogue.get(call.name()).isProtective()
                    && call.args().isEmpty();
            if (!pointed && !protects && !heard.askedFor(call)) {
                return Optional.of(new Doubt(questions.settingAside(questions.notAsked(), actions.size() > 1)));
            }
            Omissions omitted = new Omissions(heard, cues, catalogue.get(call.name()), call, calls);
            // This names no call: as a draft, the next answer would complete it without these words.
            Optional<String> passedOver = omitted.time(
                            CustomerWords.day(turn), !action.vouched().isEmpty())
                    .filter(words -> omitted.openDay().isEmpty())
                    .or(() -> omitted.existingSchedule(mentions))
                    .or(() -> omitted.detail(accountInUse(dialogue))
                            .filter(source -> !action.vouched().contains("from")));
            if (passedOver.isPresent()) {
                return Optional.of(new Doubt(Reply.of(
                        Status.NEEDS_INPUT, questions.leftOut("model.passed_over", List.of(passedOver.get())))));
            }
            Optional<Reply> question = ask(
                    heard,
                    call,
                    Stream.concat(
                                    Stream.concat(
                                                    untraced(heard, call, omitted, payees).stream(),
                                                    details(heard, call, dialogue, payees)
                                                            .unsaid(call))
                                            .filter(argument ->
                                                    !action.vouched().contains(argument)),
                                    action.doubted().stream().sorted())
                            .distinct()
                            .toList());
            question.map(reply -> action.remark() == null ? reply : reply.after(action.remark()))
                    .ifPresent(asked::add);
            boolean keepsOrigins = action.doubted().stream().noneMatch(action.vouched()::contains);
            held.add(question.flatMap(reply -> reply.tools().stream().findFirst())
                    .map(known -> new Intent(
                            call.name(),
                            known.call().args(),
                            keepsOrigins ? action.intent().origins() : null,
                            keepsOrigins ? action.intent().leaving() : null))
                    .orElse(action.intent()));
        }
        boolean holds = asked.size() == 1 && !asked.get(0).tools().isEmpty();
        return asked.stream()
                .findFirst()
                .map(question -> holds
                        ? new Doubt(question, new Dialogue.Held(held, List.of()))
                        : new Doubt(questions.settingAside(question, actions.size() > 1)));
    }

    /** The name of the sub-account that the conversation is in, or nothing. */
    public static String accountInUse(Dialogue dialogue) {
        return dialogue.subAccount() == null ? "" : dialogue.subAccount().name();
    }

    private List<String> untraced(CustomerWords heard, ToolCall call, Omissions omitted, List<String> payees) {
        List<WrittenAmount> sums = heard.sums(call);
        List<String> untraced = new ArrayList<>();
        boolean inCurrency = false;
        for (String argument : heard.given(call, Tool.Role.AMOUNT)) {
            List<WrittenAmount> same = heard.matching(call, argument)
                    .filter(sum -> sum.fits(call.args().path(Tool.ASSET).asText()))
                    .toList();
            if (same.isEmpty()
                    || omitted.splitsAShare()
                    || same.stream().allMatch(sum -> omitted.isPerSomething(sum))) {
                untraced.add(argument);
            }
            inCurrency |= !same.isEmpty()
                    && sums.size() > same.size()
                    && same.stream().allMatch(sum -> sum.currency() != null);
        }
        for (String argument : heard.given(call, Tool.Role.RECIPIENT)) {
            String recipient = call.args().get(argument).asText();
            boolean outside = heard.outsideDestinations(call).contains(argument);
            boolean misread = heard.naming(recipient)
                    .map(Mentions.InMessage::recipients)
                    .filter(names -> names.isCutFrom(recipient, payees) || (outside && !names.isDestination(recipient)))
                    .isPresent();
            if (misread || !heard.names(recipient, inCurrency)) {
                untraced.add(argument);
            }
        }
        heard.given(call, Tool.Role.OTHER).stream()
                .filter(argument -> heard.isUnsaidFigure(call, argument)
                        || call.args().path(argument).asText().contains(SecretMask.MARK))
                .forEach(untraced::add);
        omitted.unaskedSchedule(mentions).ifPresent(untraced::add);
        omitted.destination().ifPresent(untraced::add);
        omitted.openDay().ifPresent(untraced::add);
        return untraced;
    }

    /** What is left becomes the draft, and so a source: nothing untraced may stay in it. */
    private Optional<Reply> ask(CustomerWords heard, ToolCall call, List<String> untraced) {
        ToolCall known = call;
        for (String argument : untraced) {
            known = heard.given(call, Tool.Role.AMOUNT).contains(argument)
                    ? known.without(argument).without(Tool.ASSET)
                    : known.without(argument);
        }
        if (heard.outsideDestinations(call).stream().anyMatch(untraced::contains)) {
            // A draft could be completed without its destination, so there is none. The customer's words still count.
            String destination = heard.outsideDestinations(call).get(0);
            return Optional.of(questions.ask(known, destination).withTools(List.of()));
        }
        return untraced.isEmpty() ? Optional.empty() : Optional.of(questions.ask(known, untraced.get(0)));
    }

    private boolean isAction(ToolCall call) {
        return catalogue.get(call.name()).isAction();
    }
}
