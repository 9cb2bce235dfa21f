package countersign.planning.parser;

import countersign.core.language.Lexicon.Group;
import countersign.core.language.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Judges the words that a reading has left loose. */
record LeftoverJudge(Grammar grammar, Rule rule, ScannedMessage message, Coverage coverage) {
    /**
     * Ticks off a plain purpose, "for the team dinner", and returns it. It is made of listed words alone, since any other
     * might be a date, a multiplier or a person.
     */
    @Nullable
    String tickNote() {
        Words words = message.words();
        for (int at = coverage.from(); at < coverage.to(); at++) {
            int next = grammar.skip(Group.BEFORE_NOTE, words, at);
            int end = at;
            for (int word = at; next > word && next < coverage.to(); ) {
                word = next;
                int purpose = grammar.skip(Group.PURPOSE, words, word);
                end = purpose > word ? purpose : end;
                next = Math.max(purpose, grammar.skip(Group.IN_NOTE, words, word));
            }
            if (end > at && coverage.isLoose(end - 1)) {
                coverage.used().set(at, end);
                return words.written(at, end);
            }
        }
        return null;
    }

    /** {@code bare}: the call has no arguments at all. */
    Leftover judged(boolean bare, @Nullable String note, List<String> days) {
        List<String> unused = coverage.unused();
        return unused.isEmpty()
                ? new Leftover(unused, List.of(), false, note, days)
                : new Leftover(unused, rule.general ? List.of() : narrowing(), bare && isHarmless(), note, days);
    }

    /** Before the verb, words are small talk unless they could be terms. After it, only known small words are. */
    private boolean isHarmless() {
        Words words = message.words();
        int verb = IntStream.range(coverage.from(), coverage.to())
                .filter(at -> Commands.names(rule, words, at, at + 1))
                .findFirst()
                .orElse(coverage.from());
        return IntStream.range(coverage.from(), coverage.to())
                .filter(coverage::isLoose)
                .noneMatch(at -> grammar.isTerm(message, at)
                        || grammar.startsAt(Group.CONDITION, words, at)
                        || grammar.startsAt(Group.SOURCE, words, at)
                        || (at >= verb
                                && (grammar.couldBeName(words, at)
                                        || grammar.startsAt(Group.BEFORE_ACCOUNT, words, at))));
    }

    private List<String> narrowing() {
        List<String> parts = new ArrayList<>();
        int at = coverage.from();
        while (at < coverage.to()) {
            int end = at;
            while (narrowingEnd(end) > end) {
                end = narrowingEnd(end);
            }
            if (end > at) {
                parts.add(message.words().written(at, end));
            }
            at = Math.max(end, at + 1);
        }
        return parts;
    }

    private int narrowingEnd(int at) {
        Words words = message.words();
        int period = at < coverage.to() ? grammar.periodEnd(message, at) : at;
        if (period > at && coverage.isLoose(period - 1)) {
            return period;
        }
        if (!coverage.isLoose(at) || grammar.startsAt(Group.NOT_NARROWING, words, at)) {
            return at;
        }
        int lead = grammar.startsAt(Group.BEFORE_NAME, words, at - 1) ? at - 2 : at - 1;
        boolean named = grammar.couldBeName(words, at)
                && ((at > 0 && words.isCapitalised(at) && !words.isSymbol(at - 1))
                        || grammar.startsAt(Group.BEFORE_ACCOUNT, words, lead)
                        || grammar.startsAt(Group.SUB_ACCOUNT, words, at + 1)
                        || (!rule.tool.isAction()
                                && (rule.say.startsAt(words, at + 1) || rule.say.skip(words, at - 1) == at)));
        return named || grammar.isTerm(message, at) ? at + 1 : at;
    }
}
