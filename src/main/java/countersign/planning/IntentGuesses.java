package countersign.planning;

import static io.vertx.core.Future.succeededFuture;

import countersign.core.ToolCall;
import countersign.core.Turn;
import countersign.core.dialogue.Dialogue;
import countersign.core.dialogue.Topic;
import countersign.core.reply.Part;
import countersign.core.reply.Phrase;
import countersign.core.reply.Reply;
import countersign.core.reply.Status;
import countersign.core.reply.Value;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import countersign.planning.intents.IntentMatcher;
import countersign.planning.intents.IntentMatcher.Confidence;
import countersign.planning.intents.IntentMatcher.Reading;
import countersign.planning.parser.RuleParser;
import countersign.planning.questions.Questions;
import io.vertx.core.Future;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Answers a message that the parser made nothing of, by the tool that the matcher takes it to be about. It runs a read,
 * asks a request's first question, or previews what protects the customer. Anything else is only suggested.
 */
record IntentGuesses(
        IntentMatcher matcher, Catalogue catalogue, RuleParser parser, ParserPlanner rules, Questions questions) {
    /** {@code stock} is what the parser would say, and {@code article} answers unless the matcher is sure. */
    Future<Planned> answer(Turn turn, Dialogue dialogue, Planned stock, Optional<Planned> article) {
        Planned otherwise = article.orElse(stock);
        Reading reading = read(turn, dialogue).orElse(null);
        if (reading == null) {
            return succeededFuture(otherwise);
        }
        String tool = reading.tools().get(0);
        boolean sure = reading.confidence() == Confidence.SURE;
        // If the parser has answered, it saw a denial, a question or a report where the matcher sees a request.
        boolean answered = stock.reply().status() == Status.ANSWERED;
        if ((!sure && (article.isPresent() || isUnderWay(dialogue)))
                || (answered && !isUrgent(tool) && (!sure || is(tool, Tool::isAction)))) {
            return succeededFuture(otherwise);
        }
        // A suggestion that has been taken up is not suggested again.
        if (matcher.isCommand(tool, turn.text()) || (reading.confidence() != Confidence.DOUBTFUL && mayStart(tool))) {
            return tool.equals(IntentMatcher.HELP)
                    ? ParserPlanner.answer(dialogue, questions.help(turn))
                    : rules.planAs(tool, turn, dialogue);
        }
        return succeededFuture(answered || article.isPresent() ? otherwise : suggest(reading.tools(), dialogue));
    }

    /** "Transfer me to an agent" is no transfer, whatever the parser guessed from a word of it. A preview always stands. */
    Future<Planned> overrule(Turn turn, Dialogue dialogue, Planned guessed) {
        Reply reply = guessed.reply();
        if (isUnderWay(dialogue)
                || reply.preview().isPresent()
                || reply.tools().stream().anyMatch(use -> isUrgent(use.call().name()))) {
            return succeededFuture(guessed);
        }
        return read(turn, dialogue)
                .filter(reading -> reading.confidence() == Confidence.SURE)
                .map(reading -> reading.tools().get(0))
                .filter(this::isUrgent)
                .map(tool -> rules.planAs(tool, turn, dialogue))
                .orElseGet(() -> succeededFuture(guessed));
    }

    /** For a customer in danger, which makes even a doubtful request for protection likely enough. */
    Future<Planned> protect(Turn turn, Dialogue dialogue, Planned otherwise) {
        return read(turn, dialogue)
                .map(reading -> reading.tools().get(0))
                .filter(tool -> is(tool, Tool::isProtective))
                .map(tool -> rules.planAs(tool, turn, dialogue))
                .orElseGet(() -> succeededFuture(otherwise));
    }

    /** The matcher's reading, if its first tool may be meant here. */
    private Optional<Reading> read(Turn turn, Dialogue dialogue) {
        return matcher.read(turn.text())
                .filter(reading -> mayBeMeant(reading.tools().get(0), turn, dialogue))
                .map(reading -> new Reading(
                        reading.tools().stream()
                                .filter(tool -> mayBeMeant(tool, turn, dialogue))
                                .toList(),
                        reading.confidence()));
    }

    private boolean mayBeMeant(String tool, Turn turn, Dialogue dialogue) {
        ToolCall draft = dialogue.topic().draft();
        return (tool.equals(IntentMatcher.HELP)
                        || (questions.offered(turn, tool) && !parser.rulesOut(tool, turn.text())))
                && (!isUnderWay(dialogue)
                        || (isUrgent(tool) && (draft == null || !draft.name().equals(tool))));
    }

    /** An action with nothing to ask would go straight to a preview. */
    private boolean mayStart(String name) {
        return !is(
                name,
                tool -> tool.isAction()
                        && !tool.isProtective()
                        && tool.missing(Json.EMPTY).isEmpty());
    }

    private boolean isUrgent(String name) {
        return is(name, tool -> tool.callsStaff() || tool.isProtective());
    }

    private boolean is(String name, Predicate<Tool> kind) {
        return catalogue.find(name).filter(kind).isPresent();
    }

    /** An unread message may then be an answer or a correction, which the parser's reply has allowed for. */
    private static boolean isUnderWay(Dialogue dialogue) {
        return dialogue.topic().stage() != Topic.Stage.IDLE;
    }

    private Planned suggest(List<String> tools, Dialogue dialogue) {
        List<String> commands = tools.stream().map(matcher::command).toList();
        Phrase text = Phrase.of("intents.suggest")
                .with(
                        "commands",
                        new Value.Items(
                                commands.stream().map(Value.Verbatim::new).toList()));
        return new Planned(Reply.of(Status.NEEDS_INPUT, List.of(new Part.Question(text, commands))), dialogue, false);
    }
}
