package countersign.planning.parser;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.language.Lexicon.Group;
import countersign.core.language.Words;
import countersign.core.tools.Tool;
import countersign.planning.parser.ParsedRequest.Flaw;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a clause's note, schedule, account and identifier. They come first, since their words could pass for a name or an amount. */
final class PaymentDetails {
    /** The tool that the clause comes to, why it cannot be previewed yet, and the days that may be meant. */
    record Settled(Rule rule, @Nullable Flaw flaw, List<String> days) {}

    private final ScannedMessage message;
    private final Coverage coverage;
    private final ObjectNode args;
    private final Scheduling scheduling;
    private final AccountReader accounts;
    private Notes.@Nullable Note note;

    /** What is read goes into {@code args}. */
    PaymentDetails(ScannedMessage message, Coverage coverage, ObjectNode args) {
        this.message = message;
        this.coverage = coverage;
        this.args = args;
        scheduling = new Scheduling(message, coverage);
        accounts = new AccountReader(message, coverage);
    }

    void read(boolean reply) {
        Grammar grammar = coverage.grammar();
        Words words = message.words();
        // "Is that monthly?" changes nothing.
        if (!coverage.rule().tool.isAction()
                || (reply
                        && grammar.startsAt(Group.OPENS_QUESTION, words, coverage.from())
                        && !grammar.startsAt(Group.CHANGES, words, coverage.from()))) {
            return;
        }
        Slot memo = coverage.rule().movesMoney()
                ? coverage.rule().offered(Tool.Role.NOTE).orElse(null)
                : null;
        note = memo == null
                ? null
                : new Notes(grammar, message)
                        .find(coverage.from(), coverage.to())
                        .orElse(null);
        if (memo != null && note != null) {
            args.put(memo.name, words.written(note.from(), note.to()));
            coverage.used().set(note.marker(), note.end());
        }
        scheduling.read(args, reply, note == null ? -1 : note.to());
        new NamedIdentifiers(message, coverage).read(args, reply);
        accounts.read(args);
        coverage.setAside().or(coverage.used());
    }

    /** Once the rest of the clause has been read. No word of a note asks for anything. */
    void finish(boolean reply) {
        scheduling.readNow(args, reply);
        if (note != null) {
            coverage.used().set(note.marker(), note.end());
        }
    }

    boolean hasSchedule() {
        return !scheduling.isEmpty();
    }

    boolean guessedAccount() {
        return accounts.guessed();
    }

    boolean guessed() {
        return accounts.guessed() || (note != null && !note.sure());
    }

    /** Fits {@code merged}, which also has the arguments of the draft, to the tool that it is for. */
    Settled settle(ObjectNode merged, JsonNode earlier, boolean reply) {
        // The name that was given with one recipient is not another's.
        if (!args.has(NamedIdentifiers.NAME)
                && coverage.rule()
                        .tool
                        .given(Tool.Role.RECIPIENT, args)
                        .findAny()
                        .isPresent()) {
            merged.remove(NamedIdentifiers.NAME);
        }
        Rule chosen = scheduling.settle(merged, earlier, reply);
        if (mayCutNote()) {
            return new Settled(chosen, Flaw.NOTE_END, List.of());
        }
        Flaw share = dropShare(chosen.tool, merged);
        return new Settled(chosen, scheduling.flaw() == null ? share : scheduling.flaw(), scheduling.candidates());
    }

    /** In "saying see you Friday", the day, account or currency that follows the note may be its last words. */
    private boolean mayCutNote() {
        if (note == null || !note.open()) {
            return false;
        }
        Grammar grammar = coverage.grammar();
        Words words = message.words();
        int next = note.end();
        while (next < coverage.to() && !coverage.isSetAside(next) && grammar.startsAt(Group.IN_NOTE, words, next)) {
            next = grammar.skip(Group.IN_NOTE, words, next);
        }
        return next < coverage.to()
                && words.isWord(next)
                && !words.startsLine(next)
                && !grammar.startsAt(Group.TOWARDS, words, next)
                && (coverage.isSetAside(next) || grammar.amounts.currencyPhrase(words, next) != null);
    }

    /** Takes out a share that a later day cannot have, or that may be a share of what the note names. */
    private @Nullable Flaw dropShare(Tool tool, ObjectNode merged) {
        String share = tool.given(Tool.Role.AMOUNT, merged)
                .filter(amount -> merged.get(amount).asText().endsWith("%"))
                .findFirst()
                .orElse(null);
        if (share == null) {
            return null;
        }
        boolean mayBeOfTheNote = (args.has(share) || note != null)
                && tool.given(Tool.Role.NOTE, merged).findAny().isPresent()
                && IntStream.range(coverage.from(), coverage.to())
                        .noneMatch(at -> !coverage.isSetAside(at)
                                && coverage.grammar().startsAt(Group.OF_ALL, message.words(), at));
        Flaw found =
                !tool.argument(share).has("x-share-of") ? Flaw.NO_SHARES : mayBeOfTheNote ? Flaw.UNCLEAR_SHARE : null;
        if (found != null) {
            merged.remove(share);
        }
        return found;
    }
}
