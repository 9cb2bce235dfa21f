package countersign.planning;

import static io.vertx.core.Future.succeededFuture;

import countersign.core.ToolCall;
import countersign.core.Turn;
import countersign.core.dialogue.Dialogue;
import countersign.core.dialogue.Results;
import countersign.core.dialogue.Topic;
import countersign.core.language.Words;
import countersign.core.reply.Phrase;
import countersign.core.reply.Reply;
import countersign.core.reply.Status;
import countersign.core.reply.Value;
import countersign.core.tools.Catalogue;
import countersign.infra.json.Json;
import countersign.planning.parser.Antecedent;
import countersign.planning.parser.ParsedRequest;
import countersign.planning.parser.RuleParser;
import countersign.planning.parser.Situation;
import countersign.planning.parser.StatusQuestion;
import countersign.planning.parser.Understanding;
import countersign.planning.questions.Questions;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Plans a turn with the rule parser. */
final class ParserPlanner {
    private static final String PAGE = "page";
    static final String REMARKS = "remarks.";
    /** An open preview has the fee, and shows that nothing has been done yet. */
    private static final Set<String> ANSWERED_BY_PREVIEW = Set.of("fees", "goodbye", "nothing_under_way");

    /** These answer a request for something that no tool does, so no article stands in for them. */
    private static final Set<String> REFUSING = Set.of("change_scheduled", "convert");

    /** A longer message is more than the name of another payee. */
    private static final int MAX_WORDS_OF_A_NAME = 4;

    /**
     * What the parser made of a message.
     *
     * @param exact it accounts for all of the message, and no model is asked
     * @param corrects its words may change an open preview, whatever the reply turns out to be
     */
    record Attempt(boolean exact, Supplier<Future<Planned>> run, BooleanSupplier corrects) {
        static Attempt exactly(Supplier<Future<Planned>> run) {
            return new Attempt(true, run, () -> false);
        }
    }

    private final Clock clock;
    private final Catalogue catalogue;
    private final RuleParser parser;
    private final PlanRunner runner;
    private final Questions questions;
    private final RequestResolver drafts;
    private final AccountSwitches switches;
    private final PastActions pastActions;
    private final NarrowedRequests narrowedRequests;

    ParserPlanner(
            Vertx vertx, Clock clock, Catalogue catalogue, RuleParser parser, PlanRunner runner, Questions questions) {
        this.clock = clock;
        this.catalogue = catalogue;
        this.parser = parser;
        this.runner = runner;
        this.questions = questions;
        drafts = new RequestResolver(catalogue, parser, runner, questions);
        switches = new AccountSwitches(runner, questions);
        pastActions = new PastActions(vertx, catalogue);
        narrowedRequests = new NarrowedRequests(catalogue, parser, runner, questions, drafts);
    }

    /** {@code dialogue} has already heard the turn. */
    Future<Attempt> read(Turn turn, Dialogue dialogue) {
        Situation situation = situation(turn, dialogue);
        return parser.statusQuestion(turn.text(), situation)
                .map(question -> status(turn, dialogue, situation, question))
                .orElseGet(() -> read(turn, dialogue, situation, turn.text()));
    }

    /** Plans the message as a request for this tool. */
    Future<Planned> planAs(String tool, Turn turn, Dialogue dialogue) {
        ParsedRequest request =
                parser.asRequestFor(tool, turn.text(), situation(turn, dialogue).afresh());
        return act(turn, dialogue, new Understanding.Requests(List.of(request)));
    }

    private Situation situation(Turn turn, Dialogue dialogue) {
        return new Situation(
                dialogue.topic(),
                LocalDate.ofInstant(clock.instant(), turn.audience().zone()),
                turn.audience().locale(),
                null,
                Antecedent.in(dialogue, turn.caller().accountId()));
    }

    /** A model can look in the transactions when the record has nothing, and can answer whatever else was said. */
    private Future<Attempt> status(Turn turn, Dialogue dialogue, Situation situation, StatusQuestion question) {
        return pastActions.answer(turn, question.unsure()).compose(found -> {
            if (found.isEmpty() && !question.sure()) {
                return read(turn, dialogue, situation, turn.text());
            }
            Reply reply = found.orElseGet(() -> Reply.of(Status.ANSWERED, Phrase.of("parser.no_record")));
            return succeededFuture(new Attempt(
                    found.isPresent() && !parser.saysMoreThanStatus(turn.text()),
                    () -> succeededFuture(new Planned(reply, dialogue, true)),
                    () -> false));
        });
    }

    private Future<Attempt> read(Turn turn, Dialogue dialogue, Situation situation, String text) {
        Optional<Understanding> first = parser.exactly(text, situation);
        if (!parser.needsPayees(text, situation, first)) {
            return attempt(
                    turn,
                    dialogue,
                    situation,
                    first,
                    () -> act(turn, dialogue, heard(turn, dialogue, situation, text, first)));
        }
        // A message that goes to the model need not wait for the list.
        if (first.isEmpty() && (dialogue.topic().draft() == null || new Words(text).size() > MAX_WORDS_OF_A_NAME)) {
            return attempt(
                    turn,
                    dialogue,
                    situation,
                    first,
                    () -> Payees.lookUp(questions, runner, turn)
                            .compose(payees -> act(turn, dialogue, situation, text, payees)));
        }
        return Payees.lookUp(questions, runner, turn)
                .compose(payees -> attempt(
                        turn,
                        dialogue,
                        situation,
                        parser.exactly(text, situation.withPayees(payees.names())),
                        () -> act(turn, dialogue, situation, text, payees)));
    }

    private Future<Attempt> attempt(
            Turn turn,
            Dialogue dialogue,
            Situation situation,
            Optional<Understanding> exact,
            Supplier<Future<Planned>> run) {
        if (exact.isPresent()) {
            // With nothing of the parser's to go on with, "more" and "try again" may be meant for the model.
            boolean settled = (exact.get() != Understanding.Plain.MORE
                            || followsHelp(dialogue)
                            || lastPage(turn, dialogue).isPresent())
                    && (exact.get() != Understanding.Plain.AGAIN
                            || dialogue.topic().draft() != null);
            return succeededFuture(new Attempt(settled, run, () -> false));
        }
        BooleanSupplier corrects = () -> parser.mayCorrect(turn.text(), situation);
        // Guessing is slow, so a long message that names nothing is guessed at only if no model answers it.
        Optional<ParsedRequest> plain = parser.isShortOrNamesSomething(turn.text())
                ? parser.narrowed(turn.text(), situation).filter(parser::isOnlyNarrowed)
                : Optional.empty();
        if (plain.isEmpty()) {
            return succeededFuture(new Attempt(
                    false,
                    () -> narrowed(turn, dialogue, situation, parser.narrowed(turn.text(), situation))
                            .compose(planned ->
                                    planned.map(Future::succeededFuture).orElseGet(run)),
                    corrects));
        }
        return narrowed(turn, dialogue, situation, plain)
                .map(planned -> new Attempt(
                        planned.isPresent(),
                        () -> planned.map(Future::succeededFuture).orElseGet(run),
                        corrects));
    }

    private Future<Optional<Planned>> narrowed(
            Turn turn, Dialogue dialogue, Situation situation, Optional<ParsedRequest> heard) {
        return heard.map(request -> narrowedRequests.plan(
                        turn,
                        dialogue,
                        situation,
                        request,
                        rest -> Payees.lookUp(questions, runner, turn)
                                .compose(payees -> act(turn, dialogue, situation.afresh(), rest, payees))))
                .orElseGet(() -> succeededFuture(Optional.empty()));
    }

    private Understanding heard(
            Turn turn, Dialogue dialogue, Situation situation, String text, Optional<Understanding> exact) {
        return exact.or(() -> earlierReads(turn, dialogue)
                        .flatMap(read -> parser.followUp(text, read, situation).stream())
                        .reduce((earlier, later) -> later))
                .orElseGet(() -> parser.loosely(text, situation));
    }

    private Future<Planned> act(Turn turn, Dialogue dialogue, Situation before, String text, Payees payees) {
        Situation situation = before.withPayees(payees.names());
        Understanding heard = heard(turn, dialogue, situation, text, parser.exactly(text, situation));
        List<ParsedRequest> requests = heard instanceof Understanding.Requests wanted ? wanted.requests() : List.of();
        // Without the list, "minh an" could be cut to another payee's name.
        if (payees.failure() != null && !Payees.named(catalogue, requests).isEmpty()) {
            return succeededFuture(new Planned(payees.failure(), dialogue.with(Topic.NONE), true, true));
        }
        return act(turn, dialogue, heard).map(planned -> payees.suggesting(catalogue, questions, requests, planned));
    }

    /** While an action is under way, "yesterday" or "next week" is about that and not about an earlier read. */
    private static Stream<ToolCall> earlierReads(Turn turn, Dialogue dialogue) {
        return dialogue.results().latest().stream()
                .filter(result -> dialogue.topic().stage() == Topic.Stage.IDLE
                        && result.accountId().equals(turn.caller().accountId()))
                .map(Results.Result::call);
    }

    private Future<Planned> act(Turn turn, Dialogue dialogue, Understanding heard) {
        if (heard instanceof Understanding.Requests wanted) {
            return drafts.run(turn, dialogue, wanted.requests())
                    .map(planned -> notingYes(turn, dialogue, planned))
                    // Even a request that is refused outright shows that the customer has moved on.
                    .map(planned -> new Planned(
                            planned.reply(),
                            planned.dialogue(),
                            planned.understood(),
                            wanted.requests().stream().anyMatch(request -> runner.isAction(request.call()))));
        }
        if (heard instanceof Understanding.Switch wanted) {
            return switches.switchTo(turn, dialogue, wanted.name());
        }
        if (heard instanceof Understanding.Help wanted) {
            return answer(dialogue, questions.help(turn, wanted.topic()));
        }
        if (heard instanceof Understanding.Remark remark && REFUSING.contains(remark.name())) {
            return RequestResolver.refuse(dialogue, "not_offered", Phrase.of(REMARKS + remark.name()));
        }
        if (heard instanceof Understanding.Remark remark) {
            return ANSWERED_BY_PREVIEW.contains(remark.name())
                    ? unread(dialogue, Status.ANSWERED, REMARKS + remark.name())
                    : answer(dialogue, Phrase.of(REMARKS + remark.name()));
        }
        return switch ((Understanding.Plain) heard) {
            case HELP -> answer(dialogue, questions.help(turn));
            case MORE -> followsHelp(dialogue) ? act(turn, dialogue, Understanding.Help.ALL) : more(turn, dialogue);
            case AGAIN -> again(turn, dialogue);
            case SWITCH_BACK -> switches.switchBack(turn, dialogue);
            case NOT_NOW ->
                RequestResolver.refuse(dialogue.with(Topic.NONE), "not_offered", Phrase.of("parser.not_now"));
            case COURTESY -> unread(dialogue, Status.ANSWERED, "parser.greeting");
            case NO_REQUEST -> unread(dialogue.with(dialogue.topic().unasked()), Status.ANSWERED, "parser.no_request");
            case NOTHING -> notUnderstood(dialogue);
        };
    }

    /** After "yes, and what is my balance?", the balance alone would read as if the action had run. */
    private Planned notingYes(Turn turn, Dialogue before, Planned planned) {
        Reply reply = planned.reply();
        return before.topic().stage() == Topic.Stage.PROPOSED
                        && reply.preview().isEmpty()
                        && parser.opensWithYes(turn.text())
                ? new Planned(reply.after(Phrase.of("parser.yes_not_taken")), planned.dialogue(), planned.understood())
                : planned;
    }

    /** A question that is open stays open, so it is asked again. */
    private Future<Planned> notUnderstood(Dialogue dialogue) {
        Phrase text = Optional.ofNullable(dialogue.topic().draft())
                .filter(draft -> dialogue.topic().stage() == Topic.Stage.ASKING)
                .flatMap(draft -> catalogue.get(draft.name()).missing(draft.args()).stream()
                        .findFirst()
                        .map(argument ->
                                new Value.Parts(questions.ask(draft, argument).parts())))
                .map(question -> Phrase.of("parser.ask_again").with("question", question))
                .orElseGet(() -> Phrase.of("parser.not_understood"));
        return succeededFuture(new Planned(Reply.of(Status.NEEDS_INPUT, text), dialogue, false));
    }

    private Future<Planned> again(Turn turn, Dialogue dialogue) {
        ToolCall draft = dialogue.topic().draft();
        return draft == null
                ? unread(dialogue, Status.ANSWERED, "parser.nothing_to_repeat")
                : drafts.run(turn, dialogue, List.of(ParsedRequest.of(draft)));
    }

    /** The latest of the topic's words are this message. */
    private boolean followsHelp(Dialogue dialogue) {
        List<String> said = dialogue.topic().words();
        return said.size() > 1 && parser.asksForHelp(said.get(said.size() - 2));
    }

    private Future<Planned> more(Turn turn, Dialogue dialogue) {
        return lastPage(turn, dialogue)
                .filter(result -> result.value().path("more").asBoolean())
                .map(Results.Result::call)
                .map(call -> new ToolCall(
                        call.name(),
                        Json.copy(call.args()).put(PAGE, call.args().path(PAGE).asInt(1) + 1)))
                .map(call -> drafts.run(turn, dialogue, List.of(ParsedRequest.of(call))))
                .orElseGet(() -> answer(dialogue, Phrase.of("parser.no_more")));
    }

    private Optional<Results.Result> lastPage(Turn turn, Dialogue dialogue) {
        return dialogue.results().latest().stream()
                .filter(result -> result.accountId().equals(turn.caller().accountId())
                        && catalogue
                                .findKnown(result.call().name())
                                .filter(tool -> !tool.argument(PAGE).isMissingNode())
                                .isPresent())
                .reduce((earlier, later) -> later);
    }

    static Future<Planned> answer(Dialogue dialogue, Phrase text) {
        return succeededFuture(new Planned(Reply.of(Status.ANSWERED, text), dialogue, true));
    }

    private Future<Planned> unread(Dialogue dialogue, Status status, String key) {
        return succeededFuture(new Planned(Reply.of(status, Phrase.of(key)), dialogue, false));
    }
}
