package countersign.planning.provenance;

import countersign.core.ToolCall;
import countersign.core.language.Idiom;
import countersign.core.language.Schedule;
import countersign.core.language.Words;
import countersign.core.language.WrittenAmount;
import countersign.core.tools.Tool;
import countersign.planning.grounding.Cues;
import countersign.planning.parser.Mentions;
import countersign.planning.parser.Mentions.InMessage;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the customer said about when, where from, where to or how much, and a model's action leaves out. */
final class Omissions {
    private final CustomerWords heard;
    private final Cues cues;
    private final Tool tool;
    private final ToolCall call;
    private final List<ToolCall> plan;
    private final List<InMessage> messages;

    Omissions(CustomerWords heard, Cues cues, Tool tool, ToolCall call, List<ToolCall> plan) {
        this.heard = heard;
        this.cues = cues;
        this.tool = tool;
        this.call = call;
        this.plan = plan;
        messages = heard.given(call, Tool.Role.AMOUNT).isEmpty() ? List.of() : heard.about(call);
    }

    /** Words for a time or a schedule. It is the value that a call gives, not what its tool offers, that takes them. */
    Optional<String> time(LocalDate today, boolean derived) {
        boolean dated = tool.argumentNames().stream()
                .filter(name -> tool.argument(name).path("format").asText().startsWith("date"))
                .map(name -> call.args().path(name).asText())
                .anyMatch(date -> date.compareTo(today.plusDays(1).toString()) >= 0);
        for (InMessage message : messages) {
            Optional<String> when = passedOver(message, dated, derived);
            if (when.isPresent()
                    || message.timing().saysNow()
                    || message.timing().namesScheduleOf(call)) {
                return when;
            }
        }
        return Optional.empty();
    }

    private Optional<String> passedOver(InMessage message, boolean dated, boolean derived) {
        // One of several actions may be the one that the schedule is for.
        Optional<String> when = message.timing()
                .passedOver(call, dated)
                .filter(words ->
                        plan.stream().noneMatch(other -> takes(message, other, dated)) && !startsOnACandidate(message));
        if (when.isEmpty()
                || !(describesAnItem(message, when.get(), derived)
                        || (derived && isRate(message, when.get()))
                        || isEachOccasion(message, when.get()))) {
            return when;
        }
        // Other words, further on, may still say when.
        String rest = Pattern.compile(Pattern.quote(when.get()), Pattern.CASE_INSENSITIVE)
                .matcher(message.text())
                .replaceFirst(",");
        return rest.equals(message.text()) ? when : passedOver(heard.reread(rest), dated, derived);
    }

    /** "The weekly 50" and "my 50 a week" say which deposit is meant, and not when. */
    private boolean describesAnItem(InMessage message, String words, boolean derived) {
        boolean changes = tool.argumentNames().stream().anyMatch(name -> name.endsWith("Id"));
        boolean owned = heard.idioms.words(Idiom.POINTING).stream()
                .anyMatch(owner -> message.has(owner + " " + words)
                        || heard.idioms.words(Idiom.DEPOSIT).stream()
                                .anyMatch(noun -> message.has(owner + " " + noun + " " + words)));
        return changes
                ? owned
                        || (message.timing().namesScheduleOf(call)
                                && (heard.idioms.words(Idiom.TO).stream().anyMatch(to -> message.has(words + " " + to))
                                        || followsAnotherSum(message, words)))
                : derived
                        && owned
                        && heard.idioms.words(Idiom.DEPOSIT).stream()
                                .anyMatch(noun -> message.has(words + " " + noun) || message.has(noun + " " + words));
    }

    /** "10 a day, as one weekly deposit". */
    private boolean isRate(InMessage message, String words) {
        return message.timing().namesScheduleOf(call) && followsAnotherSum(message, words);
    }

    private boolean followsAnotherSum(InMessage message, String words) {
        return message.numbers().stream()
                .filter(number -> number.isSum() && number.value() != null)
                .map(WrittenAmount::argument)
                .anyMatch(sum -> !sum.equals(call.args().path("amount").asText()) && message.has(sum + " " + words));
    }

    private boolean isEachOccasion(InMessage message, String words) {
        return message.timing().namesScheduleOf(call)
                && cues.is(Cues.Kind.OCCASION, words.substring(words.lastIndexOf(' ') + 1));
    }

    /** Said on a Monday, "every Monday" may start today or a week on, and the preview shows which. */
    private boolean startsOnACandidate(InMessage message) {
        Schedule said = message.schedule();
        return said.doubt() == Schedule.Doubt.DAY
                && said.repeats()
                && said.candidates().contains(heard.today())
                && hasCadence(said)
                && tool.given(Tool.Role.DATE, call.args())
                        .anyMatch(day -> said.candidates()
                                .contains(LocalDate.parse(call.args().get(day).asText())));
    }

    private boolean hasCadence(Schedule said) {
        return said.cadence() == null
                ? !said.repeats() || heard.isDrafted(call, "cadence")
                : call.args().valueStream().anyMatch(value -> value.asText().equals(said.cadence()));
    }

    /** The argument for the first day, if the words leave that day open and nothing else. */
    Optional<String> openDay() {
        Schedule said = heard.latest().schedule();
        return tool.given(Tool.Role.DATE, call.args())
                .filter(day -> (said.doubt() == Schedule.Doubt.DAY || said.doubt() == Schedule.Doubt.RANGE)
                        && hasCadence(said)
                        && !startsOnACandidate(heard.latest()))
                .findFirst();
    }

    private boolean takes(InMessage message, ToolCall other, boolean dated) {
        return message.timing().namesScheduleOf(other)
                && message.timing().passedOver(other, dated).isEmpty();
    }

    /** The argument, if any, that sets a schedule which the customer did not name. */
    Optional<String> unaskedSchedule(Mentions mentions) {
        return schedules(mentions)
                .filter(argument -> !heard.isDrafted(call, argument)
                        && messages.stream()
                                .noneMatch(message -> message.timing().namesScheduleOf(call)
                                        || (message.schedule().repeats() && hasCadence(message.schedule()))))
                .findFirst();
    }

    /** Words about changing a schedule that exists, where the plan only adds one. */
    Optional<String> existingSchedule(Mentions mentions) {
        return plan.size() > 1 || schedules(mentions).findAny().isEmpty()
                ? Optional.empty()
                : messages.stream()
                        .flatMap(message -> message.timing().existingSchedule().stream())
                        .findFirst();
    }

    private Stream<String> schedules(Mentions mentions) {
        return tool.argumentNames().stream()
                .filter(name -> !messages.isEmpty()
                        && tool.argument(name).has("enum")
                        && mentions.isSchedule(call.args().path(name).asText()));
    }

    /** An account or position to take the money from, or a tag for it to arrive with, that no action has. */
    Optional<String> detail(String accountInUse) {
        String values = (accountInUse + plan.stream().map(ToolCall::args).toList()).toLowerCase(Locale.ROOT);
        return messages.stream()
                .limit(1)
                .flatMap(message -> Stream.concat(
                        // Money that comes in is from somewhere outside, by any name.
                        takesFromTheAccount() ? message.places().sources().stream() : Stream.empty(),
                        heard.outsideDestinations(call).isEmpty()
                                ? Stream.empty()
                                : message.recipients().tag().stream()))
                .filter(words -> !values.contains(
                        words.substring(words.lastIndexOf(' ') + 1).toLowerCase(Locale.ROOT)))
                .findFirst();
    }

    private boolean takesFromTheAccount() {
        return !tool.arguments(Tool.Role.RECIPIENT).isEmpty()
                || tool.arguments(Tool.Role.AMOUNT).stream()
                        .anyMatch(name -> tool.argument(name).has("x-share-of"));
    }

    /** An optional destination that the customer gave and the plan lacks. */
    Optional<String> destination() {
        boolean elsewhere =
                plan.stream().anyMatch(other -> !heard.recipients(other).isEmpty());
        return heard.outsideDestinations(call).stream()
                .filter(name -> !call.args().has(name)
                        && !elsewhere
                        && (heard.loses(call, name)
                                || messages.stream()
                                        .anyMatch(
                                                message -> message.recipients().hasDestination())))
                .findFirst();
    }

    /** "20 for each ticket" and "20 for 3 months" may be more than 20. With several payments, "each" is about them. */
    boolean isPerSomething(WrittenAmount sum) {
        InMessage message = heard.latest();
        if (plan.size() > 1
                || !message.numbers().contains(sum)
                || message.schedule().repeats()) {
            return false;
        }
        Words words = new Words(message.text());
        int after = words.key(sum.to()).equals("for") ? sum.to() + 1 : sum.to();
        return cues.is(Cues.Kind.PER, words.key(after))
                || (after > sum.to()
                        && message.numbers().stream()
                                .anyMatch(count ->
                                        count.from() == after && cues.is(Cues.Kind.PERIODS, words.key(count.to()))));
    }

    /** Whether a share and a sum stand side by side and the plan has only one: "dinner was 84.60, send her half". */
    boolean splitsAShare() {
        long amounts = plan.stream()
                .mapToLong(other -> heard.given(other, Tool.Role.AMOUNT).size())
                .sum();
        List<WrittenAmount> said = messages.stream()
                .filter(InMessage::hasSum)
                .limit(1)
                .flatMap(message -> message.sums().standing().stream())
                .toList();
        return said.size() > amounts && said.stream().anyMatch(sum -> sum.kind() == WrittenAmount.Kind.SHARE);
    }
}
