package countersign.planning.parser;

import static java.util.Objects.requireNonNull;

import countersign.core.dialogue.Topic;
import countersign.core.language.Lexicon;
import countersign.core.language.Lexicon.Group;
import countersign.core.language.Words;
import countersign.core.language.WrittenAmount;
import countersign.planning.parser.Understanding.Plain;
import countersign.planning.parser.Understanding.Requests;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes what it can of a message that is not read exactly, from keywords. */
record Guesses(Grammar grammar, Commands commands, RequestReader reader) {
    /** How far after a verb like "send" a bare number still makes it about money. */
    private static final int NEAR = 3;

    Understanding guess(ScannedMessage message, Topic topic) {
        Words words = message.words();
        List<ParsedRequest> requests = reader.read(message, topic);
        if (!requests.isEmpty()
                && requests.stream().allMatch(request -> request.unused().isEmpty())) {
            return new Requests(requests);
        }
        ParsedRequest framed = reader.frames().read(message, true);
        if (framed != null) {
            return new Requests(List.of(framed));
        }
        List<Rule> actions = grammar.rules.values().stream()
                .filter(rule -> rule.tool.isAction() && !rule.unless.foundIn(words) && suggests(rule, message))
                .toList();
        boolean hasSum = message.amounts().stream().anyMatch(WrittenAmount::isSum);
        boolean wanted = actions.stream().anyMatch(rule -> isWanted(rule, words));
        boolean complains = grammar.has(Group.TROUBLE, words)
                && grammar.skip(Group.SHOW, words, grammar.pastCourtesy(words, 0)) == grammar.pastCourtesy(words, 0);
        Rule read = complains || wanted || (hasSum && !actions.isEmpty()) ? null : hintedRead(words);
        if (read != null) {
            return new Requests(List.of(commands.best(List.of(read), message, 0, words.size())));
        }
        ParsedRequest reply = reader.reply(message, topic, false);
        boolean sameTool = reply != null
                && (actions.isEmpty()
                        ? hasSum
                        : actions.stream()
                                .anyMatch(action ->
                                        action.isOrSchedules(reply.call().name())));
        if (sameTool && topic.stage() == Topic.Stage.ASKING) {
            return unlessVetoed(List.of(requireNonNull(reply)), words, hasSum);
        }
        if (!actions.isEmpty()) {
            boolean several = requests.stream()
                                    .filter(request -> !request.call().args().isEmpty())
                                    .count()
                            > 1
                    && message.amounts().stream().filter(WrittenAmount::isSum).count() > 1;
            return unlessVetoed(
                    several ? requests : List.of(commands.best(actions, message, 0, words.size())), words, wanted);
        }
        Rule underWay = grammar.ruleOf(topic);
        if (underWay != null
                && underWay.tool.isAction()
                && topic.stage() != Topic.Stage.IDLE
                && grammar.has(Group.TIMING, words)) {
            // "Yes, but tomorrow."
            if (!underWay.schedules()) {
                return Plain.NOT_NOW;
            }
            boolean asks = words.keys().contains("?")
                    || grammar.startsAt(Group.OPENS_QUESTION, words, 0)
                    || grammar.has(Group.NOT_REQUEST, words);
            return asks ? Plain.NOTHING : new Requests(List.of(ParsedRequest.unread(underWay.tool.name(), message)));
        }
        // "Send 2L to Maria" is about money, though no amount can be read in it.
        if (!requests.isEmpty() && isHalfRead(requests.get(0), message)) {
            return unlessVetoed(requests, words, true);
        }
        // The answer to a later question must not complete a request that this message may have changed.
        if (underWay != null && underWay.tool.isAction() && topic.stage() == Topic.Stage.ASKING && addsTerms(message)) {
            return new Requests(List.of(ParsedRequest.unread(underWay.tool.name(), message)));
        }
        if (grammar.helpHints.foundIn(words)) {
            return Plain.HELP;
        }
        if (words.size() == 0 || grammar.pastCourtesy(words, 0) < words.size()) {
            return Plain.NOTHING;
        }
        return grammar.has(Group.THANKS, words) ? new Understanding.Remark("goodbye") : Plain.COURTESY;
    }

    private boolean isHalfRead(ParsedRequest request, ScannedMessage message) {
        Rule rule = requireNonNull(grammar.rules.get(request.call().name()));
        Words words = message.words();
        return rule.movesMoney()
                && !rule.unless.foundIn(words)
                && rule.say.startsAt(words, grammar.pastCourtesy(words, 0))
                && IntStream.range(0, words.size())
                        .anyMatch(at -> words.isName(at) || words.isIdentifier(at) || words.isMasked(at));
    }

    private boolean addsTerms(ScannedMessage message) {
        Words words = message.words();
        return !grammar.startsAt(Group.OPENS_QUESTION, words, grammar.pastCourtesy(words, 0))
                && IntStream.range(0, words.size())
                        .anyMatch(at -> grammar.periodEnd(message, at) > at
                                || grammar.toolNames.startsAt(words, at)
                                || grammar.lexicon.get(Lexicon.Table.CURRENCIES).startsAt(words, at)
                                || Stream.of(Group.CONDITION, Group.TOWARDS, Group.SOURCE)
                                        .anyMatch(group -> grammar.startsAt(group, words, at)));
    }

    /** Whether the action's verb opens a sentence or follows the likes of "I want to". */
    private boolean isWanted(Rule rule, Words words) {
        return IntStream.range(0, words.size()).anyMatch(at -> {
            int wanting = grammar.skip(Group.WANTS, words, at);
            boolean opens = at == 0
                    || words.key(at - 1).equals(".")
                    || words.key(at - 1).equals("!");
            return (wanting > at && rule.say.startsAt(words, wanting))
                    || (opens && rule.say.startsAt(words, grammar.pastCourtesy(words, at)));
        });
    }

    private Understanding unlessVetoed(List<ParsedRequest> requests, Words words, boolean wanted) {
        if (grammar.has(Group.DENIAL, words)
                || (!wanted && grammar.has(Group.NOT_REQUEST, words))
                || grammar.has(Group.TROUBLE, words)) {
            return Plain.NO_REQUEST;
        }
        // Of "in a month" only "in" is unused, since "a month" is also a cadence.
        Set<String> unused = requests.stream()
                .flatMap(request -> request.unused().stream())
                .flatMap(part -> new Words(part).keys().stream())
                .collect(Collectors.toSet());
        boolean later = IntStream.range(0, words.size())
                .anyMatch(at -> unused.contains(words.key(at)) && grammar.startsAt(Group.TIMING, words, at));
        boolean schedules = requests.stream()
                .allMatch(request ->
                        requireNonNull(grammar.rules.get(request.call().name())).schedules());
        return later && !schedules ? Plain.NOT_NOW : new Requests(requests);
    }

    private @Nullable Rule hintedRead(Words words) {
        return grammar.rules.values().stream()
                .filter(rule -> !rule.tool.isAction() && rule.hints.foundIn(words) && !rule.unless.foundIn(words))
                .findFirst()
                .orElse(null);
    }

    /** "Send" and "move" are about money only when money is mentioned. */
    private static boolean suggests(Rule rule, ScannedMessage message) {
        Words words = message.words();
        return rule.hints.foundIn(words)
                || (rule.movesMoney()
                        && Commands.names(rule, words, 0, words.size())
                        && message.amounts().stream()
                                .anyMatch(amount -> amount.currency() != null
                                        || (amount.isSum()
                                                && Commands.names(rule, words, amount.from() - NEAR, amount.from()))));
    }
}
