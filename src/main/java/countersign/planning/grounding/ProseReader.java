package countersign.planning.grounding;

import static java.util.Objects.requireNonNullElse;

import countersign.core.endpoints.PlanningEndpoints;
import java.math.BigDecimal;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Cuts prose into {@link ProsePiece}s. What it does not recognise stays plain, and so meets {@link ProseRules}. */
public final class ProseReader {
    public static final int MAX_PROSE = 2000;

    private static final List<String> MONTHS = Stream.of(Month.values())
            .map(month -> month.getDisplayName(TextStyle.FULL, Locale.ENGLISH))
            .toList();
    private static final String MONTH = MONTHS.stream()
            .map(name -> name.length() == 3 ? name : name.substring(0, 3) + "(?:" + name.substring(3) + ")?")
            .collect(Collectors.joining("|", "(?:", "|Sept)\\b"));
    private static final String DAY = "(?:[12][0-9]|3[01]|0?[1-9])";
    private static final String NTH = "(?:st|nd|rd|th)";
    private static final String YEAR = "20[0-9]{2}";
    private static final String END = "(?![\\w%]|[.,][0-9]| [A-Z]{3,5}\\b)";

    /** An IBAN, or a phone number. */
    static final String BANK_ID = "[A-Z]{2}[0-9]{2}[A-Z0-9]{8,30}|\\+[0-9]{7,15}";

    private static final Pattern REFERENCE = Pattern.compile("\\{\\{ ?(?<reference>[^{}\\n]{1,120}?) ?}}");
    private static final Pattern PIECE = Pattern.compile(String.join(
            "|",
            REFERENCE.pattern() + "(?:(?<![a-z])%| (?:USD[CT]?|EUR|GBP)\\b)?",
            "(?<link>(?:https?://|[\\w.+-]{1,64}@)[\\w./?=&#%+~-]{1,200}[\\w/])",
            "\\b(?<date>" + YEAR + "-[01][0-9]-[0-3][0-9]|" + MONTH + " " + DAY + NTH + "?(?:,? " + YEAR + ")?|" + DAY
                    + NTH + "? (?:of )?" + MONTH + "(?:,? " + YEAR + ")?|" + MONTH + " " + YEAR
                    + "|(?<=(?:in|of|for|during) )" + YEAR + "(?= tax|[.,?;]|$)|" + DAY + NTH + ")" + END,
            "(?<!\\w)(?:" + BANK_ID + ")" + END,
            "\\b(?:(?<=[Ww]allet |ending |ending in |[Cc]ard )(?<wallet>[0-9]++)|(?<id>[A-Za-z]{1,8}[-_][0-9][0-9a-f-]{0,65}))"
                    + END,
            "(?<![\\w.,])(?<sign>[$€£])?(?<digits>[0-9]{1,3}(?:,[0-9]{3})++(?:\\.[0-9]{1,18})?|[0-9]{1,15}(?:\\.[0-9]{1,18})?)(?<thousands>k)?(?![.,]?[0-9]|[A-Za-z])(?: ?(?<percent>%|percent\\b)| (?<unit>(?!APY)[A-Z]{3,5}|dollars?|euros?|pounds?)\\b)?",
            "\\b(?<word>[A-Za-z]{3,7})\\b"));

    private static final Pattern NEXT_WORD = Pattern.compile("[ -]([a-z]+)");
    private static final Pattern POINTED_AT = Pattern.compile("(?i)\\b(?:those|these|all|last|latest) $");
    private static final Pattern NUMBER = Pattern.compile("[0-9]+");

    /** Numbered lists become bulleted ones, so that their numbers are not taken for figures. */
    private static final Pattern LIST_MARK = Pattern.compile("(?m)^ {0,3}(?:[1-9][.)]|[*-]) ");

    private static final Map<String, String> UNITS =
            Map.of("$", "$", "dollar", "$", "€", "EUR", "euro", "EUR", "£", "GBP", "pound", "GBP");

    private final Cues cues;

    ProseReader(Cues cues) {
        this.cues = cues;
    }

    static Stream<String> references(String prose) {
        return REFERENCE.matcher(visible(prose)).results().map(found -> found.group(1));
    }

    List<ProsePiece> read(String prose) {
        String text = LIST_MARK.matcher(visible(prose)).replaceAll("• ").replace("**", "");
        List<ProsePiece> pieces = new ArrayList<>();
        Matcher found = PIECE.matcher(text);
        int end = 0;
        while (found.find()) {
            ProsePiece piece = piece(found, text);
            if (piece != null) {
                pieces.add(new ProsePiece.Plain(text.substring(end, found.start())));
                pieces.add(piece);
                end = found.end();
            }
        }
        pieces.add(new ProsePiece.Plain(text.substring(end)));
        return pieces;
    }

    // The stand-ins for checked values are code's alone, and direction marks could reorder a figure's digits.
    private static String visible(String prose) {
        StringBuilder visible = new StringBuilder();
        for (char c : PlanningEndpoints.start(prose, MAX_PROSE).strip().toCharArray()) {
            int type = Character.getType(c);
            if (type != Character.FORMAT && c != '\r') {
                visible.append(type == Character.PRIVATE_USE ? '\ufffd' : c);
            }
        }
        return visible.toString();
    }

    private @Nullable ProsePiece piece(Matcher found, String text) {
        String written = found.group();
        if (found.group("word") != null) {
            String word = written.toLowerCase(Locale.ROOT);
            int place = cues.of(Cues.Kind.SMALL_NUMBERS).indexOf(word);
            return place < 0 && !cues.is(Cues.Kind.FRACTIONS, word)
                    ? null
                    : new ProsePiece.Spelled(
                            written,
                            place < 0 ? 0 : place + 2,
                            counts(text, found.end())
                                    || text.startsWith(":", found.end())
                                    || POINTED_AT
                                            .matcher(text.substring(0, found.start()))
                                            .find());
        }
        if (found.group("reference") != null) {
            return new ProsePiece.Cited(written, found.group("reference"));
        }
        if (found.group("link") != null) {
            return new ProsePiece.Link(written);
        }
        if (found.group("date") != null) {
            return day(written);
        }
        if (found.group("digits") == null) {
            return new ProsePiece.Identifier(written);
        }
        String mark = found.group("percent") != null
                ? "%"
                : requireNonNullElse(found.group("unit"), requireNonNullElse(found.group("sign"), ""));
        String unit = UNITS.getOrDefault(mark.replaceFirst("s$", ""), mark);
        return new ProsePiece.Figure(
                written,
                new BigDecimal(found.group("digits").replace(",", ""))
                        .movePointRight(found.group("thousands") == null ? 0 : 3),
                unit,
                unit.isEmpty() && !written.contains(".") && counts(text, found.end()));
    }

    /** An adjective may stand between a count and its noun: "3 separate payments". */
    private boolean counts(String text, int from) {
        Matcher next = NEXT_WORD.matcher(text).region(from, text.length());
        for (int words = 0; words < 2 && next.lookingAt() && next.group(1).length() > 2; words++) {
            String word = next.group(1);
            if (word.matches("dollars|euros|pounds|bucks|cents|for|the|and") || cues.is(Cues.Kind.NOT_COUNTED, word)) {
                return false;
            }
            if (word.endsWith("s") || cues.is(Cues.Kind.COUNTED, word)) {
                return true;
            }
            next.region(next.end(), text.length());
        }
        return false;
    }

    private static ProsePiece.Day day(String written) {
        List<Integer> numbers = NUMBER.matcher(written)
                .results()
                .map(number -> Integer.valueOf(number.group()))
                .toList();
        if (numbers.size() == 3) {
            return new ProsePiece.Day(written, numbers.get(0), numbers.get(1), numbers.get(2));
        }
        int month = IntStream.range(0, MONTHS.size())
                        .filter(at -> written.contains(MONTHS.get(at).substring(0, 3)))
                        .findFirst()
                        .orElse(-1)
                + 1;
        return new ProsePiece.Day(
                written,
                numbers.stream().filter(number -> number > 31).findFirst().orElse(0),
                month,
                numbers.stream().filter(number -> number <= 31).findFirst().orElse(0));
    }
}
