package countersign.parser;

import static java.util.Objects.requireNonNull;

import countersign.config.ConfFiles;
import countersign.dialogue.Topic;
import countersign.language.Amount;
import countersign.language.Answers;
import countersign.language.Lexicon;
import countersign.language.Lexicon.Group;
import countersign.language.Words;
import countersign.parser.Understanding.Plain;
import countersign.parser.Understanding.Requests;
import countersign.tools.Catalogue;
import countersign.turn.Decision;
import countersign.turn.ToolCall;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Understands customers with no model. The wording that it knows is in {@code conf/parser}. */
public final class RuleParser {
    /** No plain command is longer, so a longer message costs nothing before the model is asked. */
    private static final int MAX_EXACT_CHARS = 600;

    /** How far after a verb like "send" a bare number still makes it about money. */
    private static final int NEAR = 3;

    private final Grammar grammar;
    private final Commands commands;
    private final Mentions mentions;
    private final Answers answers;
    private final Typos typos;
    private final SetPhrases setPhrases;
    private final Adjustments adjustments;

    /** Reads files, so call it off the event loop. A bad file stops start-up. */
    public RuleParser(ConfFiles files, Catalogue catalogue) {
        grammar = new Grammar(files, catalogue);
        commands = new Commands(grammar);
        setPhrases = new SetPhrases(grammar);
        adjustments = new Adjustments(grammar);
        mentions = new Mentions(grammar);
        answers = new Answers(grammar.lexicon);
        typos = new Typos(grammar.lexicon.patterns(Group.MISTYPED));
    }

    public Mentions mentions() {
        return mentions;
    }

    public Set<String> remarks() {
        return grammar.lexicon.values(Lexicon.Table.REMARKS);
    }

    /** The read tools whose results name the values that an argument may take. */
    public List<String> choices(String tool, String argument) {
        Rule rule = grammar.rules.get(tool);
        Rule.Slot slot = rule == null ? null : rule.slots.get(argument);
        return slot == null ? List.of() : List.copyOf(slot.choices);
    }

    /** What the message means, if the parser can account for every word of it. */
    public Optional<Understanding> exactly(String text, Topic topic, LocalDate today, @Nullable Locale locale) {
        if (text.strip().length() > MAX_EXACT_CHARS) {
            return Optional.empty();
        }
        Words words = new Words(text);
        Understanding plain =
                topic.stage() == Topic.Stage.ASKING && agrees(text) ? Plain.AGAIN : setPhrases.command(words);
        if (plain != null) {
            return Optional.of(plain);
        }
        List<Request> requests = requests(Message.of(grammar, words, today, locale), topic);
        return !requests.isEmpty() && requests.stream().allMatch(request -> request.whole() && !request.guessed())
                ? Optional.of(new Requests(requests))
                : Optional.empty();
    }

    /** The best guess at any other message. An action that leaves words over says so, and is never to be proposed. */
    public Understanding loosely(String text, Topic topic, LocalDate today, @Nullable Locale locale) {
        Words words = new Words(text);
        Understanding heard = guess(Message.of(grammar, words, today, locale), topic);
        if (heard instanceof Requests wanted && wanted.requests().stream().allMatch(Request::whole)) {
            return heard;
        }
        return typos.mended(words)
                .flatMap(mended -> exactly(mended, topic, today, locale))
                .or(() -> heard instanceof Plain plain && plain != Plain.HELP
                        ? setPhrases.remark(words)
                        : Optional.empty())
                .orElse(heard);
    }

    /** "And last month?" after a read: the same read for that period. */
    public Optional<Understanding> followUp(String text, ToolCall read, LocalDate today, @Nullable Locale locale) {
        Rule rule = grammar.rules.get(read.name());
        if (rule == null || !rule.takesPeriod()) {
            return Optional.empty();
        }
        Message message = Message.of(grammar, new Words(text), today, locale);
        return Optional.ofNullable(
                        new Clause(grammar, rule, message, 0, message.words().size())
                                .asReply(Rule.withoutPeriod(read), null))
                .filter(request -> request.whole() && Rule.hasPeriod(request.call()))
                .map(request -> new Requests(List.of(request)));
    }

    /** Whether it starts with a yes, whatever follows. */
    public boolean opensWithYes(String text) {
        return grammar.skip(Group.YES, new Words(text), 0) > 0;
    }

    private boolean agrees(String text) {
        return answers.read(text)
                .filter(answer -> answer.kind() == Decision.Kind.YES || answer.kind() == Decision.Kind.CASUAL_YES)
                .isPresent();
    }

    private Understanding guess(Message message, Topic topic) {
        Words words = message.words();
        List<Request> requests = requests(message, topic);
        if (!requests.isEmpty()
                && requests.stream().allMatch(request -> request.unused().isEmpty())) {
            return new Requests(requests);
        }
        List<Rule> actions = grammar.rules.values().stream()
                .filter(rule -> rule.tool.isAction() && !rule.unless.foundIn(words) && suggests(rule, message))
                .toList();
        boolean hasSum = message.amounts().stream().anyMatch(Amount::isSum);
        boolean wanted = actions.stream().anyMatch(rule -> isWanted(rule, words));
        boolean complains = grammar.has(Group.TROUBLE, words)
                && grammar.skip(Group.SHOW, words, grammar.pastCourtesy(words, 0)) == grammar.pastCourtesy(words, 0);
        Rule read = complains || wanted || (hasSum && !actions.isEmpty()) ? null : hintedRead(words);
        if (read != null) {
            return new Requests(List.of(commands.best(List.of(read), message, 0, words.size())));
        }
        Request reply = reply(message, topic, false);
        boolean sameTool = reply != null
                && (actions.isEmpty()
                        ? hasSum
                        : actions.contains(grammar.rules.get(reply.call().name())));
        if (sameTool && topic.stage() == Topic.Stage.ASKING) {
            return unlessVetoed(List.of(requireNonNull(reply)), words, hasSum);
        }
        if (!actions.isEmpty()) {
            boolean several = requests.stream()
                                    .filter(request -> !request.call().args().isEmpty())
                                    .count()
                            > 1
                    && message.amounts().stream().filter(Amount::isSum).count() > 1;
            return unlessVetoed(
                    several ? requests : List.of(commands.best(actions, message, 0, words.size())), words, wanted);
        }
        if (topic.stage() == Topic.Stage.PROPOSED && grammar.has(Group.TIMING, words)) {
            return Plain.NOT_NOW; // "Yes, but tomorrow."
        }
        if (grammar.helpHints.foundIn(words)) {
            return Plain.HELP;
        }
        if (words.size() == 0 || grammar.pastCourtesy(words, 0) < words.size()) {
            return Plain.NOTHING;
        }
        return grammar.has(Group.THANKS, words) ? new Understanding.Remark("goodbye") : Plain.COURTESY;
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

    private Understanding unlessVetoed(List<Request> requests, Words words, boolean wanted) {
        if (grammar.has(Group.DENIAL, words)
                || (!wanted && grammar.has(Group.NOT_REQUEST, words))
                || grammar.has(Group.TROUBLE, words)) {
            return Plain.NO_REQUEST;
        }
        boolean later = requests.stream()
                .flatMap(request -> request.unused().stream())
                .anyMatch(part -> grammar.has(Group.TIMING, new Words(part)));
        return later ? Plain.NOT_NOW : new Requests(requests);
    }

    /** A change to the amount or an answer to the open question comes first, then a new request, then a correction or a bare name. */
    private List<Request> requests(Message message, Topic topic) {
        Request adjusted = adjustments.read(message, topic);
        if (adjusted != null) {
            return List.of(adjusted);
        }
        Request reply = reply(message, topic, false);
        boolean replies = reply != null && reply.whole();
        if (replies && topic.stage() == Topic.Stage.ASKING && !asksForName(topic)) {
            return List.of(requireNonNull(reply));
        }
        List<Request> fresh = commands.read(message);
        boolean stands = !fresh.isEmpty() && fresh.stream().allMatch(Request::whole);
        boolean continues = replies
                && fresh.size() == 1
                && fresh.get(0)
                        .call()
                        .name()
                        .equals(requireNonNull(reply).call().name())
                && (topic.stage() == Topic.Stage.ASKING
                        ? fresh.get(0).call().args().size()
                                        < reply.call().args().size()
                                && !hasSum(message)
                        : grammar.has(Group.CORRECTION, message.words()));
        if (stands && !continues) {
            return fresh;
        }
        Request answer = topic.stage() == Topic.Stage.ASKING && !grammar.has(Group.CORRECTION, message.words())
                ? reply(message, topic, true)
                : null;
        if (answer != null && answer.whole()) {
            return List.of(answer);
        }
        if (replies) {
            return List.of(requireNonNull(reply));
        }
        answer = topic.stage() == Topic.Stage.ASKING ? reply(message, topic, true) : null;
        return answer != null && answer.whole() ? List.of(answer) : fresh;
    }

    private static boolean hasSum(Message message) {
        return message.amounts().stream().anyMatch(Amount::isSum);
    }

    private @Nullable Request reply(Message message, Topic topic, boolean bareName) {
        ToolCall draft = topic.draft();
        Rule rule = draft == null ? null : grammar.rules.get(draft.name());
        if (draft == null || rule == null || (!rule.tool.isAction() && topic.stage() != Topic.Stage.ASKING)) {
            return null;
        }
        Rule.Slot asked = topic.stage() == Topic.Stage.ASKING ? asked(rule, draft) : null;
        if (bareName && (asked == null || !asked.takesName())) {
            return null;
        }
        int size = message.words().size();
        Request reply = new Clause(grammar, rule, message, 0, size)
                .asReply(draft, asked != null && asked.takesName() && !bareName ? null : asked);
        // Until a position is named, "move some money" may still turn out to be a transfer.
        Rule other = rule.otherwise == null ? null : grammar.rules.get(rule.otherwise);
        if (other == null
                || !draft.args().propertyStream().allMatch(argument -> other.slots.containsKey(argument.getKey()))) {
            return reply;
        }
        Request instead = new Clause(grammar, other, message, 0, size)
                .asReply(new ToolCall(other.tool.name(), draft.args()), null);
        if (instead == null || reply == null) {
            return instead == null ? reply : instead;
        }
        return instead.whole() && !reply.whole() ? instead : reply.orElse(instead);
    }

    private boolean asksForName(Topic topic) {
        ToolCall draft = requireNonNull(topic.draft());
        Rule.Slot asked = asked(requireNonNull(grammar.rules.get(draft.name())), draft);
        return asked != null && asked.takesName();
    }

    /** The first argument that is needed or, when none is, an optional name: "which one?". */
    private static Rule.@Nullable Slot asked(Rule rule, ToolCall draft) {
        return rule.tool.missing(draft.args()).stream()
                .map(rule.slots::get)
                .findFirst()
                .or(() -> rule.slots.values().stream()
                        .filter(slot -> slot.takesName() && !draft.args().has(slot.name))
                        .findFirst())
                .orElse(null);
    }

    private @Nullable Rule hintedRead(Words words) {
        return grammar.rules.values().stream()
                .filter(rule -> !rule.tool.isAction() && rule.hints.foundIn(words) && !rule.unless.foundIn(words))
                .findFirst()
                .orElse(null);
    }

    /** "Send" and "move" are about money only when money is mentioned. */
    private static boolean suggests(Rule rule, Message message) {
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
