package countersign.planning.parser;

import static java.util.Objects.requireNonNull;

import countersign.core.ToolCall;
import countersign.core.dialogue.Topic;
import countersign.core.language.Lexicon.Group;
import countersign.core.language.Lexicon.Table;
import countersign.core.language.Words;
import countersign.core.language.WrittenAmount;
import countersign.core.tools.Tool;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** People type in bursts, so a short message may go on with the last one where it seems to correct it. */
record Fragments(Grammar grammar) {
    private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);

    /**
     * What the message comes to if it may go on with a draft that has its amount, and empty if it does not.
     *
     * @param reply the message read as a correction
     */
    List<ParsedRequest> read(ScannedMessage message, Topic topic, @Nullable ParsedRequest reply) {
        Words words = message.words();
        ToolCall draft = topic.draft();
        Rule rule = grammar.ruleOf(topic);
        String amount = draft == null || rule == null
                ? null
                : rule.tool.given(Tool.Role.AMOUNT, draft.args()).findFirst().orElse(null);
        if (draft == null || rule == null || amount == null) {
            return List.of();
        }
        List<ParsedRequest> askAgain = asking(draft.without(amount), ParsedRequest.Flaw.FRAGMENT);
        if (topic.stage() != Topic.Stage.IDLE && mayAdjust(message)) {
            return askAgain;
        }
        if (grammar.toolNames.foundIn(words)) {
            return List.of();
        }
        if (isOnlyAnEnding(words)) {
            return askAgain;
        }
        if (topic.stage() == Topic.Stage.PROPOSED && couldBeWallet(words, rule, draft)) {
            return asking(draft.without(amount), ParsedRequest.Flaw.AMOUNT_OR_WALLET);
        }
        if (reply == null || !reply.whole()) {
            return List.of();
        }
        List<WrittenAmount> sums = message.sums();
        boolean corrects =
                Stream.of(Group.CHANGES, Group.CHANGE_TO, Group.REJECTED).anyMatch(group -> grammar.has(group, words));
        boolean also = grammar.has(Group.ADDING, words);
        boolean adds = !corrects
                && (also || grammar.lexicon.get(Group.THEN).find(words, 0, grammar.pastAsides(words, 0)) >= 0);
        boolean otherRecipient = rule.tool
                .given(Tool.Role.RECIPIENT, draft.args())
                .anyMatch(name ->
                        !draft.args().get(name).equals(reply.call().args().get(name)));
        if (adds && otherRecipient) {
            return topic.stage() == Topic.Stage.PROPOSED && (also || !sums.isEmpty())
                    ? List.of(ParsedRequest.of(draft), withoutNoteOf(draft, rule, reply))
                    : List.of(ParsedRequest.unread(draft.name(), message));
        }
        boolean changesAmount = sums.size() == 1 && reply.flaw() == null && !isAnsweringWithAName(topic, rule, words);
        return changesAmount && (adds || isUnsure(message, sums.get(0), topic, corrects)) ? askAgain : List.of();
    }

    /** What one payment is for says nothing of the next. */
    private static ParsedRequest withoutNoteOf(ToolCall draft, Rule rule, ParsedRequest next) {
        return rule.tool
                .given(Tool.Role.NOTE, draft.args())
                .filter(name -> draft.args().get(name).equals(next.call().args().get(name)))
                .findFirst()
                .map(name -> next.withCall(next.call().without(name)))
                .orElse(next);
    }

    private static List<ParsedRequest> asking(ToolCall known, ParsedRequest.Flaw why) {
        return List.of(new ParsedRequest(known, Leftover.NONE, why, false, null));
    }

    /** "100", when the question was who should receive it. */
    private boolean isAnsweringWithAName(Topic topic, Rule rule, Words words) {
        return topic.stage() == Topic.Stage.ASKING
                && rule.recipient().isPresent()
                && words.size() == 1
                && words.isDigits(0);
    }

    /** "Add 10" may be a deposit, or ten more. */
    private boolean mayAdjust(ScannedMessage message) {
        Words words = message.words();
        int start = grammar.pastAsides(words, 0);
        int number = grammar.skip(Group.ADJUSTING, words, start);
        WrittenAmount step = number > start ? message.amountAt(number) : null;
        return step != null
                && grammar.pastCourtesy(words, grammar.skip(Group.ADDING, words, step.to())) == words.size();
    }

    /** "K", "percent", "000". */
    private boolean isOnlyAnEnding(Words words) {
        int at = grammar.pastCourtesy(words, 0);
        int end = IntStream.of(
                        grammar.lexicon.get(Table.MULTIPLIERS).skip(words, at),
                        grammar.skip(Group.PERCENT, words, at),
                        grammar.skip(Group.CENTS, words, at),
                        words.key(at).matches("[.,]?00+") ? at + 1 : at)
                .max()
                .orElseThrow();
        return end > at && grammar.pastCourtesy(words, end) == words.size();
    }

    private boolean isUnsure(ScannedMessage message, WrittenAmount sum, Topic topic, boolean corrects) {
        Words words = message.words();
        BigDecimal value = requireNonNull(sum.value());
        if (sum.kind() == WrittenAmount.Kind.SHARE) {
            // Half of the amount, or of the balance? After "only 30 is available" it is the balance.
            return topic.stage() != Topic.Stage.IDLE
                    && value.compareTo(HUNDRED) < 0
                    && !(corrects && words.hasDigit(sum.from()));
        }
        return !corrects && (value.compareTo(BigDecimal.ONE) < 0 || startsWithScale(message, sum));
    }

    /** Bare digits as long as the number of the wallet in the preview, or like one more group of a spaced one. */
    private static boolean couldBeWallet(Words words, Rule rule, ToolCall draft) {
        return words.size() == 1
                && words.isDigits(0)
                && rule.tool
                        .given(Tool.Role.RECIPIENT, draft.args())
                        .map(name -> draft.args().get(name).asText())
                        .anyMatch(wallet -> wallet.matches(".*[0-9] [0-9].*")
                                ? words.key(0).length() > 2
                                : wallet.length() == words.key(0).length() && new Words(wallet).isDigits(0));
    }

    /** "Thousand", with no count before it. */
    private boolean startsWithScale(ScannedMessage message, WrittenAmount sum) {
        Words first = new Words(message.words().key(sum.from()));
        return first.isWord(0)
                && grammar.amounts.find(first, message.locale()).stream()
                        .anyMatch(
                                alone -> alone.value() != null && alone.value().compareTo(HUNDRED) >= 0);
    }
}
