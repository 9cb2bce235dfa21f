package countersign.planning.parser;

import countersign.core.language.Lexicon;
import countersign.core.language.Lexicon.Group;
import countersign.core.language.Phrases;
import countersign.core.language.Words;
import countersign.planning.parser.Understanding.Plain;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Messages that are for no tool: "help", "more", a switch of account, a remark. */
record SetPhrases(Grammar grammar) {
    private static final int MAX_NAME_WORDS = 3;
    private static final String OPT_OUT = "opt_out";

    private static final Map<Group, Plain> PLAIN = Map.of(
            Group.HELP,
            Plain.HELP,
            Group.MORE,
            Plain.MORE,
            Group.AGAIN,
            Plain.AGAIN,
            Group.SWITCH_BACK,
            Plain.SWITCH_BACK);

    /** The command that is the whole message, if there is one. */
    @Nullable
    Understanding command(Words words) {
        int start = grammar.pastCourtesy(words, 0);
        for (Map.Entry<Group, Plain> command : PLAIN.entrySet()) {
            int end = grammar.skip(command.getKey(), words, start);
            if (end > start && grammar.pastCourtesy(words, end) == words.size()) {
                return command.getValue();
            }
        }
        int topic = grammar.skip(Group.HELP_WITH, words, start);
        Phrases.Match<String> named =
                grammar.lexicon.get(Lexicon.Table.HELP_TOPICS).at(words, topic);
        if (topic > start && named != null && grammar.pastCourtesy(words, named.end()) == words.size()) {
            return new Understanding.Help(named.meaning());
        }
        // No model knows how this gateway's messages are stopped.
        Phrases.Match<String> remark =
                grammar.lexicon.get(Lexicon.Table.REMARKS).at(words, start);
        if (remark != null
                && remark.meaning().equals(OPT_OUT)
                && grammar.pastCourtesy(words, remark.end()) == words.size()) {
            return new Understanding.Remark(OPT_OUT);
        }
        int name = grammar.skip(Group.SWITCH_TO, words, start);
        int end = name;
        while (name > start
                && !words.isSymbol(end)
                && end < words.size()
                && grammar.pastCourtesy(words, grammar.skip(Group.SUB_ACCOUNT, words, end)) == end) {
            end++;
        }
        boolean whole = end > name
                && end <= name + MAX_NAME_WORDS
                && grammar.pastCourtesy(words, grammar.skip(Group.SUB_ACCOUNT, words, end)) == words.size();
        // "Switch to the growth strategy" is a tool's.
        return whole
                        && grammar.rules.values().stream()
                                .noneMatch(rule -> rule.tool.isAction()
                                        ? Commands.names(rule, words, 0, words.size())
                                        : rule.say.startsAt(words, words.size() - 1)
                                                && grammar.skip(Group.SUB_ACCOUNT, words, words.size() - 1)
                                                        < words.size())
                ? new Understanding.Switch(words.written(name, end))
                : null;
    }

    Optional<Understanding> remark(Words words) {
        Phrases<String> remarks = grammar.lexicon.get(Lexicon.Table.REMARKS);
        return Optional.ofNullable(remarks.at(words, remarks.find(words, 0, words.size())))
                .map(match -> new Understanding.Remark(match.meaning()));
    }
}
