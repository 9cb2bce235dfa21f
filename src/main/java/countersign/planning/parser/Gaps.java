package countersign.planning.parser;

import countersign.core.language.Lexicon;
import countersign.core.language.Lexicon.Group;
import countersign.core.language.Periods;
import countersign.core.language.Phrases;
import countersign.core.language.Words;
import countersign.core.language.WrittenAmount;
import countersign.core.tools.Tool;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the words in a gap of a {@link Frame} as the value of its argument. */
record Gaps(Grammar grammar, ScannedMessage message) {
    private static final int MIN_BARE_DIGITS = 6;
    private static final String NEWEST = "last";

    /** Null if the words cannot be such a value. A description that tells nothing apart is empty. */
    @Nullable
    String value(Frame.Filled gap) {
        Words words = message.words();
        Slot slot = gap.slot();
        int from = gap.from();
        int to = gap.to();
        if (IntStream.range(from, to).anyMatch(words::isMasked)) {
            return null;
        }
        if (slot.described) {
            return IntStream.range(from, to).anyMatch(at -> endsTheRequest(at, to)) ? null : description(from, to);
        }
        if (from == to) {
            return null;
        }
        if (slot.is(Tool.Role.RECIPIENT)) {
            return identifier(from, to);
        }
        if (slot.is(Tool.Role.ACCOUNT)) {
            return grammar.lexicon
                    .get(Lexicon.Table.CURRENCIES)
                    .whole(words.keys().subList(from, to));
        }
        if (slot.is(Tool.Role.NOTE) || isQuoted(gap)) {
            return words.written(from, to).replace('\n', ' ');
        }
        return isName(from, to) ? words.written(from, to) : null;
    }

    boolean isQuoted(Frame.Filled gap) {
        return message.words().key(gap.from() - 1).equals("\"")
                && message.words().key(gap.to()).equals("\"");
    }

    /** The numbers that follow the argument's markers anywhere in the message: "the one ending 4242". */
    Stream<String> marked(Slot slot) {
        Words words = message.words();
        return IntStream.range(0, words.size())
                .filter(at -> slot.described && slot.after.startsAt(words, at))
                .map(at -> slot.after.skip(words, at))
                .filter(words::isDigits)
                .mapToObj(words::key);
    }

    /** A condition, a denial or a second request. */
    private boolean endsTheRequest(int at, int to) {
        Words words = message.words();
        return grammar.startsAt(Group.NOT_IN_GAP, words, at)
                || (grammar.startsAt(Group.THEN, words, at)
                        && at + 1 < to
                        && !(grammar.couldBeName(words, at + 1) && !grammar.toolNames.startsAt(words, at + 1)));
    }

    private boolean isName(int from, int to) {
        Words words = message.words();
        return (grammar.couldBeName(words, from) || words.isCapitalised(from))
                && !words.isIdentifier(from)
                && (!words.isWord(to - 1) || grammar.couldBeName(words, to - 1) || words.isCapitalised(to - 1))
                && IntStream.range(from, to)
                        .noneMatch(at -> endsTheRequest(at, to)
                                || words.isIdentifier(at)
                                || grammar.startsAt(Group.WALLET, words, at)
                                || grammar.startsAt(Group.BEFORE_IDENTIFIER, words, at)
                                || grammar.startsAt(Group.TIMING, words, at)
                                || grammar.startsAt(Group.CONDITION, words, at));
    }

    private @Nullable String identifier(int from, int to) {
        Words words = message.words();
        int start = from;
        while (start < to && grammar.startsAt(Group.BEFORE_IDENTIFIER, words, start)) {
            start = grammar.skip(Group.BEFORE_IDENTIFIER, words, start);
        }
        WrittenAmount number = message.amountAt(start);
        boolean grouped = number != null && number.kind() == WrittenAmount.Kind.ADDRESS && number.to() == to;
        // With no label, a short number may be an amount.
        boolean single = words.isIdentifier(start)
                || (words.isWord(start) && words.hasDigit(start))
                || (words.isDigits(start) && (start > from || words.key(start).length() >= MIN_BARE_DIGITS));
        boolean whole = grouped || (single && start + 1 == to);
        return whole ? words.written(start, to) : null;
    }

    /** Every word that is kept must fit the item, so that one which is not understood finds nothing. */
    private String description(int from, int to) {
        Words words = message.words();
        List<String> kept = new ArrayList<>();
        int at = from;
        while (at < to) {
            WrittenAmount sum = message.amountAt(at);
            Phrases.Match<String> cadence =
                    grammar.lexicon.get(Lexicon.Table.CADENCES).at(words, at);
            int end = grammar.skip(Group.AROUND_ITEM, words, at);
            Phrases.Match<String> translated = grammar.lexicon.language().isBase() ? null : translated(at, to);
            if (translated != null) {
                kept.add(translated.meaning());
                end = translated.end();
            } else if (cadence != null && !words.isPossessive(at)) {
                kept.add(cadence.meaning());
                end = cadence.end();
            } else if (end == at && sum != null && sum.currency() != null && sum.value() != null) {
                kept.add(sum.argument());
                end = sum.to();
            } else if (end == at && !words.isSymbol(at)) {
                end = words.isNumber(at) && words.isWord(at + 1) && words.touchesPrevious(at + 1) ? at + 2 : at + 1;
                kept.add(words.withoutPossessive(at, end));
            }
            at = Math.max(end, at + 1);
        }
        return String.join(" ", kept);
    }

    /** A day, an amount or "the last" as the tools' schemas write them, since a description is looked up in their language. */
    private Phrases.@Nullable Match<String> translated(int at, int to) {
        Words words = message.words();
        Periods.Period period = grammar.periods.at(words, at, message.today(), message.locale());
        if (period != null
                && period.end() <= to
                && period.first() != null
                && period.first().equals(period.last())) {
            return new Phrases.Match<>(period.first().toString(), period.end());
        }
        WrittenAmount sum = message.amountAt(at);
        if (sum != null
                && sum.kind() == WrittenAmount.Kind.MONEY
                && sum.value() != null
                && words.isNumber(at)
                && !words.isDigits(at)) {
            return new Phrases.Match<>(sum.argument(), sum.to());
        }
        int end = grammar.skipAny(List.of(Group.LAST, Group.NEWEST_CHOICE), words, at);
        return end > at ? new Phrases.Match<>(NEWEST, end) : null;
    }
}
