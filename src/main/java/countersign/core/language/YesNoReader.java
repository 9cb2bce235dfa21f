package countersign.core.language;

import countersign.core.Decision;
import countersign.core.language.Lexicon.Group;
import countersign.infra.config.ConfFiles;
import java.util.HashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a yes or a no from a whole message. One word that is not part of an answer makes it no answer. */
public final class YesNoReader {
    private static final Pattern CODE = Pattern.compile(Decision.CODE_PATTERN, Pattern.CASE_INSENSITIVE);
    private static final Set<String> PUNCTUATION = Set.of(".", ",", "!", ";", "-", "\"", "'", "*");

    private final Phrases<Group> phrases;
    private final Phrases<String> multipliers;

    public YesNoReader(ConfFiles files) {
        this(new Lexicon(files));
    }

    public YesNoReader(Lexicon lexicon) {
        multipliers = lexicon.get(Lexicon.Table.MULTIPLIERS);
        phrases = lexicon.union(
                Group.AROUND_NO,
                Group.AROUND_ANSWER,
                Group.CASUAL_YES,
                Group.YES,
                Group.NO,
                Group.UNSURE,
                Group.QUESTION,
                Group.NOT_ANSWER);
    }

    public Optional<Decision> read(String message) {
        return read(new Words(message));
    }

    public Optional<Decision> read(Words words) {
        Set<Group> heard = new HashSet<>();
        String code = null;

        int at = 0;
        while (at < words.size()) {
            Phrases.Match<Group> match = phrases.at(words, at);
            // After "deposit 2", a "k" may be the rest of the amount.
            if (multipliers.startsAt(words, at)) {
                return Optional.empty();
            }
            if (match != null) {
                // "Wait, no" has made up its mind, and "no, wait" has not.
                if (match.meaning() == Group.NO) {
                    heard.remove(Group.UNSURE);
                }
                heard.add(match.meaning());
            } else if (code == null && CODE.matcher(words.key(at)).matches()) {
                code = words.key(at).toUpperCase(Locale.ROOT);
            } else if (words.key(at).equals("?")) {
                heard.add(Group.QUESTION);
            } else if (!PUNCTUATION.contains(words.key(at))) {
                return Optional.empty();
            }
            at = match == null ? at + 1 : match.end();
        }
        return decision(heard, code);
    }

    private static Optional<Decision> decision(Set<Group> heard, @Nullable String code) {
        boolean no = heard.contains(Group.NO);
        if (heard.contains(Group.NOT_ANSWER) || (heard.contains(Group.AROUND_NO) && !no)) {
            return Optional.empty();
        }
        boolean explicit = heard.contains(Group.YES) || (code != null && !no);
        boolean yes = explicit || heard.contains(Group.CASUAL_YES);
        if (heard.contains(Group.UNSURE) || (yes && (no || heard.contains(Group.QUESTION)))) {
            return Optional.of(Decision.bare(Decision.Kind.UNSURE));
        }
        if (no) {
            return Optional.of(new Decision(Decision.Kind.NO, null, code));
        }
        return yes
                ? Optional.of(new Decision(explicit ? Decision.Kind.YES : Decision.Kind.CASUAL_YES, null, code))
                : Optional.empty();
    }
}
