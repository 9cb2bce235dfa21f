package countersign.language;

import countersign.config.ConfFiles;
import countersign.turn.Decision;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a yes or a no from a whole message. Anything more or less than one is no answer. */
public final class Answers {
    private static final Pattern ANSWER = Pattern.compile(
            "(?i)\\s*(?:(yes|confirm)|(ok|okay|sure)|(no|cancel))(?: (" + Decision.CODE_PATTERN + "))?[.!\\s]*");

    public Answers(ConfFiles files) {}

    public Optional<Decision> read(String message) {
        Matcher match = ANSWER.matcher(message);
        if (!match.matches()) {
            return Optional.empty();
        }
        Decision.Kind kind = match.group(1) != null
                ? Decision.Kind.YES
                : match.group(2) != null ? Decision.Kind.CASUAL_YES : Decision.Kind.NO;
        return Optional.of(new Decision(
                kind, null, match.group(4) == null ? null : match.group(4).toUpperCase(Locale.ROOT)));
    }
}
