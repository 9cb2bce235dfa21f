package countersign.planning;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.ActionState;
import countersign.core.Turn;
import countersign.core.endpoints.ToolEndpoints;
import countersign.core.endpoints.ToolEndpoints.PastAction;
import countersign.core.language.Periods;
import countersign.core.language.Words;
import countersign.core.language.WrittenAmount;
import countersign.core.reply.Phrase;
import countersign.core.reply.Reply;
import countersign.core.reply.Status;
import countersign.core.reply.Value;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.planning.parser.StatusQuestion;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Says what became of an action, from the record and never from the conversation. */
record PastActions(Vertx vertx, Catalogue catalogue) {
    private static final int MAX_LISTED = 5;

    /** Empty if nothing fits and the question may be about something else. */
    Future<Optional<Reply>> answer(Turn turn, StatusQuestion question) {
        return ToolEndpoints.RECENT.ask(vertx, turn).map(recent -> {
            List<PastAction> fitting =
                    question.namesNothing() ? latest(turn, recent) : matching(turn, question, recent);
            if (fitting.isEmpty()) {
                return Optional.of(Reply.of(Status.ANSWERED, Phrase.of("parser.no_record")))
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
        boolean open = !here.isEmpty() && here.get(0).receipt().state() == ActionState.PROPOSED;
        return Stream.concat(
                        here.stream().limit(1),
                        here.stream().skip(1).filter(PastActions::stood).limit(open ? 1 : 0))
                .toList();
    }

    private List<PastAction> matching(Turn turn, StatusQuestion question, List<PastAction> recent) {
        List<PastAction> fitting = recent.stream()
                .filter(action -> (question.tools().isEmpty()
                                || question.tools()
                                        .contains(action.receipt().call().name()))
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
        return action.receipt().state() != ActionState.SUPERSEDED;
    }

    private boolean hasNumber(PastAction action, WrittenAmount number) {
        BigDecimal value = number.value();
        if (value == null || number.kind() != WrittenAmount.Kind.MONEY) {
            return value == null || keys(action).contains(value.toPlainString());
        }
        return catalogue.findKnown(action.receipt().call().name()).stream()
                .flatMap(tool -> tool.arguments(Tool.Role.AMOUNT).stream())
                .map(argument -> action.receipt().shown().path(argument).asText())
                .anyMatch(
                        amount -> amount.matches("[0-9]+(\\.[0-9]+)?") && new BigDecimal(amount).compareTo(value) == 0);
    }

    private static List<String> keys(PastAction action) {
        return Stream.of(action.receipt().call().args(), action.receipt().shown())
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
        List<Value.Group> rows = actions.stream()
                .limit(MAX_LISTED)
                .map(action -> new Value.Group(Map.of(
                        "date",
                        new Value.Field("date", day(turn, action).toString(), null),
                        "done",
                        new Value.Flag(action.receipt().state() == ActionState.SUCCEEDED),
                        "report",
                        new Value.Parts(List.of(action.receipt())))))
                .toList();
        return Reply.of(
                Status.ANSWERED,
                Phrase.of("parser.on_record")
                        .with("several", actions.size() > 1)
                        .with("more", actions.size() > MAX_LISTED)
                        .with("actions", new Value.Items(rows)));
    }
}
