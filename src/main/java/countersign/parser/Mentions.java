package countersign.parser;

import static java.util.Objects.requireNonNullElse;

import countersign.language.Amount;
import countersign.language.Lexicon.Group;
import countersign.language.Phrases;
import countersign.language.Words;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The amounts and recipients that a message offers, less those that it denies or takes back. */
public final class Mentions {
    private final Grammar grammar;
    private final Phrases<Group> denials;

    Mentions(Grammar grammar) {
        this.grammar = grammar;
        denials = grammar.lexicon.union(Group.DENIAL, Group.NOT_DENIAL);
    }

    public InMessage in(String text, @Nullable Locale locale) {
        return new InMessage(new Words(text), locale);
    }

    /** Those of one message. */
    public final class InMessage {
        private final Words words;
        private final List<Amount> numbers;
        private final BitSet withdrawn = new BitSet();
        private final BitSet numbered = new BitSet();

        private InMessage(Words words, @Nullable Locale locale) {
            this.words = words;
            numbers = grammar.amounts.find(words, locale);
            numbers.forEach(number -> numbered.set(number.from(), number.to()));
            withdrawDenied();
            withdrawCorrected(numbers.stream().filter(Amount::isSum).toList());
            withdrawCorrected(numbers.stream()
                    .filter(number -> number.kind() == Amount.Kind.ADDRESS)
                    .toList());
        }

        /** Every number, whatever it counts and whether or not it stands. */
        public List<Amount> numbers() {
            return numbers;
        }

        public boolean hasSum() {
            return numbers.stream().anyMatch(Amount::isSum);
        }

        /** The amounts that stand, each with the currency named for it. */
        public List<Amount> sums() {
            String named = IntStream.range(0, words.size())
                    .mapToObj(at -> grammar.amounts.currencyPhrase(words, at))
                    .filter(Objects::nonNull)
                    .map(Phrases.Match::meaning)
                    .findFirst()
                    .orElse(null);
            return numbers.stream()
                    .filter(sum ->
                            sum.isSum() && sum.value() != null && !withdrawn.get(sum.from()) && !countsThings(sum))
                    .map(sum ->
                            named == null || !Amount.DOLLARS.equals(requireNonNullElse(sum.currency(), Amount.DOLLARS))
                                    ? sum
                                    : new Amount(sum.from(), sum.to(), sum.kind(), sum.value(), named))
                    .toList();
        }

        /** "3 tickets". */
        private boolean countsThings(Amount number) {
            return number.kind() == Amount.Kind.MONEY
                    && number.currency() == null
                    && grammar.couldBeName(words, number.to())
                    && !words.isCapitalised(number.to())
                    && words.key(number.to()).endsWith("s");
        }

        /** Whether the message offers this recipient. A bare number does so only if {@code anyNumber}, and no other is named. */
        public boolean names(String recipient, boolean anyNumber) {
            Words name = new Words(recipient);
            int start = grammar.skip(Group.WALLET, name, 0);
            List<String> wanted = name.keys().subList(start, name.size());
            if (wanted.size() == 1 && name.isNumber(start)) {
                return numbers.stream()
                        .anyMatch(number -> number.to() == number.from() + 1
                                && words.key(number.from()).equals(wanted.get(0))
                                && !withdrawn.get(number.from())
                                && (number.kind() == Amount.Kind.ADDRESS
                                        || (anyNumber
                                                && number.kind() == Amount.Kind.MONEY
                                                && number.currency() == null
                                                && !countsThings(number)
                                                && !hasRecipient())));
            }
            return !wanted.isEmpty()
                    && IntStream.rangeClosed(0, words.size() - wanted.size())
                            .anyMatch(at -> !withdrawn.get(at) && isAt(name, start, at) && !replacedAfter(at));
        }

        /** Whether it speaks of a recipient at all, which puts those of earlier messages out of date. */
        public boolean hasRecipient() {
            return numbers.stream().anyMatch(number -> number.kind() == Amount.Kind.ADDRESS)
                    || IntStream.range(0, words.size())
                            .anyMatch(at -> nameAfter(Group.TOWARDS, at)
                                    || nameAfter(Group.CORRECTION, at)
                                    || nameAfter(Group.REJECTED, at));
        }

        /** Whether it has any word that goes with this action, other than in a denial. */
        public boolean touchesOn(String tool) {
            Rule rule = grammar.rules.get(tool);
            return rule != null
                    && IntStream.range(0, words.size())
                            .anyMatch(at -> !withdrawn.get(at)
                                    && (rule.say.startsAt(words, at)
                                            || rule.also.startsAt(words, at)
                                            || rule.cues.startsAt(words, at)));
        }

        /** Whether it asks to be told something, where "could you…?" asks for something to be done. */
        public boolean inquires() {
            return grammar.has(Group.INQUIRY, words)
                    || (words.keys().contains("?") && !grammar.has(Group.ASKING_FOR, words));
        }

        /** The words, if any, that ask for another time or a schedule. */
        public Optional<String> timing() {
            int at = grammar.lexicon.get(Group.TIMING).find(words, 0, words.size());
            return at < 0 ? Optional.empty() : Optional.of(words.written(at, grammar.skip(Group.TIMING, words, at)));
        }

        private boolean isAt(Words name, int start, int at) {
            for (int word = start; word < name.size(); word++) {
                int here = at + word - start;
                // Case can matter in an address, and a name may be possessive: "Maria's wallet".
                boolean same = name.hasDigit(word)
                        ? words.written(here, here + 1).equals(name.written(word, word + 1))
                        : words.key(here).equals(name.key(word))
                                || (words.key(here).equals(name.key(word) + "s")
                                        && words.written(here, here + 1).endsWith("'s"));
                if (!same) {
                    return false;
                }
            }
            return name.size() > start + 1 || grammar.couldBeName(words, at) || (at > 0 && words.isCapitalised(at));
        }

        /** "to Maria, no, to Sam". */
        private boolean replacedAfter(int name) {
            int correction = words.isSymbol(name + 1) ? name + 2 : name + 1;
            int after = grammar.skip(Group.CORRECTION, words, correction);
            int next = words.isSymbol(after) ? after + 1 : after;
            return after > correction
                    && (nameAfter(Group.CORRECTION, correction)
                            || nameAfter(Group.TOWARDS, next)
                            || nameAfter(Group.CORRECTION, next));
        }

        private boolean nameAfter(Group marker, int at) {
            int end = grammar.skip(marker, words, at);
            int name = grammar.skip(Group.BEFORE_NAME, words, words.key(end).equals(",") ? end + 1 : end);
            // After "want to" comes a verb.
            boolean infinitive = at > 0 && grammar.skip(Group.AROUND_ACTION, words, at - 1) > at;
            return end > at
                    && !infinitive
                    && grammar.couldBeName(words, name)
                    && (marker == Group.TOWARDS || words.isCapitalised(name) || !words.isWord(name + 1))
                    && !numbered.get(name);
        }

        /** A denial or a report of the past reaches to the end of its clause; "not" and "instead of" to the next thing named. */
        private void withdrawDenied() {
            boolean denied = false;
            for (int at = 0; at < words.size(); at++) {
                Phrases.Match<Group> match = denials.at(words, at);
                if (match != null) {
                    denied = match.meaning() == Group.DENIAL;
                } else if (".,;!?".contains(words.key(at)) || grammar.skip(Group.CORRECTION, words, at) > at) {
                    denied = false;
                }
                if (denied) {
                    withdrawn.set(at);
                }
                int rejected = grammar.skip(Group.REJECTED, words, at);
                if (rejected > at) {
                    withdrawn.set(
                            at, grammar.skip(Group.WALLET, words, grammar.skip(Group.TOWARDS, words, rejected)) + 1);
                }
            }
        }

        private void withdrawCorrected(List<Amount> alike) {
            for (int next = 1; next < alike.size(); next++) {
                Amount earlier = alike.get(next - 1);
                Amount later = alike.get(next);
                if (!withdrawn.get(later.from())
                        && grammar.lexicon.get(Group.CORRECTION).find(words, earlier.to(), later.from()) >= 0) {
                    withdrawn.set(earlier.from());
                }
            }
        }
    }
}
