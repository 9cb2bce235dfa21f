package countersign.planning.grounding;

import countersign.core.language.Idiom;
import countersign.core.language.Idioms;
import countersign.core.language.Language;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The forms in which one language's prose writes figures, dates and clauses. They match text without accents. */
public final class ProseForms {
    /** An IBAN, or a phone number. */
    static final String BANK_ID = "[A-Z]{2}[0-9]{2}[A-Z0-9]{8,30}|\\+[0-9]{7,15}";

    static final Pattern REFERENCE = Pattern.compile("\\{\\{ ?(?<reference>[^{}\\n]{1,120}?) ?}}");

    private static final String DAY = "(?:[12][0-9]|3[01]|0?[1-9])";
    private static final String YEAR = "20[0-9]{2}";
    private static final String END = "(?![\\w%]|[.,][0-9]| [A-Z]{3,5}\\b)";
    private static final int SHORT_MONTH = 3;

    /** As results have them, which a model may repeat in any language. */
    private static final String WITH_POINT =
            "[0-9]{1,3}(?:,[0-9]{3})++(?:\\.[0-9]{1,18})?|[0-9]{1,15}(?:\\.[0-9]{1,18})?";

    /** A rate such as 4.125% is no four thousand. */
    private static final String DOTTED_THOUSANDS = "[1-9][0-9]{0,2}(?:\\.[0-9]{3}){1,4}+(?:,[0-9]{1,18})?(?![0-9]| ?%)";

    final Idioms idioms;
    final Pattern piece;
    final Pattern beforeCount;
    final Pattern periods;
    final Pattern command;
    final Pattern clauseEnd;

    private final List<String> months;
    private final Pattern cannot;
    private final Pattern introduces;

    ProseForms(Language language, Idioms idioms) {
        this.idioms = idioms;
        months = language.months().stream().map(Idioms::unaccented).toList();
        piece = Pattern.compile(String.join(
                "|",
                REFERENCE.pattern() + "(?:(?<![a-z])%| (?:USD[CT]?|EUR|GBP)\\b)?",
                "(?<link>(?:https?://|[\\w.+-]{1,64}@)[\\w./?=&#%+~-]{1,200}[\\w/])",
                "\\b(?<date>" + date() + ")" + END,
                "(?<!\\w)(?:" + BANK_ID + ")" + END,
                "\\b(?:(?=[0-9])(?<=" + idioms.group(Idiom.BEFORE_ID)
                        + " )(?<wallet>[0-9]++)|(?<id>[A-Za-z]{1,8}[-_][0-9][0-9a-f-]{0,65}))" + END,
                figure(language.decimals()),
                "\\b(?<word>[A-Za-z]{3,7})\\b"));
        beforeCount = Pattern.compile("\\b" + idioms.group(Idiom.BEFORE_COUNT) + " $");
        periods = Pattern.compile(" " + idioms.group(Idiom.PERIODS) + "\\b");
        command = Pattern.compile("[\"“«]" + idioms.group(Idiom.COMMAND) + " $");
        clauseEnd = Pattern.compile("(?<=[.!?])\\s|[\\n;]|, | " + idioms.group(Idiom.JOINS_CLAUSES) + " ");
        cannot = Pattern.compile(idioms.group(Idiom.CANNOT) + " ");
        introduces = Pattern.compile("\\b" + idioms.group(Idiom.INTRODUCES) + "|:\\s*$");
    }

    /** A month's name may be cut short, and has a capital if the language gives it one, so that "may" is no month. */
    private String date() {
        String month = months.stream()
                .flatMap(name -> Stream.of(name, Character.toUpperCase(name.charAt(0)) + name.substring(1)))
                .distinct()
                .flatMap(name -> Stream.of(name.length(), SHORT_MONTH + 1, SHORT_MONTH)
                        .map(length -> Pattern.quote(name.substring(0, Math.min(length, name.length())))))
                .distinct()
                .collect(Collectors.joining("|", "(?:", ")\\b"));
        String nth = idioms.group(Idiom.ORDINAL_ENDING);
        String of = "(?:" + idioms.group(Idiom.DATE_GLUE) + " )?";
        String year = "(?:,? " + of + YEAR + ")?";
        return String.join(
                "|",
                YEAR + "-[01][0-9]-[0-3][0-9]",
                DAY + nth + "? " + of + month + year,
                month + " (?:" + DAY + nth + "?" + year + "|" + of + YEAR + ")",
                "(?=20)(?<=" + idioms.group(Idiom.BEFORE_YEAR) + " )" + YEAR + "(?= " + idioms.group(Idiom.AFTER_YEAR)
                        + "|[.,?;]|$)",
                DAY + nth);
    }

    /** Where the language has both decimal marks, "1,500" has thousands, as "1.500" has. */
    private String figure(String decimals) {
        String withComma = !decimals.contains(",")
                ? "(?!)"
                : DOTTED_THOUSANDS + "|"
                        + (decimals.contains(".") ? "(?![1-9][0-9]{0,2},[0-9]{3}(?![0-9]| ?%))" : "")
                        + "[0-9]{1,15},[0-9]{1,18}";
        String units = Stream.of(Idiom.DOLLARS, Idiom.EUROS, Idiom.POUNDS)
                .map(idioms::group)
                .collect(Collectors.joining("|"));
        return "(?<![\\w.,])(?<sign>[$€£])?(?:(?<comma>" + withComma + ")|(?<digits>" + WITH_POINT
                + "))(?<thousands>k)?(?![.,]?[0-9]|[A-Za-z])(?: ?(?<percent>%|" + idioms.group(Idiom.PERCENT)
                + "\\b)| (?<unit>(?!APY)[A-Z]{3,5}|" + units + ")\\b)?";
    }

    /** The sign or code of a currency that is written as a word or a sign. */
    String unit(String written) {
        String word = written.toLowerCase(Locale.ROOT);
        if (written.equals("€") || idioms.is(Idiom.EUROS, word)) {
            return "EUR";
        }
        if (written.equals("£") || idioms.is(Idiom.POUNDS, word)) {
            return "GBP";
        }
        return idioms.is(Idiom.DOLLARS, word) ? "$" : written;
    }

    /** The month, from 1, that one of a date's words names or begins, or 0. */
    int monthIn(String date) {
        List<String> words = Cues.tokens(date);
        return IntStream.rangeClosed(1, months.size())
                .filter(month -> words.stream()
                        .anyMatch(word ->
                                word.length() >= SHORT_MONTH && month(month).startsWith(word)))
                .findFirst()
                .orElse(0);
    }

    /** As a token. January is 1. */
    String month(int number) {
        return months.get(number - 1).toLowerCase(Locale.ROOT);
    }

    public boolean opensWithRefusal(String prose) {
        return cannot.matcher(Idioms.unaccented(prose)).lookingAt();
    }

    /** Whether it only leads into a table. */
    public boolean introduces(String prose) {
        return introduces.matcher(Idioms.unaccented(prose)).find();
    }
}
