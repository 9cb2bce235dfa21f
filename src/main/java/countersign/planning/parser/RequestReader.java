package countersign.planning.parser;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.ToolCall;
import countersign.core.dialogue.Topic;
import countersign.core.language.Lexicon.Group;
import countersign.core.language.Words;
import countersign.core.tools.Tool;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a message in the light of the request under way: as an answer, a correction or a new request. */
final class RequestReader {
    private static final Set<String> REFUSALS_OF_AN_AMOUNT =
            Set.of("insufficient_funds", "limit_exceeded", "too_many_decimals");

    /** This message and one aside, such as a look at the balance. */
    private static final int SOON = 2;

    private final Grammar grammar;
    private final Commands commands;
    private final Adjustments adjustments;
    private final Fragments fragments;
    private final Frames frames;

    RequestReader(Grammar grammar, Commands commands) {
        this.grammar = grammar;
        this.commands = commands;
        adjustments = new Adjustments(grammar);
        fragments = new Fragments(grammar);
        frames = new Frames(grammar);
    }

    Frames frames() {
        return frames;
    }

    /** A change to the amount or an answer to the open question comes first, then a new request, then a correction or a bare name. */
    List<ParsedRequest> read(ScannedMessage message, Topic topic) {
        ParsedRequest whole = new ChoiceReader(grammar).read(message, topic);
        whole = whole == null ? adjustments.read(message, topic) : whole;
        whole = whole == null ? withoutNote(message.words(), topic) : whole;
        whole = whole == null ? frames.read(message, false) : whole;
        if (whole != null) {
            return List.of(whole);
        }
        List<ParsedRequest> requests = wordByWord(message, topic);
        ParsedRequest answer = requests.isEmpty() || !requests.stream().allMatch(ParsedRequest::whole)
                ? inOwnWords(message, topic)
                : null;
        return answer == null ? requests : List.of(answer);
    }

    /** "No note". */
    private @Nullable ParsedRequest withoutNote(Words words, Topic topic) {
        Rule rule = grammar.ruleOf(topic);
        ToolCall draft = topic.draft();
        int at =
                rule == null ? -1 : grammar.lexicon.get(Group.NO_NOTE).find(words, 0, grammar.pastAsides(words, 0) + 1);
        return rule == null
                        || draft == null
                        || at < 0
                        || grammar.pastCourtesy(words, grammar.skip(Group.NO_NOTE, words, at)) < words.size()
                ? null
                : rule.tool
                        .given(Tool.Role.NOTE, draft.args())
                        .findFirst()
                        .map(note -> ParsedRequest.of(draft.without(note)))
                        .orElse(null);
    }

    /** The answer to a question that any words may answer: a payee's new name, or which item is meant. */
    private @Nullable ParsedRequest inOwnWords(ScannedMessage message, Topic topic) {
        Rule rule = grammar.ruleOf(topic);
        ToolCall draft = topic.draft();
        Slot asked = rule == null || draft == null || topic.stage() != Topic.Stage.ASKING ? null : asked(rule, topic);
        return draft != null && asked != null && (asked.text || asked.described)
                ? frames.answer(message, draft, asked, asked.described && topic.choice() != null)
                : null;
    }

    private List<ParsedRequest> wordByWord(ScannedMessage message, Topic topic) {
        ParsedRequest reply = reply(message, topic, false);
        if (reply != null && leavesDestinationOpen(message, topic)) {
            return List.of(new ParsedRequest(
                    requireNonNull(topic.draft()), Leftover.NONE, ParsedRequest.Flaw.UNCLEAR_DESTINATION, true, null));
        }
        List<ParsedRequest> continued = fragments.read(message, topic, reply);
        if (!continued.isEmpty()) {
            return continued;
        }
        boolean replies = reply != null && reply.whole();
        if (replies && topic.stage() == Topic.Stage.ASKING && !asksForName(topic)) {
            return List.of(requireNonNull(reply));
        }
        List<ParsedRequest> fresh = commands.read(message);
        boolean stands = !fresh.isEmpty() && fresh.stream().allMatch(ParsedRequest::whole);
        boolean continues = replies
                && fresh.size() == 1
                && requireNonNull(grammar.rules.get(fresh.get(0).call().name()))
                        .isOrSchedules(requireNonNull(reply).call().name())
                && (topic.stage() == Topic.Stage.ASKING
                        ? fresh.get(0).call().args().size()
                                        < reply.call().args().size()
                                && message.sums().isEmpty()
                        : grammar.has(Group.CORRECTION, message.words()) || triesAnotherAmount(fresh.get(0), topic));
        if (stands && !continues) {
            return fresh;
        }
        ParsedRequest answer = topic.stage() == Topic.Stage.ASKING && !grammar.has(Group.CORRECTION, message.words())
                ? reply(message, topic, true)
                : null;
        if (answer != null && answer.whole()) {
            return List.of(answer);
        }
        if (replies) {
            return List.of(requireNonNull(reply));
        }
        answer = topic.stage() == Topic.Stage.ASKING ? reply(message, topic, true) : null;
        if (answer != null && answer.whole()) {
            return List.of(answer);
        }
        // "For 3 months" is understood, though it cannot be done.
        return fresh.isEmpty()
                        && reply != null
                        && reply.unused().isEmpty()
                        && reply.flaw() != ParsedRequest.Flaw.SEVERAL_AMOUNTS
                ? List.of(reply)
                : fresh;
    }

    /** A short number, when a withdrawal lacked only its destination, is no new amount to be sent just anywhere. */
    private boolean leavesDestinationOpen(ScannedMessage message, Topic topic) {
        Rule rule = requireNonNull(grammar.ruleOf(topic));
        ToolCall draft = requireNonNull(topic.draft());
        return topic.stage() == Topic.Stage.ASKING
                && message.words().size() == 1
                && message.words().isDigits(0)
                && rule.recipient()
                        .filter(slot -> !rule.requires(slot) && !draft.args().has(slot.name))
                        .isPresent()
                && rule.tool.missing(draft.args()).isEmpty()
                && Optional.ofNullable(reply(message, topic, true))
                        .filter(answer ->
                                !rule.tool.recipients(answer.call().args()).isEmpty())
                        .isEmpty();
    }

    /** "Ok, send 400", soon after a request was refused for its amount. */
    private boolean triesAnotherAmount(ParsedRequest fresh, Topic topic) {
        Tool tool = requireNonNull(grammar.rules.get(fresh.call().name())).tool;
        JsonNode args = fresh.call().args();
        return topic.refusal() != null
                && (REFUSALS_OF_AN_AMOUNT.contains(topic.refusal().code())
                        || topic.refusal().figures().has("maxAmount"))
                && topic.words().size() <= SOON
                && tool.given(Tool.Role.AMOUNT, args).findAny().isPresent()
                && tool.given(Tool.Role.RECIPIENT, args).findAny().isEmpty();
    }

    @Nullable
    ParsedRequest reply(ScannedMessage message, Topic topic, boolean bareName) {
        ToolCall draft = topic.draft();
        Rule rule = draft == null ? null : grammar.rules.get(draft.name());
        if (draft == null || rule == null || (!rule.tool.isAction() && topic.stage() != Topic.Stage.ASKING)) {
            return null;
        }
        Slot asked = topic.stage() == Topic.Stage.ASKING ? asked(rule, topic) : null;
        if (bareName && (asked == null || !asked.takesName() || asked.text || asked.described)) {
            return null;
        }
        int size = message.words().size();
        ParsedRequest reply = new Clause(grammar, rule, message, 0, size)
                .asReply(draft, asked != null && asked.takesName() && !bareName ? null : asked);
        if (reply != null && topic.stage() == Topic.Stage.PROPOSED) {
            reply = new AccountCorrections(grammar).loosened(reply, draft, message);
        }
        // Until a position is named, "move some money" may still turn out to be a transfer.
        Rule other = rule.otherwise == null ? null : grammar.rules.get(rule.otherwise);
        if (other == null
                || !draft.args().propertyStream().allMatch(argument -> other.slots.containsKey(argument.getKey()))) {
            return reply;
        }
        ParsedRequest instead = new Clause(grammar, other, message, 0, size)
                .asReply(new ToolCall(other.tool.name(), draft.args()), null);
        if (instead == null || reply == null) {
            return instead == null ? reply : instead;
        }
        return instead.whole() && !reply.whole() ? instead : reply.orElse(instead);
    }

    private boolean asksForName(Topic topic) {
        Slot asked = asked(requireNonNull(grammar.ruleOf(topic)), topic);
        return asked != null && asked.takesName();
    }

    /** The argument of an open choice, the first that is needed or, when none is, an optional name: "which one?". */
    private static @Nullable Slot asked(Rule rule, Topic topic) {
        ToolCall draft = requireNonNull(topic.draft());
        if (topic.choice() != null) {
            return rule.slots.get(topic.choice().argument());
        }
        return rule.tool.missing(draft.args()).stream()
                .map(rule.slots::get)
                .findFirst()
                .or(() -> rule.slots.values().stream()
                        .filter(slot -> slot.takesName() && !draft.args().has(slot.name))
                        .findFirst())
                .orElse(null);
    }
}
