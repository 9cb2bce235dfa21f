package countersign.core.tools;

import countersign.core.language.Words;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The {@code payee} argument of a read: a wallet, or whole words of a name. */
public final class PayeeFilter {
    private static final Pattern LABEL = Pattern.compile("(?i)^wallet\\s*#?");

    private final String wanted;
    private final List<String> words;

    public PayeeFilter(String argument) {
        wanted = LABEL.matcher(argument.strip()).replaceFirst("");
        words = new Words(wanted).keys();
    }

    /** The argument without the label of "wallet 42". */
    public String wanted() {
        return wanted;
    }

    /** Every wallet has a digit. */
    public boolean isName() {
        return wanted.chars().noneMatch(Character::isDigit);
    }

    /** A wallet is never looked for in a name, or anyone could pass for it by calling themselves so. */
    public boolean fits(@Nullable String counterparty, @Nullable String name) {
        return wanted.equalsIgnoreCase(counterparty)
                || (name != null
                        && wanted.codePoints().anyMatch(Character::isLetter)
                        && Collections.indexOfSubList(new Words(name).keys(), words) >= 0);
    }
}
