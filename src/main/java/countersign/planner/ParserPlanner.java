package countersign.planner;

import static io.vertx.core.Future.succeededFuture;

import countersign.dialogue.Dialogue;
import countersign.dialogue.Planning.Planned;
import countersign.parser.RuleParser;
import countersign.tools.Catalogue;
import countersign.turn.Reply;
import countersign.turn.Status;
import countersign.turn.ToolCall;
import countersign.turn.Turn;
import countersign.wording.Wording;
import io.vertx.core.Future;
import java.util.List;
import java.util.function.Supplier;

/** Plans a turn with the rule parser. */
final class ParserPlanner {
    /** What the parser made of a message. If {@code exact}, it accounts for all of it and no model is asked. */
    record Attempt(boolean exact, Supplier<Future<Planned>> run) {}

    private final RuleParser parser;
    private final Catalogue catalogue;
    private final Steps steps;
    private final Questions questions;
    private final Wording wording;

    ParserPlanner(PlannerParts parts) {
        parser = parts.parser();
        catalogue = parts.catalogue();
        steps = parts.steps();
        questions = parts.questions();
        wording = parts.wording();
    }

    /** {@code dialogue} has already heard the turn. */
    Attempt read(Turn turn, Dialogue dialogue) {
        if (turn.text().strip().equalsIgnoreCase("help")) {
            return new Attempt(
                    true,
                    () -> succeededFuture(
                            new Planned(Reply.of(Status.ANSWERED, questions.help(turn)), dialogue, true)));
        }
        List<ToolCall> calls = parser.parse(turn.text());
        if (calls.isEmpty()) {
            return new Attempt(
                    false,
                    () -> succeededFuture(new Planned(
                            Reply.of(Status.NEEDS_INPUT, wording.say("parser.not_understood")), dialogue, false)));
        }
        if (!calls.stream().allMatch(catalogue::accepts)) {
            return new Attempt(
                    true,
                    () -> succeededFuture(new Planned(
                            Reply.of(Status.REFUSED, wording.say("refusals.not_offered"))
                                    .withError("not_offered"),
                            dialogue,
                            true)));
        }
        return new Attempt(true, () -> steps.run(turn, dialogue, calls));
    }
}
