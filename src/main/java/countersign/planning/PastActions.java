package countersign.planning;

import countersign.core.ActionState;
import countersign.core.ToolCall;
import countersign.core.Turn;
import countersign.core.dialogue.Topic;
import countersign.core.endpoints.PaymentEndpoints;
import countersign.core.endpoints.ToolEndpoints.PastAction;
import countersign.core.language.Periods;
import countersign.core.language.WrittenAmount;
import countersign.core.reply.Phrase;
import countersign.core.reply.Reason;
import countersign.core.reply.Reply;
import countersign.core.reply.Status;
import countersign.core.reply.Value;
import countersign.core.status.ActionSearch;
import countersign.core.status.LivePayments;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.planning.parser.StatusQuestion;
import countersign.planning.parser.StatusQuestion.Sought;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Says what became of an action, from the record and never from the conversation. */
record PastActions(Vertx vertx, Catalogue catalogue) {
    private static final int MAX_LISTED = 5;

    /** Empty if nothing fits and the question may be about something else. */
    Future<Optional<Reply>> answer(Turn turn, StatusQuestion question) {
        return PaymentEndpoints.UP_TO_DATE.ask(vertx, turn).map(recent -> {
            ActionSearch search = search(turn, question);
            List<PastAction> sought = search.among(recent, catalogue).stream()
                    .filter(action ->
                            question.sought().includes(action.receipt().state()))
                    .toList();
            if (question.sought() == Sought.ONLY_UNDER_WAY) {
                return Optional.of(sought)
                        .filter(found -> !found.isEmpty())
                        .map(found -> Reply.of(Status.ANSWERED, listed(turn, found)));
            }
            List<PastAction> here = recent.stream()
                    .filter(action -> action.conversationId().equals(turn.conversationId()))
                    .toList();
            boolean justOne = question.namesNothing() && question.count() == 1;
            // Another device may have asked for something since this one's preview.
            List<PastAction> onScreen = here.stream()
                    .skip(1)
                    .filter(action -> action.receipt().id().equals(turn.screen().preview()))
                    .toList();
            if (justOne && sought.isEmpty() && !onScreen.isEmpty()) {
                return Optional.of(Reply.of(Status.ANSWERED, listed(turn, onScreen)));
            }
            LivePayments live = new LivePayments(recent, turn.conversationId());
            List<PastAction> meant = fitting(question, sought, here, search.among(recent, catalogue));
            List<PastAction> fitting = live.beside(
                    justOne && question.sought() == Sought.UNDER_WAY && !sought.isEmpty()
                            ? live.afterOwn(meant)
                            : meant,
                    question.namesNothing());
            if (question.period() == null
                    && unrecorded(question.topic(), here)
                            .filter(call -> search.fits(call, catalogue))
                            .isPresent()) {
                Reason why = question.sought().isFailure() ? question.topic().refusal() : null;

                Reply no = Reply.of(
                        Status.ANSWERED,
                        why == null
                                ? Phrase.of("status.not_carried_out")
                                : Phrase.of("parser.was_refused").with("why", why.phrase()));
                return Optional.of(
                        (justOne && question.sought() != Sought.UNDER_WAY) || fitting.isEmpty()
                                ? no
                                : no.and(Phrase.of("status.before_that")).and(listed(turn, fitting)));
            }
            if (fitting.isEmpty()) {
                return Optional.of(Reply.of(Status.ANSWERED, Phrase.of("parser.no_record")))
                        .filter(reply -> question.sure());
            }
            return Optional.of(Reply.of(Status.ANSWERED, listed(turn, fitting)));
        });
    }

    /** A question that names nothing is about this conversation, unless it fits what became of another's action. */
    private static List<PastAction> fitting(
            StatusQuestion question, List<PastAction> sought, List<PastAction> here, List<PastAction> named) {
        if (!sought.isEmpty() && question.count() == 1) {
            List<PastAction> returned = sought.stream()
                    .filter(action -> question.sought() == Sought.RETURNED
                            && action.receipt().state() == ActionState.RETURNED)
                    .toList();
            List<PastAction> likeliest = returned.isEmpty() ? sought : returned;
            return question.sought().isFailure() && question.namesNothing() ? likeliest.subList(0, 1) : likeliest;
        }
        if (!question.namesNothing()) {
            // A preview that was left open elsewhere is no payment, and would crowd out those that are.
            List<PastAction> asked = named.stream()
                    .filter(action -> action.receipt().state() != ActionState.PROPOSED || here.contains(action))
                    .toList();
            return asked.isEmpty() ? named : asked;
        }
        return latest(here.isEmpty() && question.sought() != Sought.LATEST_HERE ? named : here, question.count());
    }

    /** The latest request, if it was refused or is still being asked about. Only the topic knows of such a one. */
    private Optional<ToolCall> unrecorded(Topic topic, List<PastAction> here) {
        return Optional.ofNullable(topic.draft())
                .filter(draft -> topic.stage() != Topic.Stage.PROPOSED
                        && catalogue
                                .findKnown(draft.name())
                                .filter(Tool::isAction)
                                .isPresent()
                        && (here.isEmpty() || !here.get(0).receipt().call().equals(draft)));
    }

    /** While a preview is open, "it" may as well be the action before that. */
    private static List<PastAction> latest(List<PastAction> here, int count) {
        boolean open = !here.isEmpty() && here.get(0).receipt().state() == ActionState.PROPOSED;
        return Stream.concat(
                        here.stream().limit(1),
                        here.stream().skip(1).filter(ActionSearch::stood).limit(Math.max(count - 1, open ? 1 : 0)))
                .toList();
    }

    /** A number that is no sum of money, such as a wallet's, is looked for as a word. */
    private static ActionSearch search(Turn turn, StatusQuestion question) {
        List<BigDecimal> amounts = new ArrayList<>();
        List<String> words = new ArrayList<>(question.names());
        for (WrittenAmount number : question.numbers()) {
            BigDecimal value = number.value();
            if (value != null && number.kind() == WrittenAmount.Kind.MONEY) {
                amounts.add(value);
            } else if (value != null) {
                words.add(value.toPlainString());
            }
        }
        return new ActionSearch(
                question.tools(),
                amounts,
                words,
                action -> isWithin(day(turn, action), question) && isInCurrency(action, question));
    }

    private static boolean isInCurrency(PastAction action, StatusQuestion question) {
        String asset = action.receipt().shown().path(Tool.ASSET).asText();
        return asset.isEmpty() || question.numbers().stream().allMatch(number -> number.fits(asset));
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
    private Phrase listed(Turn turn, List<PastAction> actions) {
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
        Phrase listed = Phrase.of("parser.on_record")
                .with("several", actions.size() > 1)
                .with("more", actions.size() > MAX_LISTED)
                .with("actions", new Value.Items(rows));
        return actions.stream().limit(MAX_LISTED).anyMatch(this::onlyScheduled)
                ? Phrase.sequence(List.of(listed, Phrase.of("parser.only_scheduled")))
                : listed;
    }

    private boolean onlyScheduled(PastAction action) {
        return action.receipt().state() == ActionState.SUCCEEDED
                && catalogue
                        .findKnown(action.receipt().call().name())
                        .filter(tool -> !tool.arguments(Tool.Role.DATE).isEmpty())
                        .isPresent();
    }
}
