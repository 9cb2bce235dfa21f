package countersign.planning.parser;

import countersign.core.language.Idiom;
import countersign.core.language.Lexicon.Group;
import countersign.core.language.Periods;
import countersign.core.language.Words;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The accounts, positions and days that a message names, other than the account in use as it stands today. */
public final class Places {

    private final Grammar grammar;
    private final Words words;
    private final LocalDate today;

    Places(Grammar grammar, Words words, LocalDate today) {
        this.grammar = grammar;
        this.words = words;
        this.today = today;
    }

    /** Where the money is to come from: "from Harbor", "out of my household account". */
    public List<String> sources() {
        List<String> named = new ArrayList<>();
        for (int at = 0; at < words.size(); at++) {
            int after = grammar.skip(Group.TAKEN_FROM, words, at);
            int name = grammar.skip(Group.POSSESSIVE, words, after);
            if (after > at
                    && isName(name)
                    && (words.isCapitalised(name) || isAccount(name + 1) || grammar.is(Idiom.SAVINGS, words, name))) {
                named.add(words.written(name, name + 1));
            }
        }
        return named;
    }

    /** "My Household sub-account". With {@code orPositions} also "my Harbor balance" and "how much is in Harbor". */
    public List<String> accounts(boolean orPositions) {
        List<String> named = new ArrayList<>();
        for (int at = 1; at < words.size(); at++) {
            boolean owned = grammar.skip(Group.POSSESSIVE, words, at - 1) == at;
            boolean within = grammar.is(Idiom.WITHIN, words, owned ? at - 2 : at - 1);
            boolean marked = owned || within || words.isCapitalised(at);
            boolean position = (marked && grammar.is(Idiom.BALANCE, words, at + 1))
                    || (within && words.isCapitalised(at))
                    || (grammar.is(Idiom.IN, words, at - 1) && !words.isWord(at + 1));
            if (isName(at) && ((marked && isAccount(at + 1)) || (orPositions && position))) {
                named.add(words.written(at, at + 1));
            }
        }
        return named;
    }

    /** The words for a day or period other than today. */
    public Optional<String> otherDay() {
        for (int at = 0; at < words.size(); at++) {
            Periods.Period period = period(at);
            if (period != null && period.last() != null && !today.equals(period.first())) {
                return Optional.of(words.written(at, period.end()));
            }
        }
        return Optional.empty();
    }

    /** The first day or period that it names, unless that is still to come or is only "now". */
    public Optional<Periods.Period> period() {
        return IntStream.range(0, words.size())
                .mapToObj(this::period)
                .filter(Objects::nonNull)
                .filter(period -> period.first() != null && period.first().isBefore(today))
                .findFirst();
    }

    private Periods.@Nullable Period period(int at) {
        return grammar.periods.at(words, at, today, null);
    }

    private boolean isAccount(int at) {
        return grammar.skip(Group.KIND_OF_ACCOUNT, words, at) > at;
    }

    private boolean isName(int at) {
        return grammar.couldBeName(words, at)
                && grammar.skip(Group.WHOLE_BALANCE, words, at) == at
                && grammar.skip(Group.NO_PLACE, words, at) == at
                && grammar.skip(Group.NOT_NARROWING, words, at) == at
                && grammar.amounts.currencyPhrase(words, at - 1) == null
                && period(at) == null;
    }
}
