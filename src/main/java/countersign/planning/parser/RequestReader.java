package countersign.planning.parser;

import static java.util.Objects.requireNonNull;

import countersign.core.ToolCall;
import countersign.core.dialogue.Topic;
import countersign.core.language.Lexicon.Group;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a message in the light of the request under way: as an answer, a correction or a new request. */
final class RequestReader {
    private final Grammar grammar;
    private final Commands commands;
    private final Adjustments adjustments;
    private final Fragments fragments;

    RequestReader(Grammar grammar, Commands commands) {
        this.grammar = grammar;
        this.commands = commands;
        adjustments = new Adjustments(grammar);
        fragments = new Fragments(grammar);
    }

    /** A change to the amount or an answer to the open question comes first, then a new request, then a correction or a bare name. */
    List<ParsedRequest> read(ScannedMessage message, Topic topic) {
        ParsedRequest adjusted = adjustments.read(message, topic);
        if (adjusted != null) {
            return List.of(adjusted);
        }
        ParsedRequest reply = reply(message, topic, false);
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
                && fresh.get(0)
                        .call()
                        .name()
                        .equals(requireNonNull(reply).call().name())
                && (topic.stage() == Topic.Stage.ASKING
                        ? fresh.get(0).call().args().size()
                                        < reply.call().args().size()
                                && message.sums().isEmpty()
                        : grammar.has(Group.CORRECTION, message.words()));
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
        return answer != null && answer.whole() ? List.of(answer) : fresh;
    }

    @Nullable
    ParsedRequest reply(ScannedMessage message, Topic topic, boolean bareName) {
        ToolCall draft = topic.draft();
        Rule rule = draft == null ? null : grammar.rules.get(draft.name());
        if (draft == null || rule == null || (!rule.tool.isAction() && topic.stage() != Topic.Stage.ASKING)) {
            return null;
        }
        Rule.Slot asked = topic.stage() == Topic.Stage.ASKING ? asked(rule, draft) : null;
        if (bareName && (asked == null || !asked.takesName())) {
            return null;
        }
        int size = message.words().size();
        ParsedRequest reply = new Clause(grammar, rule, message, 0, size)
                .asReply(draft, asked != null && asked.takesName() && !bareName ? null : asked);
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
        ToolCall draft = requireNonNull(topic.draft());
        Rule.Slot asked = asked(requireNonNull(grammar.rules.get(draft.name())), draft);
        return asked != null && asked.takesName();
    }

    /** The first argument that is needed or, when none is, an optional name: "which one?". */
    private static Rule.@Nullable Slot asked(Rule rule, ToolCall draft) {
        return rule.tool.missing(draft.args()).stream()
                .map(rule.slots::get)
                .findFirst()
                .or(() -> rule.slots.values().stream()
                        .filter(slot -> slot.takesName() && !draft.args().has(slot.name))
                        .findFirst())
                .orElse(null);
    }
}
