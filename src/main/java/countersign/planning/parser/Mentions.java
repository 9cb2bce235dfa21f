package countersign.planning.parser;

import countersign.core.language.Idiom;
import countersign.core.language.Lexicon.Group;
import countersign.core.language.Phrases;
import countersign.core.language.Schedule;
import countersign.core.language.Words;
import countersign.core.language.WrittenAmount;
import java.time.LocalDate;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The amounts and recipients that a message offers, less those that it denies or takes back. */
public final class Mentions {
    private static final int OPENING_WORDS = 3;

    private final Grammar grammar;
    private final Phrases<Group> denials;

    Mentions(Grammar grammar) {
        this.grammar = grammar;
        denials = grammar.lexicon.union(Group.DENIAL, Group.NOT_DENIAL);
    }

    public InMessage in(String text, @Nullable Locale locale, LocalDate today) {
        return new InMessage(text, locale, today);
    }

    public Places places(String text, LocalDate today) {
        return new Places(grammar, new Words(text), today);
    }

    /** Whether a value of an argument, such as "weekly", makes an action repeat. */
    public boolean isSchedule(String value) {
        return Timing.isSchedule(grammar, value);
    }

    /** Those of one message. */
    public final class InMessage {
        private final String text;
        private final Words words;
        private final List<WrittenAmount> numbers;
        private final BitSet withdrawn = new BitSet();

        private final LocalDate today;
        private final @Nullable Locale locale;
        private final Schedule schedule;
        private final Sums sums;
        private final Recipients names;

        private InMessage(String text, @Nullable Locale locale, LocalDate today) {
            this.text = text;
            words = new Words(text);
            this.today = today;
            this.locale = locale;
            withdrawDenied();
            List<WrittenAmount> found = grammar.amounts.find(words, locale);
            schedule = Timing.schedule(grammar, words, found, withdrawn, today, locale);
            // The 15 of "March 15" is no sum.
            numbers = found.stream()
                    .map(number -> number.kind() == WrittenAmount.Kind.MONEY
                                    && schedule.covers(number.from())
                                    && schedule.covers(number.to() - 1)
                            ? new WrittenAmount(
                                    number.from(), number.to(), WrittenAmount.Kind.COUNT, number.value(), null)
                            : number)
                    .toList();
            withdrawCorrected(numbers.stream().filter(WrittenAmount::isSum).toList());
            withdrawCorrected(numbers.stream()
                    .filter(number -> number.kind() == WrittenAmount.Kind.ADDRESS)
                    .toList());
            sums = new Sums(grammar, words, numbers, withdrawn);
            names = new Recipients(grammar, words, numbers, withdrawn);
        }

        public String text() {
            return text;
        }

        /** "One more time", "I owed her for two", "the best paying one". */
        public boolean isSpelledCount(WrittenAmount number) {
            return !words.hasDigit(number.from())
                    && number.kind() == WrittenAmount.Kind.MONEY
                    && number.currency() == null
                    && (grammar.is(Idiom.FOR, words, number.from() - 1)
                            || (grammar.is(Idiom.ONE, words, number.from())
                                    && (grammar.is(Idiom.MORE, words, number.to())
                                            || IntStream.rangeClosed(1, OPENING_WORDS)
                                                    .anyMatch(back ->
                                                            grammar.is(Idiom.WHICH, words, number.from() - back)))));
        }

        /** The last plain number after "to", as a sum. */
        public Optional<WrittenAmount> target() {
            return numbers.stream()
                    .filter(number -> number.kind() == WrittenAmount.Kind.ADDRESS
                            && number.value() != null
                            && !withdrawn.get(number.from())
                            && grammar.is(Idiom.TO, words, number.from() - 1))
                    .reduce((earlier, later) -> later)
                    .filter(last -> numbers.stream().noneMatch(other -> other.isSum() && other.from() > last.from()))
                    .map(number -> new WrittenAmount(
                            number.from(), number.to(), WrittenAmount.Kind.MONEY, number.value(), null));
        }

        public int size() {
            return words.size();
        }

        /** Whether it has this name, or its possessive. */
        public boolean has(String name) {
            List<String> keys = new Words(name).keys();
            return !keys.isEmpty()
                    && (Collections.indexOfSubList(words.keys(), keys) >= 0
                            || (keys.size() == 1
                                    && words.keys().stream()
                                            .anyMatch(key -> grammar.idioms
                                                    .withoutEnding(Idiom.PLURAL_ENDING, key)
                                                    .equals(keys.get(0)))));
        }

        /** Every number, whatever it counts and whether or not it stands. */
        public List<WrittenAmount> numbers() {
            return numbers;
        }

        /** Whether it speaks of an amount at all, even one that was masked, which puts earlier ones out of date. */
        public boolean hasSum() {
            return numbers.stream().anyMatch(WrittenAmount::isSum) || names.hasMaskedAmount();
        }

        public Sums sums() {
            return sums;
        }

        public Timing timing() {
            return new Timing(grammar, words, numbers, withdrawn, schedule, today);
        }

        /** The day and the repeat that it asks for. */
        public Schedule schedule() {
            return schedule;
        }

        /** The note that the parser would attach. */
        public Optional<String> note(List<String> payees) {
            return notes(payees).find(0, words.size()).map(note -> words.written(note.from(), note.to()));
        }

        /** Whether the note stands in it word for word, and swallows no day, repeat, condition, amount or payee. */
        public boolean mayBeNote(String note, List<String> payees) {
            List<String> keys = new Words(note).keys();
            Notes notes = notes(payees);
            return !keys.isEmpty()
                    && IntStream.rangeClosed(0, words.size() - keys.size())
                            .anyMatch(at ->
                                    words.keys().subList(at, at + keys.size()).equals(keys)
                                            && notes.allows(at, at + keys.size()));
        }

        private Notes notes(List<String> payees) {
            return new Notes(grammar, ScannedMessage.of(words, numbers, today, locale, new SavedNames(payees)));
        }

        public Places places() {
            return new Places(grammar, words, today);
        }

        public Recipients recipients() {
            return names;
        }

        /** Whether the message offers this recipient. A bare number does so only if {@code anyNumber}, and no other is named. */
        public boolean names(String recipient, boolean anyNumber) {
            return names.offers(recipient, number -> anyNumber && !sums.countsThings(number));
        }

        /** Whether it speaks of a recipient at all, which puts those of earlier messages out of date. */
        public boolean hasRecipient() {
            return names.any();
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

        /** Whether it is a question by its first words or by its mark. */
        public boolean opensAsQuestion() {
            return inquires()
                    && (words.keys().contains("?")
                            || grammar.lexicon.get(Group.INQUIRY).find(words, 0, Math.min(words.size(), OPENING_WORDS))
                                    >= 0
                            || grammar.is(Idiom.OPENS_QUESTION, words, 0));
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

        private void withdrawCorrected(List<WrittenAmount> alike) {
            for (int next = 1; next < alike.size(); next++) {
                WrittenAmount earlier = alike.get(next - 1);
                WrittenAmount later = alike.get(next);
                if (!withdrawn.get(later.from())
                        && grammar.lexicon.get(Group.CORRECTION).find(words, earlier.to(), later.from()) >= 0) {
                    withdrawn.set(earlier.from());
                }
            }
        }
    }
}
