package countersign.core.language;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import com.ibm.icu.text.DecimalFormatSymbols;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a number written in digits, where a dot or a comma may mark either decimals or thousands. */
final class Digits {
    private record Marks(char decimal, char grouping) {}

    private static final LoadingCache<Locale, Marks> MARKS = Caffeine.newBuilder()
            .maximumSize(500)
            .executor(Runnable::run)
            .build(locale -> {
                DecimalFormatSymbols symbols = DecimalFormatSymbols.getInstance(locale);
                return new Marks(symbols.getDecimalSeparator() == ',' ? ',' : '.', symbols.getGroupingSeparator());
            });

    private Digits() {}

    static boolean groupsWithSpaces(@Nullable Locale locale) {
        return locale != null && Character.isSpaceChar(MARKS.get(locale).grouping());
    }

    /** Null if it is malformed, or could be two numbers and the locale does not say which. */
    static @Nullable BigDecimal read(String written, @Nullable Locale locale, Language language) {
        int last = Math.max(written.lastIndexOf('.'), written.lastIndexOf(','));
        if (last < 0) {
            return grouped(written, "");
        }
        char mark = written.charAt(last);
        if (written.indexOf(mark) < last) {
            return grouped(written, "");
        }
        String whole = written.substring(0, last);
        String rest = written.substring(last + 1);
        BigDecimal asDecimal = rest.chars().allMatch(Character::isDigit) ? grouped(whole, "." + rest) : null;
        BigDecimal asThousands = grouped(written, "");
        Marks marks = locale != null && language.defersTo(locale) ? MARKS.get(locale) : null;
        if (marks == null && language.decimals().indexOf(mark) >= 0) {
            // 1.160 is plain only to someone who is known to write decimals so.
            return asThousands == null ? asDecimal : null;
        }
        if (marks != null && marks.decimal() == mark) {
            return asDecimal;
        }
        if (asThousands != null) {
            return marks == null || marks.grouping() == mark || marks.decimal() == '.' ? asThousands : null;
        }
        return mark == '.' || !whole.chars().allMatch(Character::isDigit) ? asDecimal : null;
    }

    /** Groups of three behind one kind of mark, or of two and then three as in India. */
    private static @Nullable BigDecimal grouped(String whole, String decimals) {
        int[] marks = whole.chars()
                .filter(each -> !Character.isDigit(each))
                .distinct()
                .toArray();
        if (marks.length == 0) {
            return new BigDecimal(whole + decimals);
        }
        String[] groups = whole.split("\\D", -1);
        int middle = groups[1].length();
        boolean regular = marks.length == 1
                && !groups[0].isEmpty()
                && !groups[0].startsWith("0")
                && groups[0].length() <= middle
                && (middle == 3 || (middle == 2 && marks[0] == ','))
                && groups[groups.length - 1].length() == 3
                && IntStream.range(1, groups.length - 1).allMatch(at -> groups[at].length() == middle);
        return regular ? new BigDecimal(String.join("", groups) + decimals) : null;
    }
}
