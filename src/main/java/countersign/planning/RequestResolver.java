package countersign.planning;

import static io.vertx.core.Future.succeededFuture;
import static java.util.Objects.requireNonNull;

import countersign.core.ToolCall;
import countersign.core.Turn;
import countersign.core.dialogue.Dialogue;
import countersign.core.dialogue.Topic;
import countersign.core.endpoints.ToolEndpoints.Reading;
import countersign.core.language.Words;
import countersign.core.privacy.SecretMask;
import countersign.core.reply.Phrase;
import countersign.core.reply.Reason;
import countersign.core.reply.Reply;
import countersign.core.reply.Status;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import countersign.planning.parser.ParsedRequest;
import countersign.planning.parser.RuleParser;
import countersign.planning.questions.Questions;
import io.vertx.core.Future;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes what the parser heard to a plan, or to the one question that stands in its way. */
final class RequestResolver {
    private final Catalogue catalogue;
    private final RuleParser parser;
    private final PlanRunner runner;
    private final Questions questions;

    RequestResolver(Catalogue catalogue, RuleParser parser, PlanRunner runner, Questions questions) {
        this.catalogue = catalogue;
        this.parser = parser;
        this.runner = runner;
        this.questions = questions;
    }

    Future<Planned> run(Turn turn, Dialogue dialogue, List<ParsedRequest> requests) {
        if (requests.size() > PlanRunner.MAX_CALLS) {
            return refuse(dialogue, "too_many", Phrase.of("parser.too_many").with("most", PlanRunner.MAX_CALLS));
        }
        if (requests.size() == 1
                && !questions.offered(turn, requests.get(0).call().name())
                && requests.get(0).otherwise() != null) {
            return run(turn, dialogue, List.of(requireNonNull(requests.get(0).otherwise())));
        }
        if (!requests.stream().allMatch(request -> offered(turn, request.call()))) {
            return refuse(dialogue, "not_offered", Phrase.of("refusals.not_offered"));
        }
        List<ToolCall> lookUps = requests.stream()
                .flatMap(request -> tool(request).argumentNames().stream()
                        .flatMap(argument -> sources(turn, request, argument).stream()))
                .distinct()
                .map(name -> new ToolCall(name, Json.EMPTY))
                .toList();
        return runner.read(turn, dialogue, lookUps)
                .compose(read -> plan(turn, read.dialogue(), requests, read.readings()));
    }

    private Future<Planned> plan(Turn turn, Dialogue dialogue, List<ParsedRequest> heard, List<Reading> known) {
        List<ParsedRequest> requests =
                heard.stream().map(request -> likeliest(turn, request, known)).toList();
        for (ParsedRequest request : requests) {
            if (tool(request).isAction() && !request.whole() && !request.left().harmless()) {
                return succeededFuture(new Planned(halfRead(request), dialogue.with(Topic.NONE), true));
            }
        }
        for (ParsedRequest request : requests) {
            Reply question = question(turn, request, known, dialogue.topic().draft());
            if (question != null) {
                return succeededFuture(new Planned(
                        led(notes(List.of(request), question), questions.settingAside(question, requests.size() > 1)),
                        dialogue,
                        true));
            }
        }
        List<ToolCall> calls = requests.stream().map(ParsedRequest::call).toList();
        if (!calls.stream().allMatch(catalogue::accepts)) {
            return refuse(dialogue, "out_of_range", Phrase.of("parser.out_of_range"));
        }
        return runner.run(turn, dialogue, calls)
                .map(planned ->
                        new Planned(led(notes(requests, planned.reply()), planned.reply()), planned.dialogue(), true));
    }

    /** Words that could change an action are never dropped, so nothing of it is kept for an answer to complete. */
    private Reply halfRead(ParsedRequest request) {
        List<Phrase> why = new ArrayList<>();
        if (request.unused().stream().anyMatch(part -> part.contains(SecretMask.MARK))) {
            why.add(Phrase.of("parser.hidden"));
        } else if (!request.unused().isEmpty()) {
            why.add(questions.leftOut("parser.left_out", request.unused()));
        }
        if (request.flaw() != null && request.flaw().spoilsRequest()) {
            why.add(Phrase.of(request.flaw().message()));
        }
        // The reply shows an API client what was heard, though the topic does not keep it.
        return questions
                .askInFull(request.call().name(), why)
                .withTools(List.of(Reply.ToolUse.of(request.call(), null)));
    }

    /** Says what the customer asked for and the reply does not give. */
    private List<Phrase> notes(List<ParsedRequest> requests, Reply reply) {
        return requests.stream()
                .flatMap(request -> note(request, reply))
                .distinct()
                .toList();
    }

    private Stream<Phrase> note(ParsedRequest request, Reply reply) {
        if (tool(request).isAction()) {
            return Stream.ofNullable(request.left().note())
                    .filter(note -> reply.preview().isPresent() || reply.status() == Status.NEEDS_INPUT)
                    .map(note -> Phrase.of("parser.note_not_attached").with("note", note));
        }
        boolean filters = filters(tool(request));
        // A list that has the name in it answers "my Harbor rate".
        List<String> lost = filters
                ? request.unused()
                : request.left().narrowing().stream()
                        .filter(part -> !lists(reply.tools(), part))
                        .toList();
        return lost.isEmpty() || reply.tools().stream().allMatch(use -> use.result() == null)
                ? Stream.empty()
                : Stream.of(questions.leftOut(filters ? "parser.not_filtered" : "parser.not_narrowed", lost));
    }

    /** Whether a read takes anything but the account. */
    static boolean filters(Tool read) {
        return read.argumentNames().size() > read.arguments(Tool.Role.ACCOUNT).size();
    }

    /** Whether these results have an item of this name. */
    static boolean lists(List<Reply.ToolUse> reads, String name) {

        return reads.stream()
                .flatMap(use -> Stream.ofNullable(use.result()))
                .flatMap(result -> result.findValuesAsText("name").stream())
                .anyMatch(listed -> isCalled(listed, name));
    }

    static boolean isCalled(String listed, String written) {
        return new Words(listed).keys().equals(new Words(written.replaceFirst("'s$", "")).keys());
    }

    /** "Move 50 to Maria" is a transfer once it turns out that no position is called Maria. */
    private ParsedRequest likeliest(Turn turn, ParsedRequest request, List<Reading> known) {
        List<String> named = tool(request).argumentNames().stream()
                .filter(argument -> request.call().args().has(argument)
                        && !choices(turn, request, argument, known).isEmpty())
                .toList();
        ParsedRequest other = request.otherwise();
        if (other == null || !offered(turn, other.call())) {
            return request;
        }
        List<String> unknown = named.stream()
                .filter(argument -> isUnknown(turn, request, argument, known))
                .toList();
        // The "Cash" of "from Cash to Travel" is a position, and the other reading has accounted for it as no name at
        // all.
        boolean restIsImplied = !unknown.isEmpty()
                && other.whole()
                && named.stream()
                        .filter(argument -> !unknown.contains(argument))
                        .noneMatch(argument -> other.call()
                                .args()
                                .valueStream()
                                .anyMatch(request.call().args().get(argument)::equals));
        return restIsImplied
                        || (unknown.size() == named.size()
                                && (!named.isEmpty() || !request.unused().isEmpty()))
                ? other
                : request;
    }

    private @Nullable Reply question(Turn turn, ParsedRequest request, List<Reading> known, @Nullable ToolCall draft) {
        Tool tool = tool(request);
        List<Phrase> notes = new ArrayList<>();
        ToolCall call = request.call();
        for (String argument : tool.argumentNames()) {
            if (isUnknown(turn, request, argument, known)) {
                notes.add(Phrase.of("parser.no_such_name")
                        .with("name", call.args().get(argument).asText()));
                call = call.without(argument);
            }
        }
        if (request.flaw() != null) {
            notes.add(Phrase.of(request.flaw().message()));
        }
        List<String> missing = tool.missing(call.args());
        if (missing.isEmpty()) {
            if (!notes.isEmpty()) {
                Reply question = Reply.of(Status.NEEDS_INPUT, Phrase.sequence(notes));
                return request.flaw() != null && request.flaw().offersInstead()
                        ? question.withTools(List.of(Reply.ToolUse.of(call, null)))
                        : question;
            }
            return tool.isAction() && !request.whole()
                    ? questions.askInFull(call.name(), List.of(questions.leftOut("parser.left_out", request.unused())))
                    : null;
        }
        if (!request.left().days().isEmpty() && tool.arguments(Tool.Role.DATE).contains(missing.get(0))) {
            return led(
                    notes, questions.askDay(call, missing.get(0), request.left().days()));
        }
        if (draft != null
                && draft.name().equals(call.name())
                && tool.arguments(Tool.Role.AMOUNT).contains(missing.get(0))
                && (request.flaw() != null || draft.equals(call))) {
            questions.soFar(call, draft).ifPresent(notes::add);
        }
        // Whichever argument is asked for, the customer is shown what they have to choose from.
        List<String> choices = missing.stream()
                .map(argument -> choices(turn, request, argument, known))
                .filter(names -> !names.isEmpty())
                .findFirst()
                .orElse(List.of());
        Reply question = led(
                notes,
                questions.ask(
                        call,
                        missing.get(0),
                        choices.isEmpty() ? choices(turn, request, missing.get(0), known, "label") : choices));
        // Where nothing said tells two tools apart, the reply names both.
        ParsedRequest other = request.otherwise();
        return other != null
                        && offered(turn, other.call())
                        && other.call().args().equals(request.call().args())
                        && other.unused().isEmpty()
                ? question.withTools(List.of(Reply.ToolUse.of(other.call(), null), Reply.ToolUse.of(call, null)))
                : question;
    }

    private boolean isUnknown(Turn turn, ParsedRequest request, String argument, List<Reading> known) {
        List<String> choices = choices(turn, request, argument, known);
        String named = Json.text(request.call().args(), argument);
        return named != null && !choices.isEmpty() && choices.stream().noneMatch(named::equalsIgnoreCase);
    }

    /** Empty if a look-up failed: the platform then has the last word on a name. */
    private List<String> choices(Turn turn, ParsedRequest request, String argument, List<Reading> known) {
        return choices(turn, request, argument, known, "name");
    }

    /** Labels are offered too, but unlike names they are not all that may be given. */
    private List<String> choices(Turn turn, ParsedRequest request, String argument, List<Reading> known, String field) {
        List<String> sources = sources(turn, request, argument);
        List<Reading> readings = known.stream()
                .filter(reading -> sources.contains(reading.call().name()))
                .toList();
        return readings.stream().anyMatch(reading -> reading.result() == null)
                ? List.of()
                : readings.stream()
                        .flatMap(reading -> requireNonNull(reading.result()).findValuesAsText(field).stream())
                        .distinct()
                        .toList();
    }

    private List<String> sources(Turn turn, ParsedRequest request, String argument) {
        List<String> sources = parser.choices(request.call().name(), argument);
        return sources.stream().allMatch(source -> questions.offered(turn, source)) ? sources : List.of();
    }

    /** An argument that the platform lacks is refused, never dropped. */
    private boolean offered(Turn turn, ToolCall call) {
        Tool tool = catalogue.get(call.name());
        return questions.offered(turn, call.name())
                && call.args()
                        .propertyStream()
                        .noneMatch(argument -> tool.argument(argument.getKey()).isMissingNode());
    }

    private Tool tool(ParsedRequest request) {
        return catalogue.get(request.call().name());
    }

    private static Reply led(List<Phrase> leads, Reply reply) {
        return leads.isEmpty() ? reply : reply.after(Phrase.sequence(leads));
    }

    static Future<Planned> refuse(Dialogue dialogue, String code, Phrase why) {
        return succeededFuture(new Planned(Reply.refused(Reason.of(code), why), dialogue, true));
    }
}
