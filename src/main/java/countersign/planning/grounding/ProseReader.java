package countersign.planning.grounding;

import static java.util.Objects.requireNonNullElse;

import countersign.core.endpoints.PlanningEndpoints;
import countersign.core.language.Idiom;
import countersign.core.language.Idioms;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Cuts prose into {@link ProsePiece}s. What it does not recognise stays plain, and so meets {@link ProseRules}. */
public final class ProseReader {
    public static final int MAX_PROSE = 2000;

    private static final Pattern NEXT_WORD = Pattern.compile("[ -]([a-z]+)");
    private static final Pattern NUMBER = Pattern.compile("[0-9]+");

    /** Numbered lists become bulleted ones, so that their numbers are not taken for figures. */
    private static final Pattern LIST_MARK = Pattern.compile("(?m)^ {0,3}(?:[1-9][.)]|[*-]) ");

    private final Cues cues;
    private final ProseForms forms;

    ProseReader(ProseRules rules) {
        cues = rules.cues();
        forms = rules.forms();
    }

    static Stream<String> references(String prose) {
        return ProseForms.REFERENCE.matcher(visible(prose)).results().map(found -> found.group(1));
    }

    List<ProsePiece> read(String prose) {
        String text = LIST_MARK.matcher(visible(prose)).replaceAll("• ").replace("**", "");
        List<ProsePiece> pieces = new ArrayList<>();
        String plain = Idioms.unaccented(text);
        Matcher found = forms.piece.matcher(plain);
        int end = 0;
        while (found.find()) {
            ProsePiece piece = piece(found, text.substring(found.start(), found.end()), plain);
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

    private @Nullable ProsePiece piece(Matcher found, String written, String text) {
        if (found.group("word") != null) {
            String word = found.group().toLowerCase(Locale.ROOT);
            int place = cues.of(Cues.Kind.SMALL_NUMBERS).indexOf(word);
            return place < 0 && !cues.is(Cues.Kind.FRACTIONS, word)
                    ? null
                    : new ProsePiece.Spelled(
                            written,
                            place < 0 ? 0 : place + 2,
                            counts(text, found.end())
                                    || text.startsWith(":", found.end())
                                    || forms.beforeCount
                                            .matcher(text.substring(0, found.start()))
                                            .find());
        }
        if (found.group("reference") != null) {
            return new ProsePiece.Cited(
                    written,
                    written.substring(
                            found.start("reference") - found.start(), found.end("reference") - found.start()));
        }
        if (found.group("link") != null) {
            return new ProsePiece.Link(written);
        }
        if (found.group("date") != null) {
            return day(written);
        }
        String digits = found.group("comma") != null
                ? found.group("comma").replace(".", "").replace(',', '.')
                : found.group("digits");
        if (digits == null) {
            return new ProsePiece.Identifier(written);
        }
        String mark = found.group("percent") != null
                ? "%"
                : requireNonNullElse(found.group("unit"), requireNonNullElse(found.group("sign"), ""));
        String unit = forms.unit(mark);
        return new ProsePiece.Figure(
                written,
                new BigDecimal(digits.replace(",", "")).movePointRight(found.group("thousands") == null ? 0 : 3),
                unit,
                unit.isEmpty() && !digits.contains(".") && counts(text, found.end()));
    }

    /** An adjective may stand between a count and its noun: "3 separate payments". */
    private boolean counts(String text, int from) {
        Matcher next = NEXT_WORD.matcher(text).region(from, text.length());
        for (int words = 0; words < 2 && next.lookingAt() && next.group(1).length() > 2; words++) {
            String word = next.group(1);
            if (forms.idioms.is(Idiom.NOT_COUNTED, word) || cues.is(Cues.Kind.NOT_COUNTED, word)) {
                return false;
            }
            if (!forms.idioms.withoutEnding(Idiom.PLURAL_ENDING, word).equals(word)
                    || cues.is(Cues.Kind.COUNTED, word)) {
                return true;
            }
            next.region(next.end(), text.length());
        }
        return false;
    }

    private ProsePiece.Day day(String written) {
        List<Integer> numbers = NUMBER.matcher(written)
                .results()
                .map(number -> Integer.valueOf(number.group()))
                .toList();
        if (numbers.size() == 3) {
            return new ProsePiece.Day(written, numbers.get(0), numbers.get(1), numbers.get(2));
        }
        return new ProsePiece.Day(
                written,
                numbers.stream().filter(number -> number > 31).findFirst().orElse(0),
                forms.monthIn(written),
                numbers.stream().filter(number -> number <= 31).findFirst().orElse(0));
    }
}
