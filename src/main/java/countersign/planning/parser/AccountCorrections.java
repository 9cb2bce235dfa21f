package countersign.planning.parser;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.ToolCall;
import countersign.core.language.WrittenAmount;
import countersign.core.money.Asset;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;

/** A preview fixes both an account and its currency, so a correction of one must let go of the other. */
record AccountCorrections(Grammar grammar) {
    /** {@code reply} is the message read as a correction of {@code draft}, which has been previewed. */
    ParsedRequest loosened(ParsedRequest reply, ToolCall draft, ScannedMessage message) {
        Rule rule = requireNonNull(grammar.rules.get(draft.name()));
        String account = rule.offered(Tool.Role.ACCOUNT).map(slot -> slot.name).orElse(null);
        JsonNode before = draft.args();
        JsonNode after = reply.call().args();
        if (account == null
                || (before.path(account).equals(after.path(account))
                        && before.path(Tool.ASSET).equals(after.path(Tool.ASSET)))) {
            return reply;
        }
        ParsedRequest alone = new Clause(
                        grammar, rule, message, 0, message.words().size())
                .asReply(new ToolCall(draft.name(), Json.EMPTY), null);
        JsonNode said = alone == null ? Json.EMPTY : alone.call().args();
        if (said.has(account) == said.has(Tool.ASSET)) {
            return reply;
        }
        if (said.has(account)) {
            return reply.withCall(reply.call().without(Tool.ASSET));
        }
        // The sign of "make it $25" may be only a habit.
        return message.sums().stream().noneMatch(sum -> message.words().isSymbol(sum.from()))
                        && differs(
                                said.get(Tool.ASSET).asText(),
                                before.path(Tool.ASSET).asText())
                ? reply.withCall(reply.call().without(account))
                : reply;
    }

    /** "Dollars" is no other currency than a coin with the dollar's code in its own. */
    private static boolean differs(String said, String held) {
        return !held.isEmpty()
                && !WrittenAmount.covers(said, held)
                && !(WrittenAmount.isDollars(said) && held.contains(Asset.DOLLARS));
    }
}
