package countersign.planning.parser;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.Decision;
import countersign.core.ToolCall;
import countersign.core.dialogue.Topic;
import countersign.core.language.Lexicon;
import countersign.core.language.Lexicon.Group;
import countersign.core.language.Words;
import countersign.core.language.YesNoReader;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.infra.config.ConfFiles;
import countersign.infra.json.Json;
import countersign.planning.parser.Understanding.Plain;
import countersign.planning.parser.Understanding.Requests;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Understands customers with no model. The wording that it knows is in {@code conf/parser}. */
public final class RuleParser {
    /** No plain command is longer, so a longer message costs nothing before the model is asked. */
    private static final int MAX_EXACT_CHARS = 600;

    private static final int FEW_WORDS = 9;
    private static final List<Group> AROUND_A_NAME = List.of(
            Group.BEFORE_ACCOUNT,
            Group.BEFORE_NAME,
            Group.KIND_OF_ACCOUNT,
            Group.OWN_ACCOUNT,
            Group.AROUND_READ,
            Group.NOT_NARROWING);

    private final Grammar grammar;
    /** The rules of the tools that have a recipient. */
    private final List<Rule> paying;

    private final Commands commands;
    private final Mentions mentions;
    private final YesNoReader answers;
    private final Typos typos;
    private final SetPhrases setPhrases;
    private final RequestReader reader;
    private final Guesses guesses;
    private final Definitions definitions;

    /** Reads files, so call it off the event loop. A bad file stops start-up. */
    public RuleParser(ConfFiles files, Catalogue catalogue) {
        grammar = new Grammar(files, catalogue);
        paying = grammar.rules.values().stream()
                .filter(rule -> rule.recipient().isPresent())
                .toList();
        commands = new Commands(grammar);
        setPhrases = new SetPhrases(grammar);
        reader = new RequestReader(grammar, commands);
        guesses = new Guesses(grammar, commands, reader);
        definitions = new Definitions(grammar);
        mentions = new Mentions(grammar);
        answers = new YesNoReader(grammar.lexicon);
        typos = new Typos(grammar.lexicon.patterns(Group.MISTYPED));
    }

    public Mentions mentions() {
        return mentions;
    }

    /** The topic under which help lists each tool, in the order listed. */
    public Map<String, String> helpTopics() {
        return Collections.unmodifiableMap(grammar.helpTopics);
    }

    public Set<String> remarks() {
        return grammar.lexicon.values(Lexicon.Table.REMARKS);
    }

    /** The read tools whose results name the values that an argument may take. */
    public List<String> choices(String tool, String argument) {
        Rule rule = grammar.rules.get(tool);
        Slot slot = rule == null ? null : rule.slots.get(argument);
        return slot == null ? List.of() : List.copyOf(slot.choices);
    }

    /** What the message means, if the parser can account for every word of it. */
    public Optional<Understanding> exactly(String text, Situation situation) {
        Topic topic = situation.topic();
        if (text.strip().length() > MAX_EXACT_CHARS) {
            return Optional.empty();
        }
        Words words = new Words(text);
        Understanding plain = topic.stage() == Topic.Stage.ASKING && agrees(text)
                ? ChoiceReader.agreedTo(topic)
                : setPhrases.command(words);
        if (plain != null && !(plain == Plain.SWITCH_BACK && correctsAccount(words, topic))) {
            return Optional.of(plain);
        }
        ScannedMessage message = ScannedMessage.of(grammar, words, situation);
        if (definitions.askedIn(message)) {
            return Optional.empty();
        }
        List<ParsedRequest> requests = new Pronouns(grammar, message, situation).checked(reader.read(message, topic));
        return !requests.isEmpty() && requests.stream().allMatch(request -> request.whole() && !request.guessed())
                ? Optional.of(new Requests(requests))
                : Optional.empty();
    }

    /** After the preview of a payment from a named account, "use main" is about that payment. */
    private boolean correctsAccount(Words words, Topic topic) {
        Rule rule = grammar.ruleOf(topic);
        return rule != null
                && topic.stage() == Topic.Stage.PROPOSED
                && grammar.startsAt(Group.PAYING_WITH, words, grammar.pastCourtesy(words, 0))
                && rule.tool
                        .given(Tool.Role.ACCOUNT, requireNonNull(topic.draft()).args())
                        .findAny()
                        .isPresent();
    }

    /** The best guess at any other message. An action that leaves words over says so, and is never to be proposed. */
    public Understanding loosely(String text, Situation situation) {
        Words words = new Words(text);
        ScannedMessage message = ScannedMessage.of(grammar, words, situation);
        if (definitions.askedIn(message)) {
            return Plain.NOTHING;
        }
        Understanding guess = guesses.guess(message, situation.topic());
        Understanding heard = guess instanceof Requests guessed
                ? new Requests(new Pronouns(grammar, message, situation).checked(guessed.requests()))
                : guess;
        if (heard instanceof Requests wanted && wanted.requests().stream().allMatch(ParsedRequest::whole)) {
            return heard;
        }
        return typos.mended(words)
                .flatMap(mended -> wholly(mended, situation))
                .or(() -> new Debts(grammar).restated(message).flatMap(plain -> wholly(plain, situation.afresh())))
                .or(() -> heard instanceof Plain plain && plain != Plain.HELP
                        ? setPhrases.remark(words)
                        : Optional.empty())
                .orElse(heard);
    }

    /** A reading of every word, even one that a model would have been asked about. */
    private Optional<Understanding> wholly(String text, Situation situation) {
        return exactly(text, situation).or(() -> {
            ScannedMessage message = ScannedMessage.of(grammar, new Words(text), situation);
            List<ParsedRequest> requests =
                    new Pronouns(grammar, message, situation).checked(reader.read(message, situation.topic()));
            return !requests.isEmpty()
                            && requests.stream().allMatch(ParsedRequest::whole)
                            && !definitions.askedIn(message)
                    ? Optional.of(new Requests(requests))
                    : Optional.empty();
        });
    }

    /** The message as a request for this tool, which something else has picked. A read takes what its rules find; an action takes nothing. */
    public ParsedRequest asRequestFor(String tool, String text, Situation situation) {
        Rule rule = grammar.rules.get(tool);
        if (rule == null || rule.tool.isAction()) {
            return ParsedRequest.of(new ToolCall(tool, Json.EMPTY));
        }
        ScannedMessage message = ScannedMessage.of(grammar, new Words(text), situation);
        return commands.best(List.of(rule), message, 0, message.words().size());
    }

    /** "And last month?" after a read: the same read for that period. */
    public Optional<Understanding> followUp(String text, ToolCall read, Situation situation) {
        Rule rule = grammar.rules.get(read.name());
        if (rule == null || !rule.takesPeriod()) {
            return Optional.empty();
        }
        ScannedMessage message = ScannedMessage.of(grammar, new Words(text), situation);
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
                    || reader.frames().needsPayees(words)
                    || paying.stream().anyMatch(rule -> Commands.names(rule, words, 0, words.size()));
        }
        return exact.get() instanceof Requests wanted
                && IntStream.range(0, words.size()).anyMatch(at -> grammar.couldBeName(words, at))
                && wanted.requests().stream()
                        .flatMap(request -> Stream.concat(Stream.of(request), Stream.ofNullable(request.otherwise())))
                        .anyMatch(request -> mayNamePayee(request, words));
    }

    /** Alone, or with no recipient beside it, "Sol" may have been taken for a currency, and "Friday" for a day. */
    private boolean mayNamePayee(ParsedRequest request, Words words) {
        Rule rule = requireNonNull(grammar.rules.get(request.call().name()));
        JsonNode args = request.call().args();
        return request.whole()
                && rule.recipient()
                        .filter(rule::requires)
                        .filter(slot -> (args.has(slot.name) && words.size() > 1)
                                ? args.get(slot.name).asText().codePoints().anyMatch(Character::isLetter)
                                : args.has(Tool.ASSET)
                                        || words.size() == 1
                                        || rule.date().isPresent())
                        .isPresent();
    }

    /** Whether it has few words, a word for an account, or a capital that begins no sentence. */
    public boolean isShortOrNamesSomething(String text) {
        Words words = new Words(text);
        return words.size() <= FEW_WORDS
                || grammar.has(Group.KIND_OF_ACCOUNT, words)
                || IntStream.range(1, words.size())
                        .anyMatch(at ->
                                words.isCapitalised(at) && !words.isSymbol(at - 1) && grammar.couldBeName(words, at));
    }

    /** The one request that a message comes close to, if what is left over may name an account, a position or a date. */
    public Optional<ParsedRequest> narrowed(String text, Situation situation) {
        if (text.length() > MAX_EXACT_CHARS) {
            return Optional.empty();
        }
        Understanding guess = loosely(text, situation.afresh());
        List<ParsedRequest> requests = guess instanceof Requests wanted
                ? wanted.requests()
                : guess == Plain.NOTHING
                        ? commands.read(ScannedMessage.of(grammar, new Words(text), situation))
                        : List.of();
        return requests.stream()
                .filter(request -> requests.size() == 1)
                // A guess may have taken the account for a position.
                .flatMap(request -> Stream.concat(
                        Stream.ofNullable(request.otherwise()).filter(other -> request.guessed()), Stream.of(request)))
                .filter(request -> !request.left().narrowing().isEmpty())
                .findFirst();
    }

    /** Whether these words are a period and nothing else. */
    public boolean isPeriod(String part, Situation situation) {
        ScannedMessage message = ScannedMessage.of(grammar, new Words(part), situation);
        return grammar.periodEnd(message, 0) == message.words().size();
    }

    /** Which of these accounts, or the customer's own, the request's unused words name. {@code holding} names the one in a currency. */
    public Optional<AccountMention> account(
            String text, ParsedRequest request, List<String> names, Function<String, Optional<String>> holding) {
        return AccountMention.find(grammar, new Words(text), request, new SavedNames(names), holding);
    }

    /** Whether all that a request leaves over is the name or the date that narrows it, and the small words around that. */
    public boolean isOnlyNarrowed(ParsedRequest request) {
        List<String> narrowing = request.left().narrowing().stream()
                .flatMap(part -> new Words(part).keys().stream())
                .toList();
        return request.unused().stream()
                .map(Words::new)
                .allMatch(words -> IntStream.range(0, words.size())
                        .allMatch(at -> narrowing.contains(words.key(at))
                                || words.isCapitalised(at)
                                || grammar.skipAny(AROUND_A_NAME, words, at) > at));
    }

    public Optional<StatusQuestion> statusQuestion(String text, Situation situation) {
        return text.length() > MAX_EXACT_CHARS ? Optional.empty() : new StatusQuestions(grammar).read(text, situation);
    }

    /** Whether a status question comes with a complaint, a story or a second question, which the record does not answer. */
    public boolean saysMoreThanStatus(String text) {
        return new StatusAsides(grammar).foundIn(new Words(text));
    }

    /** Whether a message that was not read exactly may change what an open preview is about. */
    public boolean mayCorrect(String text, Situation situation) {
        Situation afresh = situation.afresh();
        ScannedMessage message = ScannedMessage.of(grammar, new Words(text), afresh);
        return new Corrections(grammar).foundIn(message, loosely(text, afresh), definitions.askedIn(message));
    }

    /** Whether the message has words under which this tool is never guessed. A denial may be the very reason for a dispute. */
    public boolean rulesOut(String tool, String text) {
        Rule rule = grammar.rules.get(tool);
        Words words = new Words(text);
        return rule != null
                && (rule.unless.foundIn(words)
                        || (rule.tool.isAction() && !rule.tool.isProtective() && grammar.has(Group.DENIAL, words)));
    }

    public boolean asksForHelp(String text) {
        return setPhrases.command(new Words(text)) == Plain.HELP;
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
}
