package countersign.planning.provenance;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.ToolCall;
import countersign.core.Turn;
import countersign.core.dialogue.Topic;
import countersign.core.language.Idiom;
import countersign.core.language.Idioms;
import countersign.core.language.Words;
import countersign.core.language.WrittenAmount;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import countersign.planning.grounding.Cues;
import countersign.planning.parser.Mentions;
import countersign.planning.parser.Mentions.InMessage;
import countersign.planning.parser.Sums;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the customer has said about the request under way. The latest message that gives an amount, or a recipient, is
 * the only source of one; before any such message, the draft is.
 */
public final class CustomerWords {
    private static final int LONGEST_ANSWER = 4;

    final Idioms idioms;

    private final Catalogue catalogue;
    private final Function<String, InMessage> reader;
    /** Newest first. */
    private final List<InMessage> messages = new ArrayList<>();

    private final @Nullable ToolCall draft;
    private final LocalDate today;
    private final boolean askedWho;
    private final boolean splits;

    CustomerWords(Catalogue catalogue, Mentions mentions, Idioms idioms, Turn turn, Topic topic) {
        this.idioms = idioms;
        this.catalogue = catalogue;
        today = day(turn);
        reader = text -> mentions.in(text, turn.audience().locale(), day(turn));
        topic.words().forEach(text -> messages.add(0, reader.apply(text)));
        draft = topic.draft();
        splits = draft == null && topic.stage() == Topic.Stage.PROPOSED;
        askedWho = draft != null
                && topic.stage() == Topic.Stage.ASKING
                && !drafted().isEmpty()
                && given(draft, Tool.Role.RECIPIENT).isEmpty();
    }

    /** The customer's own date when they spoke. */
    public static LocalDate day(Turn turn) {
        return LocalDate.ofInstant(turn.saidAt(), turn.audience().zone());
    }

    static @Nullable WrittenAmount amount(ToolCall call, String argument) {
        String text = call.args().path(argument).asText();
        return text.matches("[0-9]+(\\.[0-9]+)?%?")
                ? new WrittenAmount(
                        0,
                        0,
                        text.endsWith("%") ? WrittenAmount.Kind.SHARE : WrittenAmount.Kind.MONEY,
                        new BigDecimal(text.replace("%", "")),
                        Json.text(call.args(), Tool.ASSET))
                : null;
    }

    /** Null if the field is a share, a name or missing. */
    static @Nullable BigDecimal number(JsonNode fields, String name) {
        return fields.path(name).asText().matches("[0-9]+(\\.[0-9]+)?") ? Json.decimal(fields, name) : null;
    }

    List<String> given(ToolCall call, Tool.Role role) {
        return catalogue.findKnown(call.name()).stream()
                .flatMap(tool -> tool.given(role, call.args()))
                .toList();
    }

    List<String> recipients(ToolCall call) {
        return given(call, Tool.Role.RECIPIENT).stream()
                .map(argument -> call.args().get(argument).asText())
                .toList();
    }

    /** A recipient that a tool can do without is no saved payee, but a place outside, such as a bank account. */
    List<String> outsideDestinations(ToolCall call) {
        Tool tool = catalogue.get(call.name());
        return tool.arguments(Tool.Role.RECIPIENT).stream()
                .filter(name -> !tool.missing(call.without(name).args()).contains(name))
                .toList();
    }

    /** The messages back to the one that asked for this action, less questions that came between. */
    List<InMessage> about(ToolCall call) {
        List<InMessage> about = new ArrayList<>();
        for (InMessage message : messages) {
            if (about.isEmpty() || !message.inquires()) {
                about.add(message);
            }
            if (message.hasSum() && (message.touchesOn(call.name()) || message.hasRecipient())) {
                break;
            }
        }
        return about;
    }

    boolean said(BigDecimal number) {
        return Stream.concat(messages.stream().flatMap(message -> message.numbers().stream()), drafted().stream())
                .anyMatch(amount -> amount.value() != null && amount.value().compareTo(number) == 0);
    }

    /** Whether the argument is a figure, such as an alert's threshold, that the customer never gave. */
    boolean isUnsaidFigure(ToolCall call, String argument) {
        String pattern =
                catalogue.get(call.name()).argument(argument).path("pattern").asText();
        WrittenAmount figure = pattern.startsWith("^[0-9]") ? amount(call, argument) : null;
        return figure != null && !said(Objects.requireNonNull(figure.value())) && !isDrafted(call, argument);
    }

    boolean isDrafted(ToolCall call, String argument) {
        return draft != null
                && (call.args().path(argument).equals(draft.args().path(argument))
                        || idioms.after(Idiom.WALLET, call.args().path(argument).asText())
                                .equalsIgnoreCase(draft.args().path(argument).asText()));
    }

    /** Whether the call continues the draft and has lost this argument, though the customer has not started afresh. */
    boolean loses(ToolCall call, String argument) {
        return draft != null
                && draft.name().equals(call.name())
                && draft.args().has(argument)
                && messages.stream().noneMatch(message -> message.touchesOn(call.name()));
    }

    /**
     * Wording is open-ended, so this looks for signs and not for proof. An action with an amount is tied to the
     * customer by that amount, unless they were only asking about it; any other needs a word on its subject.
     */
    boolean askedFor(ToolCall call) {
        if (messages.isEmpty()) {
            return false;
        }
        InMessage latest = messages.get(0);
        boolean underWay = draft != null && draft.name().equals(call.name());
        if (given(call, Tool.Role.AMOUNT).isEmpty()) {
            Tool tool = catalogue.get(call.name());
            boolean namesItsItem = tool.argumentNames().size() == 1
                    && !tool.argument(tool.argumentNames().get(0)).has("enum")
                    && latest.has(call.args()
                            .path(tool.argumentNames().get(0))
                            .asText()
                            .replace('-', ' '));
            return latest.touchesOn(call.name())
                    || (!latest.inquires()
                            && (underWay
                                    || namesItsItem
                                    || messages.stream().anyMatch(message -> message.touchesOn(call.name()))));
        }
        return !latest.inquires()
                || latest.touchesOn(call.name())
                || (underWay && (latest.hasSum() || latest.hasRecipient()))
                || recipients(call).stream().anyMatch(recipient -> latest.names(recipient, false));
    }

    /** The amounts that this call may have, with any currency that a later message named. */
    List<WrittenAmount> sums(ToolCall call) {
        // In a change to something that exists, "down to 35" is its new amount and not a wallet.
        boolean changes = catalogue.get(call.name()).argumentNames().stream().anyMatch(name -> name.endsWith("Id"));
        if (changes && !messages.isEmpty() && latest().target().isPresent()) {
            return latest().target().stream().toList();
        }
        Optional<InMessage> source = messages.stream().filter(InMessage::hasSum).findFirst();
        String currency = messages.stream()
                .takeWhile(message -> !message.hasSum())
                .map(message -> message.sums().currency())
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        return source.map(message -> sumsIn(message, call)).orElseGet(this::drafted).stream()
                .map(sum -> currency == null
                        ? sum
                        : new WrittenAmount(sum.from(), sum.to(), sum.kind(), sum.value(), currency))
                .toList();
    }

    private List<WrittenAmount> sumsIn(InMessage message, ToolCall call) {
        Sums sums = message.sums();
        boolean earlier = messages.stream().filter(InMessage::hasSum).count() > 1
                || !drafted().isEmpty();
        List<String> recipients = recipients(call);
        boolean goesOutside = !outsideDestinations(call).isEmpty();
        List<String> values = call.args().valueStream().map(JsonNode::asText).toList();
        String item = given(call, Tool.Role.AMOUNT).stream()
                .map(argument -> catalogue.get(call.name()).argument(argument).at("/x-share-of/item"))
                .findFirst()
                .map(name -> Json.text(call.args(), name.asText()))
                .orElse(null);
        return sums.standing().stream()
                .filter(sum -> !sums.hasUnknownUnit(sum, values))
                .filter(sum -> !(earlier && sums.isFragment(sum)))
                .filter(sum -> sum.kind() != WrittenAmount.Kind.SHARE || sums.isShareOf(sum, item, recipients))
                .filter(sum -> !(goesOutside && message.recipients().endsDestination(sum)))
                .filter(sum -> recipients.stream()
                        .noneMatch(recipient -> message.recipients().includes(recipient, sum)))
                .toList();
    }

    private List<WrittenAmount> drafted() {
        ToolCall call = draft;
        return call == null
                ? List.of()
                : given(call, Tool.Role.AMOUNT).stream()
                        .map(argument -> amount(call, argument))
                        .filter(Objects::nonNull)
                        .toList();
    }

    /** A bare number may be a wallet's if one was asked for, or if the amount is another number, marked by its currency. */
    boolean names(String recipient, boolean inCurrency) {
        for (InMessage message : messages) {
            if (message.names(recipient, askedWho || inCurrency)) {
                return true;
            }
            if (message.hasRecipient()) {
                return false;
            }
        }
        return draft != null && recipients(draft).contains(recipient);
    }

    /** "Invest what's left" has a question's word near its start, but only after the order. */
    boolean opensWithOrder(ToolCall call) {
        return !latest().text().contains("?")
                && reread(new Words(latest().text()).key(0)).touchesOn(call.name());
    }

    /** Other words, read as the customer's are. */
    InMessage reread(String text) {
        return reader.apply(text);
    }

    LocalDate today() {
        return today;
    }

    InMessage latest() {
        return messages.get(0);
    }

    /** Whether these words are in any message, whatever it says about them. */
    boolean mentions(String name) {
        return messages.stream().anyMatch(message -> message.has(name));
    }

    /** The saved payees in the latest message that has any. */
    List<String> lastNamed(List<String> payees) {
        return messages.stream()
                .map(message -> payees.stream().filter(message::has).toList())
                .filter(named -> !named.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** Whether the latest message gives a recipient, and not this one. */
    boolean namesAnother(List<String> payees, String name) {
        return !latest().has(name)
                && (payees.stream().anyMatch(latest()::has)
                        || latest().numbers().stream().anyMatch(number -> number.kind() == WrittenAmount.Kind.ADDRESS)
                        || latest().recipients().hasDestination());
    }

    /** The amounts of theirs that this argument equals. */
    Stream<WrittenAmount> matching(ToolCall call, String argument) {
        WrittenAmount proposed = amount(call, argument);
        return sums(call).stream()
                .filter(sum -> proposed != null
                        && sum.kind() == proposed.kind()
                        && Objects.requireNonNull(sum.value()).compareTo(proposed.value()) == 0);
    }

    /** The latest message, with those before it if it only answers a question about them. */
    Pointing pointing(Cues cues, List<InMessage> before, Turn turn) {
        boolean answers = messages.size() > 1
                && latest().size() <= LONGEST_ANSWER
                && !messages.get(1).inquires()
                && !cues.any(Cues.Kind.SAME, Cues.tokens(latest().text()))
                && !latest().hasSum();
        List<InMessage> request = messages.subList(0, answers ? 2 : 1);
        // A new sum for a split keeps the words of the split, but not its sum.
        List<InMessage> worded = splits && messages.size() > 1 ? messages.subList(0, 2) : request;
        return new Pointing(
                cues,
                request,
                worded,
                before,
                messages.size() > 1 && !latest().hasSum() && !latest().hasRecipient(),
                turn);
    }

    /** The latest message with this name in it. */
    Optional<InMessage> naming(String recipient) {
        return messages.stream()
                .filter(message -> message.names(recipient, false))
                .findFirst();
    }
}
