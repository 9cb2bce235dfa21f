package countersign.planning;

import countersign.core.endpoints.ToolEndpoints;
import countersign.infra.json.Json;
import countersign.core.language.WrittenAmount;
import countersign.core.language.Periods;
import countersign.core.language.Words;
import countersign.planning.parser.StatusQuestion;
import countersign.core.tools.Tool;
import countersign.core.ActionState;
import countersign.core.reply.Reply;
import countersign.core.reply.Status;
import countersign.core.Turn;
import countersign.edge.rendering.Formats;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import countersign.core.endpoints.ToolEndpoints.PastAction;
import io.vertx.core.Future;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Says what became of an action, from the record and never from the conversation. */
record PastActions(PlannerParts parts) {
    private static final int MAX_LISTED = 5;
    private static final JsonNode DATE = Json.object().put("format", "date");

    /** Empty if nothing fits and the question may be about something else. */
    Future<Optional<Reply>> answer(Turn turn, StatusQuestion question) {
        return ToolEndpoints.RECENT.ask(parts.vertx(), turn).map(recent -> {
            List<PastAction> fitting =
                    question.namesNothing() ? latest(turn, recent) : matching(turn, question, recent);
            if (fitting.isEmpty()) {
                return Optional.of(Reply.of(Status.ANSWERED, parts.wording().say("parser.no_record")))
                        .filter(reply -> question.sure());
            }
            return Optional.of(listed(turn, fitting));
        });
    }

    /** While a preview is open, "it" may as well be the action before that. */
    private static List<PastAction> latest(Turn turn, List<PastAction> recent) {
        List<PastAction> here = recent.stream()
                .filter(action -> action.conversationId().equals(turn.conversationId()))
                .toList();
        boolean open = !here.isEmpty() && here.get(0).state() == ActionState.PROPOSED;
        return Stream.concat(
                        here.stream().limit(1),
                        here.stream().skip(1).filter(PastActions::stood).limit(open ? 1 : 0))
                .toList();
    }

    private List<PastAction> matching(Turn turn, StatusQuestion question, List<PastAction> recent) {
        List<PastAction> fitting = recent.stream()
                .filter(action -> (question.tools().isEmpty()
                                || question.tools().contains(action.call().name()))
                        && question.numbers().stream().allMatch(number -> hasNumber(action, number))
                        && keys(action).containsAll(question.names())
                        && isWithin(day(turn, action), question))
                .toList();
        return fitting.stream().anyMatch(PastActions::stood)
                ? fitting.stream().filter(PastActions::stood).toList()
                : fitting;
    }

    /** A preview that gave way to a corrected one is not a request of its own. */
    private static boolean stood(PastAction action) {
        return action.state() != ActionState.SUPERSEDED;
    }

    private boolean hasNumber(PastAction action, WrittenAmount number) {
        BigDecimal value = number.value();
        if (value == null || number.kind() != WrittenAmount.Kind.MONEY) {
            return value == null || keys(action).contains(value.toPlainString());
        }
        return parts.catalogue().findKnown(action.call().name()).stream()
                .flatMap(tool -> tool.arguments(Tool.Role.AMOUNT).stream())
                .map(argument -> action.shown().path(argument).asText())
                .anyMatch(
                        amount -> amount.matches("[0-9]+(\\.[0-9]+)?") && new BigDecimal(amount).compareTo(value) == 0);
    }

    private static List<String> keys(PastAction action) {
        return Stream.of(action.call().args(), action.shown())
                .flatMap(JsonNode::valueStream)
                .flatMap(value -> new Words(value.asText()).keys().stream())
                // "Maria's payment"
                .flatMap(key -> Stream.of(key, key + "s"))
                .toList();
    }

    private static boolean isWithin(LocalDate day, StatusQuestion question) {
        Periods.Period period = question.period();
        return period == null
                || ((period.first() == null || !day.isBefore(period.first()))
                        && (period.last() == null || !day.isAfter(period.last())));
    }

    private static LocalDate day(Turn turn, PastAction action) {
        return LocalDate.ofInstant(action.askedAt(), turn.audience().zone());
    }

    /** Each is dated, as a receipt already is, so that an old request is not taken for the latest. */
    private Reply listed(Turn turn, List<PastAction> actions) {
        Formats formats = Formats.of(turn.audience());
        String text = parts.wording()
                .say(
                        "parser.on_record",
                        Map.of(
                                "several",
                                actions.size() > 1,
                                "more",
                                actions.size() > MAX_LISTED,
                                "actions",
                                actions.stream()
                                        .limit(MAX_LISTED)
                                        .map(action -> Map.of(
                                                "date",
                                                formats.field(
                                                        DATE,
                                                        TextNode.valueOf(day(turn, action)
                                                                .toString()),
                                                        null,
                                                        turn.audience().zone()),
                                                "done",
                                                action.state() == ActionState.SUCCEEDED,
                                                "report",
                                                action.report().text()))
                                        .toList()));
        return Reply.of(Status.ANSWERED, text)
                .on(actions.size() == 1 ? actions.get(0).report().account() : null);
    }
}
