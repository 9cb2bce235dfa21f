package countersign.planning.parser;

import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.ToolCall;
import countersign.core.language.Lexicon.Group;
import countersign.core.language.Words;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the messages that fit a {@link Frame} of a tool that the platform offers. */
final class Frames {
    private static final int MAX_WORDS = 120;

    /** With more words in its gaps than this, a message is no plain command. */
    private static final int MAX_PLAIN_WORDS = 4;

    /** How far before a frame a word such as "if" or "don't" takes it back. */
    private static final int REACH = 8;

    private final Grammar grammar;
    private final Map<String, List<Frame>> byFirstWord = new HashMap<>();

    Frames(Grammar grammar) {
        this.grammar = grammar;
        grammar.rules.values().stream()
                .filter(rule -> rule.available)
                .flatMap(rule -> rule.frames.stream())
                .forEach(frame -> frame.firstWords()
                        .forEach(word -> byFirstWord
                                .computeIfAbsent(word, first -> new ArrayList<>())
                                .add(frame)));
    }

    /** By the frames that are a whole command, or else by the {@code guesses}. */
    @Nullable
    ParsedRequest read(ScannedMessage message, boolean guesses) {
        Words words = message.words();
        int opening = opening(words);
        int last = words.size() > MAX_WORDS ? -1 : guesses ? words.size() : opening;
        for (int at = 0; at <= last; at++) {
            for (Frame frame : byFirstWord.getOrDefault(words.key(at), List.of())) {
                boolean applies = frame.guess() == guesses && (frame.anywhere() || at <= opening);
                ParsedRequest request = applies ? match(frame, message, at) : null;
                if (request != null
                        && !isTakenBack(words, at)
                        && !frame.rule().unless.foundIn(words)) {
                    return request;
                }
            }
        }
        return null;
    }

    /**
     * The whole message as the value that was asked for, where that is a name of any kind or a description.
     *
     * @param amongSeveral the draft's description fits several items, so the message says which of those it is
     */
    @Nullable
    ParsedRequest answer(ScannedMessage message, ToolCall draft, Slot asked, boolean amongSeveral) {
        Words words = message.words();
        int from =
                words.isCapitalised(0) && words.isWord(1) && words.isCapitalised(1) ? 0 : grammar.pastAsides(words, 0);
        int to = words.size();
        while (to > from && !words.isCapitalised(to - 1) && grammar.pastCourtesy(words, to - 1) == words.size()) {
            to--;
        }
        boolean isOther = grammar.startsAt(Group.OPENS_QUESTION, words, from)
                || (grammar.toolNames.foundIn(words) && !asked.described)
                || to - from > MAX_PLAIN_WORDS * 2;
        String value = isOther ? null : new Gaps(grammar, message).value(new Frame.Filled(asked, from, to));
        if (value == null || value.isEmpty()) {
            return null;
        }
        // "No, the one to Maria" and an id are about another item.
        boolean other = (grammar.startsAt(Group.CORRECTION, words, 0)
                        && IntStream.range(from, to).anyMatch(words::isCapitalised))
                || (to == from + 1 && words.isWord(from) && words.hasDigit(from));
        String before = amongSeveral && !other ? draft.args().path(asked.name).asText() : "";
        return new ParsedRequest(
                draft.with(asked.name, (before + " " + value).strip()), Leftover.NONE, null, !isPlain(value), null);
    }

    private @Nullable ParsedRequest match(Frame frame, ScannedMessage message, int at) {
        Words words = message.words();
        return frame.match(words, at, end -> mayEnd(frame, words, end), filled -> request(frame, message, filled));
    }

    private boolean mayEnd(Frame frame, Words words, int end) {
        return grammar.pastCourtesy(words, end) == words.size()
                || (frame.anywhere()
                        && (words.isSymbol(end) || grammar.startsAt(Group.BECAUSE, words, end))
                        && Stream.of(Group.TIMING, Group.CONDITION)
                                .allMatch(group -> grammar.lexicon.get(group).find(words, end, words.size()) < 0));
    }

    private boolean isTakenBack(Words words, int start) {
        for (int at = start - 1; at >= Math.max(0, start - REACH) && !words.isSymbol(at); at--) {
            if (grammar.startsAt(Group.NOT_MEANT, words, at)) {
                return true;
            }
        }
        return false;
    }

    private @Nullable ParsedRequest request(Frame frame, ScannedMessage message, List<Frame.Filled> filled) {
        Gaps gaps = new Gaps(grammar, message);
        ObjectNode args = Json.object();
        boolean plain = !frame.guess();
        for (Frame.Filled gap : filled) {
            String value = gaps.value(gap);
            if (value == null
                    || (frame.guess() && gap.slot().saved && !namesPayee(message, gap))
                    || (gap.slot().is(Tool.Role.ACCOUNT) && !frame.rule().offers(gap.slot().name))) {
                return null;
            }
            append(args, gap.slot(), value);
            plain &= isPlain(value) || !gap.slot().takesName() || gaps.isQuoted(gap);
        }
        // "Cancel the payment" says too little to be taken for a request about a scheduled one.
        if (frame.guess()
                && !frame.anywhere()
                && !filled.isEmpty()
                && args.isEmpty()
                && !frame.rule().tool.isProtective()) {
            return null;
        }
        if (frame.anywhere()) {
            frame.rule().slots.values().forEach(slot -> gaps.marked(slot).forEach(value -> append(args, slot, value)));
        }
        return new ParsedRequest(new ToolCall(frame.rule().tool.name(), args), Leftover.NONE, null, !plain, null);
    }

    /** Whether a guess at this message would depend on the saved payees. */
    boolean needsPayees(Words words) {
        int opening = opening(words);
        return byFirstWord.getOrDefault(words.key(opening), List.of()).stream()
                .anyMatch(frame -> frame.guess()
                        && frame.steps().stream().anyMatch(step -> step.gap() != null && step.gap().saved));
    }

    private static boolean namesPayee(ScannedMessage message, Frame.Filled gap) {
        SavedNames payees = message.payees();
        return payees != null
                && (payees.end(message.words(), gap.from(), end -> true) == gap.to()
                        || (gap.to() == gap.from() + 1
                                && payees.startsAName(message.words().key(gap.from()))));
    }

    private int opening(Words words) {
        int opening = grammar.pastAsides(words, 0);
        while (grammar.startsAt(Group.AROUND_ACTION, words, opening)) {
            opening = grammar.pastCourtesy(words, grammar.skip(Group.AROUND_ACTION, words, opening));
        }
        return opening;
    }

    private static boolean isPlain(String value) {
        return new Words(value).size() <= MAX_PLAIN_WORDS;
    }

    private static void append(ObjectNode args, Slot slot, String value) {
        String before = args.path(slot.name).asText();
        if (!value.isEmpty() && !List.of(before.split(" ", -1)).contains(value)) {
            args.put(slot.name, (before + " " + value).strip());
        }
    }
}
