package countersign.planning.provenance;

import static java.util.Objects.requireNonNull;

import countersign.core.ToolCall;
import countersign.core.Turn;
import countersign.core.dialogue.Dialogue;
import countersign.core.dialogue.Topic;
import countersign.core.language.WrittenAmount;
import countersign.core.privacy.SecretMask;
import countersign.core.reply.Reply;
import countersign.core.reply.Status;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.planning.parser.Mentions;
import countersign.planning.questions.Questions;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Holds a model's actions against the customer's own words: nothing may be added, and nothing that matters left out. */
public final class Provenance {
    private final Catalogue catalogue;
    private final Questions questions;
    private final Mentions mentions;

    public Provenance(Catalogue catalogue, Questions questions, Mentions mentions) {
        this.catalogue = catalogue;
        this.questions = questions;
        this.mentions = mentions;
    }

    /** Whether the customer wrote this number, as an amount, a percentage or a count. */
    public boolean said(Turn turn, Topic topic, BigDecimal number) {
        return new CustomerWords(catalogue, mentions, turn, topic).said(number);
    }

    /** The calls, with the currency that the customer named wherever the model left it out. */
    public List<ToolCall> withNamedCurrency(Turn turn, Topic topic, List<ToolCall> calls) {
        if (calls.stream().noneMatch(this::isAction)) {
            return calls;
        }
        CustomerWords heard = new CustomerWords(catalogue, mentions, turn, topic);
        return calls.stream()
                .map(call -> {
                    Tool tool = catalogue.get(call.name());
                    if (call.args().has(Tool.ASSET) || tool.argument(Tool.ASSET).isMissingNode()) {
                        return call;
                    }
                    List<WrittenAmount> same = heard.given(call, Tool.Role.AMOUNT).stream()
                            .flatMap(argument -> matching(heard.sums(call), call, argument))
                            .toList();
                    String currency = same.stream()
                                            .map(WrittenAmount::currency)
                                            .distinct()
                                            .count()
                                    == 1
                            ? same.get(0).currency()
                            : null;
                    return currency == null ? call : call.with(Tool.ASSET, currency);
                })
                .toList();
    }

    /** Whether the plan pays someone by a name that the customer has just written, which may be part of a longer one. */
    public boolean namesAPayee(Turn turn, Topic topic, List<ToolCall> calls) {
        if (calls.stream().noneMatch(this::isAction)) {
            return false;
        }
        CustomerWords heard = new CustomerWords(catalogue, mentions, turn, topic);
        return calls.stream()
                .flatMap(call -> heard.recipients(call).stream())
                .anyMatch(name -> name.chars().anyMatch(Character::isLetter)
                        && heard.naming(name).isPresent());
    }

    /**
     * The question to ask in place of the plan, if any of its actions is not what the customer said.
     *
     * @param payees the names that the customer has saved
     */
    public Optional<Reply> doubt(Turn turn, Dialogue dialogue, List<ToolCall> calls, List<String> payees) {
        List<ToolCall> actions = calls.stream().filter(this::isAction).toList();
        if (actions.isEmpty()) {
            return Optional.empty();
        }
        CustomerWords heard = new CustomerWords(catalogue, mentions, turn, dialogue.topic());
        for (ToolCall call : actions) {
            if (!heard.askedFor(call)) {
                return Optional.of(questions.settingAside(questions.notAsked(), actions.size() > 1));
            }
            Omissions omitted = new Omissions(heard, catalogue.get(call.name()), call, actions);
            // This names no call: as a draft, the next answer would complete it without these words.
            Optional<Reply> doubt = omitted.time(CustomerWords.day(turn))
                    .or(() -> omitted.existingSchedule(mentions))
                    .or(() -> omitted.detail(accountInUse(dialogue)))
                    .map(words -> Reply.of(Status.NEEDS_INPUT, questions.leftOut("model.passed_over", List.of(words))))
                    .or(() -> ask(heard, call, untraced(heard, call, omitted, payees))
                            .map(question -> questions.settingAside(question, actions.size() > 1)));
            if (doubt.isPresent()) {
                return doubt;
            }
        }
        return Optional.empty();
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
            List<WrittenAmount> same = matching(sums, call, argument)
                    .filter(sum -> sum.fits(call.args().path(Tool.ASSET).asText()))
                    .toList();
            if (same.isEmpty() || omitted.splitsAShare()) {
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
                .filter(argument -> isInvented(heard, call, argument))
                .forEach(untraced::add);
        omitted.unaskedSchedule(mentions).ifPresent(untraced::add);
        omitted.destination().ifPresent(untraced::add);
        return untraced;
    }

    /** A figure, such as an alert's threshold, that the customer never gave, or the mark of a masked secret. */
    private boolean isInvented(CustomerWords heard, ToolCall call, String argument) {
        String pattern =
                catalogue.get(call.name()).argument(argument).path("pattern").asText();
        WrittenAmount figure = pattern.startsWith("^[0-9]") ? CustomerWords.amount(call, argument) : null;
        return call.args().path(argument).asText().contains(SecretMask.MARK)
                || (figure != null && !heard.said(requireNonNull(figure.value())) && !heard.isDrafted(call, argument));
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

    private static Stream<WrittenAmount> matching(List<WrittenAmount> sums, ToolCall call, String argument) {
        WrittenAmount proposed = CustomerWords.amount(call, argument);
        return sums.stream()
                .filter(sum -> proposed != null
                        && sum.kind() == proposed.kind()
                        && requireNonNull(sum.value()).compareTo(proposed.value()) == 0);
    }

    private boolean isAction(ToolCall call) {
        return catalogue.get(call.name()).isAction();
    }
}
