package countersign.planning;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.ToolCall;
import countersign.core.Turn;
import countersign.core.dialogue.Topic;
import countersign.core.language.WrittenAmount;
import countersign.core.reply.Intent;
import countersign.core.reply.Phrase;
import countersign.core.reply.Preview;
import countersign.core.reply.Reply;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.planning.parser.Mentions;
import countersign.planning.questions.Questions;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Optional;
import java.util.stream.Stream;

/** An amount that came from a share or a record holds only for the account and the currency that it was worked out in. */
record DerivedAmounts(Catalogue catalogue, Mentions mentions, Questions questions) {
    private static final String SHARE_OF = "x-share-of";

    /** The action with its share back in place of a sum that no longer holds. */
    Intent reshared(Turn turn, Topic topic, Intent action) {
        String share = topic.derived() == null ? null : topic.derived().share();
        return share == null
                ? action
                : outdated(turn, topic, action)
                        .filter(amount ->
                                catalogue.get(action.name()).argument(amount).has(SHARE_OF))
                        .map(amount -> new Intent(
                                action.name(), action.call().with(amount, share).args(), action.origins(), null))
                        .orElse(action);
    }

    /** Asks for the amount, if the action's no longer holds. */
    Optional<Reply> question(Turn turn, Topic topic, Intent action) {
        return outdated(turn, topic, action)
                .map(amount -> questions
                        .ask(action.call().without(amount), amount)
                        .after(Phrase.of("parser.amount_outdated")));
    }

    /** The topic, knowing whether the customer wrote the amount that {@code action} was previewed with. */
    Topic noting(Turn turn, Topic topic, Intent action, Preview preview) {
        String argument = amountOf(action.call()).orElse(null);
        if (argument == null || !preview.call().args().has(argument)) {
            return topic;
        }
        String asked = action.args().get(argument).asText();
        String sum = preview.call().args().get(argument).asText();
        if (isShare(asked)) {
            return topic.deriving(new Topic.Derived(sum, asked));
        }
        Topic.Derived before = topic.derived();
        if ((before == null && action.origins() == null) || isWritten(turn, asked)) {
            return topic.deriving(null);
        }
        // Twice a share is no longer that share, and is still no sum that the customer wrote.
        return topic.deriving(
                new Topic.Derived(sum, before != null && same(before.sum(), sum) ? before.share() : null));
    }

    /** The action's amount argument, if it carries the draft's derived sum over to other money. */
    private Optional<String> outdated(Turn turn, Topic topic, Intent action) {
        Topic.Derived derived = topic.derived();
        ToolCall draft = topic.draft();
        if (derived == null || draft == null) {
            return Optional.empty();
        }
        return amountOf(action.call())
                .filter(amount -> same(derived.sum(), action.args().get(amount).asText())
                        && drawsOnOther(draft, action.call(), amount)
                        && !isWritten(turn, derived.sum()));
    }

    private boolean drawsOnOther(ToolCall draft, ToolCall call, String amount) {
        Tool tool = catalogue.get(call.name());
        JsonNode position = tool.argument(amount).path(SHARE_OF).path("item");
        return Stream.of(
                        tool.arguments(Tool.Role.ACCOUNT).stream(),
                        Stream.ofNullable(position.textValue()),
                        Stream.of(Tool.ASSET).filter(call.args()::has))
                .flatMap(names -> names)
                .anyMatch(name -> !draft.args()
                        .path(name)
                        .asText()
                        .equalsIgnoreCase(call.args().path(name).asText()));
    }

    private Optional<String> amountOf(ToolCall call) {
        return catalogue.get(call.name()).given(Tool.Role.AMOUNT, call.args()).findFirst();
    }

    private boolean isWritten(Turn turn, String sum) {
        LocalDate today = LocalDate.ofInstant(turn.saidAt(), turn.audience().zone());
        return mentions.in(turn.text(), turn.audience().locale(), today).numbers().stream()
                .anyMatch(number -> number.kind() != WrittenAmount.Kind.SHARE
                        && number.value() != null
                        && number.value().compareTo(new BigDecimal(sum)) == 0);
    }

    private static boolean same(String sum, String other) {
        return !isShare(other) && new BigDecimal(sum).compareTo(new BigDecimal(other)) == 0;
    }

    private static boolean isShare(String amount) {
        return amount.endsWith("%");
    }
}
