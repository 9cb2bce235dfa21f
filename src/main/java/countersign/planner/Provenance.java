package countersign.planner;

import countersign.dialogue.Topic;
import countersign.tools.Catalogue;
import countersign.tools.Tool;
import countersign.turn.Reply;
import countersign.turn.ToolCall;
import countersign.turn.Turn;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Holds a model's amounts and recipients against the customer's own words. */
final class Provenance {
    private final Catalogue catalogue;
    private final Questions questions;

    Provenance(PlannerParts parts) {
        catalogue = parts.catalogue();
        questions = parts.questions();
    }

    /** Whether the customer wrote this number, as an amount, a percentage or a count. */
    boolean said(Turn turn, Topic topic, BigDecimal number) {
        return List.of(String.join(" ", topic.words()).split("[\\s$?!%]+"))
                .contains(number.stripTrailingZeros().toPlainString());
    }

    /** The question to ask in place of the plan, if any of its actions has a value that is not the customer's. */
    Optional<Reply> doubt(Turn turn, Topic topic, List<ToolCall> calls) {
        List<String> words =
                List.of(String.join(" ", topic.words()).toLowerCase(Locale.ROOT).split("[\\s$?!]+"));
        for (ToolCall call : calls) {
            Tool tool = catalogue.get(call.name());
            for (String argument : Stream.of(Tool.Role.AMOUNT, Tool.Role.RECIPIENT)
                    .flatMap(role -> tool.arguments(role).stream())
                    .toList()) {
                if (call.args().has(argument)
                        && !words.contains(call.args().get(argument).asText().toLowerCase(Locale.ROOT))) {
                    return Optional.of(questions.ask(call.without(argument), argument));
                }
            }
        }
        return Optional.empty();
    }
}
