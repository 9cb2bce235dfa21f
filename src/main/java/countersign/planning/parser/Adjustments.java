package countersign.planning.parser;

import static java.util.Objects.requireNonNull;

import countersign.core.ToolCall;
import countersign.core.dialogue.Topic;
import countersign.core.language.Lexicon;
import countersign.core.language.Lexicon.Group;
import countersign.core.language.Words;
import countersign.core.language.WrittenAmount;
import countersign.core.tools.Tool;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** "Double it", "5 less": a new amount, worked out from that of the request under way. */
record Adjustments(Grammar grammar) {
    /** The draft with its new amount, if the whole message asks for one. */
    @Nullable
    ParsedRequest read(ScannedMessage message, Topic topic) {
        ToolCall draft = topic.draft();
        Rule rule = draft == null ? null : grammar.rules.get(draft.name());
        // After "only 30 is available", "half of it" is a share of that.
        boolean share = topic.stage() != Topic.Stage.PROPOSED
                && message.amounts().stream().anyMatch(amount -> amount.kind() == WrittenAmount.Kind.SHARE);
        if (draft == null || rule == null || share) {
            return null;
        }
        List<String> amounts = rule.tool.arguments(Tool.Role.AMOUNT);
        String before = amounts.size() == 1 ? draft.args().path(amounts.get(0)).asText() : "";
        BigDecimal after =
                before.isEmpty() || before.endsWith("%") ? null : adjusted(message, draft, new BigDecimal(before));
        // A draft that is not open may have been paid since, and then "10 more" means 10.
        if (after == null || (topic.stage() == Topic.Stage.IDLE && after.compareTo(new BigDecimal(before)) > 0)) {
            return null;
        }
        Slot slot = requireNonNull(rule.slots.get(amounts.get(0)));
        WrittenAmount amount = new WrittenAmount(0, 0, WrittenAmount.Kind.MONEY, after.stripTrailingZeros(), null);
        ParsedRequest.Flaw flaw = slot.flawOf(amount);
        ToolCall call = flaw == null ? draft.with(slot.name, amount.argument()) : draft.without(slot.name);
        return new ParsedRequest(call, Leftover.NONE, flaw, false, null);
    }

    private @Nullable BigDecimal adjusted(ScannedMessage message, ToolCall draft, BigDecimal before) {
        Words words = message.words();
        List<String> keys = new ArrayList<>();
        BigDecimal step = null;
        int at = grammar.pastAsides(words, 0);
        while (at < words.size()) {
            WrittenAmount amount = message.amountAt(at);
            if (amount != null && amount.kind() == WrittenAmount.Kind.MONEY) {
                step = amount.value();
                if (step == null
                        || step.signum() <= 0
                        || !amount.fits(draft.args().path(Tool.ASSET).asText())) {
                    return null;
                }
                keys.add("<number>");
                at = amount.to();
            } else {
                keys.add(words.key(at++));
            }
            at = grammar.pastAsides(words, at);
        }
        if (step == null) {
            String factor = grammar.lexicon.get(Lexicon.Table.FACTORS).whole(keys);
            return factor == null ? null : before.multiply(new BigDecimal(factor));
        }
        if (grammar.lexicon.get(Group.RAISE_BY).whole(keys) != null) {
            return before.add(step);
        }
        return grammar.lexicon.get(Group.LOWER_BY).whole(keys) == null ? null : before.subtract(step);
    }
}
