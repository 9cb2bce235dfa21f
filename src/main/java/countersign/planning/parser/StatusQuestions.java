package countersign.planning.parser;

import countersign.core.dialogue.Topic;
import countersign.core.language.Lexicon.Group;
import countersign.core.language.Periods;
import countersign.core.language.Phrases;
import countersign.core.language.Words;
import countersign.core.language.WrittenAmount;
import countersign.core.status.ActionSearch;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads "did the payment to Maria go through?", "status of my withdrawal" and "did I pay Maria?". */
record StatusQuestions(Grammar grammar) {
    Optional<StatusQuestion> read(String text, Situation situation) {
        Words words = new Words(text);
        if (Stream.of(Group.STATUS_OPENING, Group.STATUS_OF).noneMatch(group -> grammar.has(group, words))
                || grammar.has(Group.NOT_STATUS, words)
                || asksForAction(words)
                || (!grammar.has(Group.ONLY_ARRIVAL, words)
                        && grammar.rules.values().stream().anyMatch(rule -> asksForRead(rule, words)))) {
            return Optional.empty();
        }
        for (int at = 0; at < words.size(); at++) {
            boolean opens = at == 0 || words.isSymbol(at - 1) || words.startsLine(at);
            int start = opens ? grammar.pastAsides(words, at) : at;
            BitSet frame = opens ? frame(words, start) : new BitSet();
            if (!frame.isEmpty()) {
                int end = sentenceEnd(words, frame.length());
                // A request beside the question must not be lost.
                return grammar.toolNames.find(words, end, words.size()) >= 0
                        ? Optional.empty()
                        : Optional.of(
                                subject(ScannedMessage.of(grammar, words, situation), start, frame, situation.topic()));
            }
            at = Math.max(at, start - 1);
        }
        return Optional.empty();
    }

    /** "Where is my money?" and "status of my goal" have tools of their own. */
    private static boolean asksForRead(Rule rule, Words words) {
        return !rule.tool.isAction()
                && !rule.tool.name().equals(ActionSearch.TOOL)
                && !rule.takesPeriod()
                && rule.say.foundIn(words);
    }

    private boolean asksForAction(Words words) {
        int at = grammar.pastAsides(words, 0);
        return !grammar.startsAt(Group.STATUS_OF, words, at) && namesAction(words, at);
    }

    private boolean namesAction(Words words, int at) {
        return grammar.rules.values().stream().anyMatch(rule -> rule.tool.isAction() && rule.say.startsAt(words, at));
    }

    /** The words that make the sentence which starts here such a question. */
    private BitSet frame(Words words, int start) {
        BitSet frame = new BitSet();
        int subject = grammar.skip(Group.STATUS_OPENING, words, start);
        int outcome = subject == start ? -1 : outcome(words, subject);
        int verb = grammar.skip(Group.DID_I, words, start);
        if (verb > start && namesAction(words, verb)) {
            frame.set(start, verb);
        } else if (outcome >= 0) {
            frame.set(start, subject);
            frame.set(outcome, grammar.skipAny(List.of(Group.STATUS_OUTCOME, Group.STATUS_RECEIVED), words, outcome));
        } else {
            frame.set(start, grammar.skip(Group.STATUS_OF, words, start));
        }
        return frame;
    }

    /** Where "go through" or "get my 40" starts, or -1. */
    private int outcome(Words words, int subject) {
        return IntStream.range(subject, sentenceEnd(words, subject))
                .filter(at -> {
                    int sum = grammar.skip(Group.STATUS_RECEIVED, words, at);
                    return grammar.startsAt(Group.STATUS_OUTCOME, words, at)
                            || (sum > at && (words.isNumber(sum) || (words.isSymbol(sum) && words.isNumber(sum + 1))));
                })
                .findFirst()
                .orElse(-1);
    }

    private static int sentenceEnd(Words words, int from) {
        return IntStream.range(from, words.size())
                .filter(at -> ".?!;,".contains(words.key(at)))
                .findFirst()
                .orElse(words.size());
    }

    private StatusQuestion subject(ScannedMessage message, int start, BitSet frame, Topic topic) {
        Words words = message.words();
        Set<String> tools = new HashSet<>();
        List<WrittenAmount> numbers = new ArrayList<>();
        List<String> names = new ArrayList<>();
        Periods.Period period = null;
        boolean aboutAction = false;
        boolean unknownSubject = false;
        int count = 1;
        int at = 0;
        while (at < words.size()) {
            int here = at;
            WrittenAmount number = message.amountAt(at);
            Periods.Period when = grammar.periods.at(words, at, message.today(), message.locale());
            List<Rule> kinds = grammar.rules.values().stream()
                    .filter(rule -> rule.tool.isAction() && rule.nouns.startsAt(words, here))
                    .toList();
            int end = at + 1;
            Phrases.Match<String> several = howMany(words, at);
            if (several != null) {
                count = Math.max(count, Integer.parseInt(several.meaning()));
                end = several.end();
            } else if (!kinds.isEmpty()) {
                kinds.forEach(rule -> tools.add(rule.tool.name()));
                end = kinds.stream()
                        .mapToInt(rule -> rule.nouns.skip(words, here))
                        .max()
                        .orElseThrow();
            } else if (grammar.startsAt(Group.SOME_ACTION, words, at)) {
                aboutAction = true;
                end = grammar.skip(Group.SOME_ACTION, words, at);
            } else if (when != null
                    && !(when.end() == at + 1 && words.isNumber(at))
                    && !couldBeName(words, when.end() - 1)) {
                period = when;
                end = when.end();
            } else if (number != null && number.kind() != WrittenAmount.Kind.SHARE && number.value() != null) {
                numbers.add(number);
                end = number.to();
            } else if (!frame.get(at) && isUnknown(words, at)) {
                boolean marked = (at > 0 && words.isCapitalised(at))
                        || grammar.beforeRecipient.startsAt(
                                words, grammar.startsAt(Group.BEFORE_NAME, words, at - 1) ? at - 2 : at - 1);
                // Words after the question are small talk, unless they are marked as a name.
                boolean inSubject = at > start && (at < frame.length() || frame.nextClearBit(start) == frame.length());
                if (marked || (inSubject && tools.isEmpty() && !aboutAction)) {
                    names.add(words.key(at));
                    unknownSubject |= !marked;
                }
            }
            at = end;
        }
        boolean named = aboutAction || !tools.isEmpty() || !numbers.isEmpty();
        // "Did I pay the rent?" and "where is it?" may be about more than was asked for here.
        StatusQuestion.Sought sought = sought(words, aboutAction);
        boolean wider = sought == StatusQuestion.Sought.ONLY_UNDER_WAY
                || grammar.startsAt(Group.DID_I, words, start)
                || (grammar.startsAt(Group.STATUS_OF, words, start) && !named);
        return new StatusQuestion(
                Set.copyOf(tools),
                numbers,
                names,
                period,
                !wider && !unknownSubject && (named || names.isEmpty()),
                count,
                topic,
                sought);
    }

    private StatusQuestion.Sought sought(Words words, boolean aboutAction) {
        if (grammar.has(Group.ASKS_WHY, words) && grammar.has(Group.FAILURE, words)) {
            return grammar.has(Group.CAME_BACK, words) ? StatusQuestion.Sought.RETURNED : StatusQuestion.Sought.FAILED;
        }
        if (grammar.has(Group.ONLY_ARRIVAL, words)) {
            return StatusQuestion.Sought.ONLY_UNDER_WAY;
        }
        if (grammar.has(Group.ARRIVAL, words)) {
            return StatusQuestion.Sought.UNDER_WAY;
        }
        return aboutAction ? StatusQuestion.Sought.LATEST : StatusQuestion.Sought.LATEST_HERE;
    }

    /** "Both", "all of them": the phrases for the {@code limit} of {@code payment_status}. */
    private Phrases.@Nullable Match<String> howMany(Words words, int at) {
        Rule rule = grammar.rules.get(ActionSearch.TOOL);
        Slot limit = rule == null ? null : rule.slots.get("limit");
        return limit == null ? null : limit.values.at(words, at);
    }

    /** A month alone may be a payee. */
    private boolean couldBeName(Words words, int at) {
        return grammar.periods.isMonth(words, at) && grammar.beforeRecipient.startsAt(words, at - 1);
    }

    private boolean isUnknown(Words words, int at) {
        return grammar.couldBeName(words, at)
                && Stream.of(Group.AROUND_STATUS, Group.STATUS_OUTCOME, Group.NOT_NARROWING, Group.BEFORE_NAME)
                        .noneMatch(group -> grammar.startsAt(group, words, at));
    }
}
