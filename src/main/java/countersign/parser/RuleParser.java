package countersign.parser;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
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
import countersign.tools.Tool;
import countersign.turn.Decision;
import countersign.turn.ToolCall;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
    private final RequestReader reader;

    /** Reads files, so call it off the event loop. A bad file stops start-up. */
    public RuleParser(ConfFiles files, Catalogue catalogue) {
        grammar = new Grammar(files, catalogue);
        commands = new Commands(grammar);
        setPhrases = new SetPhrases(grammar);
        reader = new RequestReader(grammar, commands);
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
    public Optional<Understanding> exactly(String text, Situation situation) {
        Topic topic = situation.topic();
        if (text.strip().length() > MAX_EXACT_CHARS) {
            return Optional.empty();
        }
        Words words = new Words(text);
        Understanding plain =
                topic.stage() == Topic.Stage.ASKING && agrees(text) ? Plain.AGAIN : setPhrases.command(words);
        if (plain != null) {
            return Optional.of(plain);
        }
        List<Request> requests = reader.read(Message.of(grammar, words, situation), topic);
        return !requests.isEmpty() && requests.stream().allMatch(request -> request.whole() && !request.guessed())
                ? Optional.of(new Requests(requests))
                : Optional.empty();
    }

    /** The best guess at any other message. An action that leaves words over says so, and is never to be proposed. */
    public Understanding loosely(String text, Situation situation) {
        Words words = new Words(text);
        Understanding heard = guess(Message.of(grammar, words, situation), situation.topic());
        if (heard instanceof Requests wanted && wanted.requests().stream().allMatch(Request::whole)) {
            return heard;
        }
        return typos.mended(words)
                .flatMap(mended -> exactly(mended, situation))
                .or(() -> heard instanceof Plain plain && plain != Plain.HELP
                        ? setPhrases.remark(words)
                        : Optional.empty())
                .orElse(heard);
    }

    /** "And last month?" after a read: the same read for that period. */
    public Optional<Understanding> followUp(String text, ToolCall read, Situation situation) {
        Rule rule = grammar.rules.get(read.name());
        if (rule == null || !rule.takesPeriod()) {
            return Optional.empty();
        }
        Message message = Message.of(grammar, new Words(text), situation);
        return Optional.ofNullable(
                        new Clause(grammar, rule, message, 0, message.words().size())
                                .asReply(Rule.withoutPeriod(read), null))
                .filter(request -> request.whole() && Rule.hasPeriod(request.call()))
                .map(request -> new Requests(List.of(request)));
    }

    /** Whether the saved payees could change how this is read. {@code exact} is its reading without them. */
    public boolean needsPayees(String text, Situation situation, Optional<Understanding> exact) {
        Words words = new Words(text);
        if (exact.isEmpty()) {
            return grammar.isAboutRecipient(situation.topic())
                    || grammar.rules.values().stream()
                            .anyMatch(rule ->
                                    rule.recipient().isPresent() && Commands.names(rule, words, 0, words.size()));
        }
        return exact.get() instanceof Requests wanted
                && IntStream.range(0, words.size()).anyMatch(at -> grammar.couldBeName(words, at))
                && wanted.requests().stream()
                        .flatMap(request -> Stream.concat(Stream.of(request), Stream.ofNullable(request.otherwise())))
                        .anyMatch(request -> mayNamePayee(request, words));
    }

    /** Alone, or with no recipient beside it, "Sol" may have been taken for a currency. */
    private boolean mayNamePayee(Request request, Words words) {
        Rule rule = requireNonNull(grammar.rules.get(request.call().name()));
        JsonNode args = request.call().args();
        return request.whole()
                && rule.recipient()
                        .filter(rule::requires)
                        .filter(slot -> args.has(slot.name) && words.size() > 1
                                ? args.get(slot.name).asText().codePoints().anyMatch(Character::isLetter)
                                : args.has(Tool.ASSET) || words.size() == 1)
                        .isPresent();
    }

    /** The one request that a message comes close to, if what is left over may name an account, a position or a date. */
    public Optional<Request> narrowed(String text, Situation situation) {
        if (text.length() > MAX_EXACT_CHARS) {
            return Optional.empty();
        }
        Understanding guess = loosely(text, situation.afresh());
        List<Request> requests = guess instanceof Requests wanted
                ? wanted.requests()
                : guess == Plain.NOTHING ? commands.read(Message.of(grammar, new Words(text), situation)) : List.of();
        return requests.stream()
                .filter(request -> requests.size() == 1)
                .flatMap(request -> Stream.concat(
                        Stream.of(request),
                        Stream.ofNullable(request.otherwise()).filter(other -> request.guessed())))
                .filter(request -> !request.left().narrowing().isEmpty())
                .findFirst();
    }

    /** Whether these words are a period and nothing else. */
    public boolean isPeriod(String part, Situation situation) {
        Message message = Message.of(grammar, new Words(part), situation);
        return grammar.periodEnd(message, 0) == message.words().size();
    }

    /** Which of these accounts, or the customer's own, the request's unused words name. */
    public Optional<AccountMention> account(String text, Request request, List<String> names) {
        return AccountMention.find(grammar, new Words(text), request, new SavedNames(names));
    }

    public Optional<StatusQuestion> statusQuestion(String text, Situation situation) {
        return text.length() > MAX_EXACT_CHARS ? Optional.empty() : new StatusQuestions(grammar).read(text, situation);
    }

    /** Whether a message that was not read exactly may change what an open preview is about. */
    public boolean mayCorrect(String text, Situation situation) {
        Situation afresh = situation.afresh();
        return new Corrections(grammar).foundIn(Message.of(grammar, new Words(text), afresh), loosely(text, afresh));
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
        List<Request> requests = reader.read(message, topic);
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
        Request reply = reader.reply(message, topic, false);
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
        Rule underWay = grammar.ruleOf(topic);
        if (underWay != null
                && underWay.tool.isAction()
                && topic.stage() != Topic.Stage.IDLE
                && grammar.has(Group.TIMING, words)) {
            return Plain.NOT_NOW; // "Yes, but tomorrow."
        }
        // "Send 2L to Maria" is about money, though no amount can be read in it.
        if (!requests.isEmpty() && isHalfRead(requests.get(0), message)) {
            return unlessVetoed(requests, words, true);
        }
        // The answer to a later question must not complete a request that this message may have changed.
        if (underWay != null && underWay.tool.isAction() && topic.stage() == Topic.Stage.ASKING && addsTerms(message)) {
            return new Requests(List.of(Request.unread(underWay.tool.name(), message)));
        }
        if (grammar.helpHints.foundIn(words)) {
            return Plain.HELP;
        }
        if (words.size() == 0 || grammar.pastCourtesy(words, 0) < words.size()) {
            return Plain.NOTHING;
        }
        return grammar.has(Group.THANKS, words) ? new Understanding.Remark("goodbye") : Plain.COURTESY;
    }

    private boolean isHalfRead(Request request, Message message) {
        Rule rule = requireNonNull(grammar.rules.get(request.call().name()));
        Words words = message.words();
        return rule.movesMoney()
                && !rule.unless.foundIn(words)
                && rule.say.startsAt(words, grammar.pastCourtesy(words, 0))
                && IntStream.range(0, words.size()).anyMatch(at -> words.isName(at) || words.isMasked(at));
    }

    private boolean addsTerms(Message message) {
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

    private Understanding unlessVetoed(List<Request> requests, Words words, boolean wanted) {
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
        return later ? Plain.NOT_NOW : new Requests(requests);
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
