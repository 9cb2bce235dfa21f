package countersign.planner;

import static java.util.Objects.requireNonNull;

import countersign.dialogue.Topic;
import countersign.json.Json;
import countersign.language.Amount;
import countersign.parser.Mentions;
import countersign.tools.Catalogue;
import countersign.tools.Tool;
import countersign.turn.Reply;
import countersign.turn.ToolCall;
import countersign.turn.Turn;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Holds a model's amounts and recipients against the customer's own words. The latest message that gives an amount,
 * or a recipient, is the only source of one; before any such message, the draft is.
 */
final class Provenance {
    private final Catalogue catalogue;
    private final Questions questions;
    private final Mentions mentions;

    Provenance(Catalogue catalogue, Questions questions, Mentions mentions) {
        this.catalogue = catalogue;
        this.questions = questions;
        this.mentions = mentions;
    }

    /** Whether the customer wrote this number, as an amount, a percentage or a count. */
    boolean said(Turn turn, Topic topic, BigDecimal number) {
        return new Heard(turn, topic).said(number);
    }

    /** The calls, with the currency that the customer named wherever the model left it out. */
    List<ToolCall> withNamedCurrency(Turn turn, Topic topic, List<ToolCall> calls) {
        if (calls.stream().noneMatch(this::isAction)) {
            return calls;
        }
        List<Amount> sums = new Heard(turn, topic).sums();
        return calls.stream()
                .map(call -> {
                    Tool tool = catalogue.get(call.name());
                    if (call.args().has(Tool.ASSET) || tool.argument(Tool.ASSET).isMissingNode()) {
                        return call;
                    }
                    List<Amount> same = given(call, Tool.Role.AMOUNT).stream()
                            .flatMap(argument -> matching(sums, call, argument))
                            .toList();
                    String currency =
                            same.stream().map(Amount::currency).distinct().count() == 1
                                    ? same.get(0).currency()
                                    : null;
                    return currency == null ? call : call.with(Tool.ASSET, currency);
                })
                .toList();
    }

    /** The question to ask in place of the plan, if any of its actions has a value that is not the customer's. */
    Optional<Reply> doubt(Turn turn, Topic topic, List<ToolCall> calls) {
        List<ToolCall> actions = calls.stream().filter(this::isAction).toList();
        if (actions.isEmpty()) {
            return Optional.empty();
        }
        Heard heard = new Heard(turn, topic);
        return actions.stream()
                .flatMap(call -> doubt(heard, call).stream())
                .findFirst()
                .map(question -> questions.settingAside(question, actions.size() > 1));
    }

    private Optional<Reply> doubt(Heard heard, ToolCall call) {
        Tool tool = catalogue.get(call.name());
        if (!heard.askedFor(call)) {
            return Optional.of(questions.notAsked());
        }
        List<Amount> sums = heard.sums();
        List<String> untraced = new ArrayList<>();
        boolean inCurrency = false;
        for (String argument : given(call, Tool.Role.AMOUNT)) {
            List<Amount> same = matching(sums, call, argument)
                    .filter(sum -> sum.fits(call.args().path(Tool.ASSET).asText()))
                    .toList();
            if (same.isEmpty()) {
                untraced.add(argument);
            }
            inCurrency |= !same.isEmpty()
                    && sums.size() > same.size()
                    && same.stream().allMatch(sum -> sum.currency() != null);
        }
        for (String argument : given(call, Tool.Role.RECIPIENT)) {
            if (!heard.names(call.args().get(argument).asText(), inCurrency)) {
                untraced.add(argument);
            }
        }
        for (String argument : given(call, Tool.Role.OTHER)) {
            // Such as an alert's threshold.
            Amount figure = tool.argument(argument).path("pattern").asText().startsWith("^[0-9]")
                    ? amount(call, argument)
                    : null;
            if (figure != null && !heard.said(requireNonNull(figure.value())) && !heard.isDrafted(call, argument)) {
                untraced.add(argument);
            }
        }
        if (!untraced.isEmpty()) {
            // What is left becomes the draft, and so a source: nothing untraced may stay in it.
            ToolCall known = call;
            for (String argument : untraced) {
                known = tool.arguments(Tool.Role.AMOUNT).contains(argument)
                        ? known.without(argument).without(Tool.ASSET)
                        : known.without(argument);
            }
            return Optional.of(questions.ask(known, untraced.get(0)));
        }
        // A tool that moves money and offers no choice, such as a cadence, can only move it now and once.
        boolean nowOnly = !given(call, Tool.Role.AMOUNT).isEmpty()
                && tool.argumentNames().stream()
                        .noneMatch(name -> tool.argument(name).has("enum")
                                || tool.argument(name).has("format"));
        return heard.messages.stream()
                .limit(nowOnly ? 1 : 0)
                .flatMap(message -> message.timing().stream())
                .findFirst()
                .map(when -> questions.askToGoOn(call, List.of(when)));
    }

    private static Stream<Amount> matching(List<Amount> sums, ToolCall call, String argument) {
        Amount proposed = amount(call, argument);
        return sums.stream()
                .filter(sum -> proposed != null
                        && sum.kind() == proposed.kind()
                        && requireNonNull(sum.value()).compareTo(proposed.value()) == 0);
    }

    private static @Nullable Amount amount(ToolCall call, String argument) {
        String text = call.args().path(argument).asText();
        return text.matches("[0-9]+(\\.[0-9]+)?%?")
                ? new Amount(
                        0,
                        0,
                        text.endsWith("%") ? Amount.Kind.SHARE : Amount.Kind.MONEY,
                        new BigDecimal(text.replace("%", "")),
                        Json.text(call.args(), Tool.ASSET))
                : null;
    }

    private List<String> given(ToolCall call, Tool.Role role) {
        return catalogue.findKnown(call.name()).stream()
                .flatMap(tool -> tool.given(role, call.args()))
                .toList();
    }

    private boolean isAction(ToolCall call) {
        return catalogue.get(call.name()).isAction();
    }

    /** The topic's messages, newest first, and its draft. */
    private final class Heard {
        private final List<Mentions.InMessage> messages = new ArrayList<>();
        private final @Nullable ToolCall draft;
        private final boolean askedWho;

        Heard(Turn turn, Topic topic) {
            topic.words()
                    .forEach(text ->
                            messages.add(0, mentions.in(text, turn.audience().locale())));
            draft = topic.draft();
            askedWho = draft != null
                    && topic.stage() == Topic.Stage.ASKING
                    && !drafted().isEmpty()
                    && given(draft, Tool.Role.RECIPIENT).isEmpty();
        }

        boolean said(BigDecimal number) {
            return Stream.concat(messages.stream().flatMap(message -> message.numbers().stream()), drafted().stream())
                    .anyMatch(amount -> amount.value() != null && amount.value().compareTo(number) == 0);
        }

        boolean isDrafted(ToolCall call, String argument) {
            return draft != null
                    && call.args().path(argument).equals(draft.args().path(argument));
        }

        /**
         * Wording is open-ended, so this looks for signs and not for proof. An action with an amount is tied to the
         * customer by that amount, unless they were only asking about it; any other needs a word on its subject.
         */
        boolean askedFor(ToolCall call) {
            if (messages.isEmpty()) {
                return false;
            }
            Mentions.InMessage latest = messages.get(0);
            boolean underWay = draft != null && draft.name().equals(call.name());
            if (given(call, Tool.Role.AMOUNT).isEmpty()) {
                return latest.touchesOn(call.name())
                        || (!latest.inquires()
                                && (underWay || messages.stream().anyMatch(message -> message.touchesOn(call.name()))));
            }
            return !latest.inquires()
                    || latest.touchesOn(call.name())
                    || (underWay && (latest.hasSum() || latest.hasRecipient()))
                    || given(call, Tool.Role.RECIPIENT).stream()
                            .anyMatch(argument ->
                                    latest.names(call.args().get(argument).asText(), false));
        }

        List<Amount> sums() {
            return messages.stream()
                    .filter(Mentions.InMessage::hasSum)
                    .findFirst()
                    .map(Mentions.InMessage::sums)
                    .orElseGet(this::drafted);
        }

        List<Amount> drafted() {
            ToolCall call = draft;
            return call == null
                    ? List.of()
                    : given(call, Tool.Role.AMOUNT).stream()
                            .map(argument -> amount(call, argument))
                            .filter(Objects::nonNull)
                            .toList();
        }

        /** A bare number may be a wallet's if one was asked for, or if the amount is another number, marked by its currency. */
        boolean names(String recipient, boolean inCurrency) {
            for (Mentions.InMessage message : messages) {
                if (message.names(recipient, askedWho || inCurrency)) {
                    return true;
                }
                if (message.hasRecipient()) {
                    return false;
                }
            }
            ToolCall call = draft;
            return call != null
                    && given(call, Tool.Role.RECIPIENT).stream()
                            .anyMatch(argument ->
                                    call.args().get(argument).asText().equals(recipient));
        }
    }
}
