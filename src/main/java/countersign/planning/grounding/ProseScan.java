package countersign.planning.grounding;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Text as the lower-case words and stops that the rules read.
 *
 * @param fault why its characters alone rule it out as prose, if they do
 */
public record ProseScan(List<String> tokens, @Nullable String fault) {
    /** Private-use characters that stand for citations while the words around them are checked. */
    public static final char FIGURE = '\ue000';

    public static final char RECORD = '\ue001';
    public static final char GIVEN = '\ue002';
    static final char QUOTED = '\ue003';
    static final char TEXT = '\ue004';

    private static final Map<Character, String> STAND_INS =
            Map.of(FIGURE, "FIGURE", RECORD, "RECORD", GIVEN, "GIVEN", QUOTED, "QUOTED", TEXT, "TEXT");
    static final String STOP = ".";

    /** With the Latin alphabet and a few faces, all that prose may hold. A look-alike could spell anything. */
    private static final String PUNCTUATION = " \t,;()\"-–—/&•·→“”«»+=>👋";

    private static final String EMPHASIS = "*_`";
    private static final int SPACED_LETTERS = 3;

    private static final Pattern HARMLESS =
            Pattern.compile("\\b(?:(?:[eE]\\.g|[iI]\\.e|U\\.S)\\.(?![a-zA-Z])|[vV][1-9]\\b(?![.,]?\\d))");
    private static final Pattern ADDRESS = Pattern.compile("[.:][a-zA-Z]|//|(?<![a-zA-Z])/[a-zA-Z]");

    /** Normalising takes quadratic time over a run of accents. */
    private static final Pattern STACKED = Pattern.compile("(\\p{M}{4})[\\p{M}\\uff9e\\uff9f]++");

    /** Roman numerals, and letters that pass for digits. */
    private static final Pattern NUMERAL =
            Pattern.compile("(?!CD$|DM$|ID$|LLC$)[MDCLXVI]{2,}|[lIOSB]*OO[lIOSB]*|[lI]O");

    public static ProseScan of(String written) {
        String text = HARMLESS.matcher(plain(written)).replaceAll(" ") + "\n";
        List<String> tokens = new ArrayList<>(List.of(STOP));
        String fault = ADDRESS.matcher(text).find() ? "link" : null;
        int start = 0;
        StringBuilder singles = new StringBuilder();
        for (int at = 0; at < text.length(); at += Character.charCount(text.codePointAt(at))) {
            int c = text.codePointAt(at);
            if (isLatin(c) || (c == '\'' && at > start && isLatin(text.charAt(at + 1)))) {
                continue;
            }
            if (at > start) {
                String word = text.substring(start, at);
                if (word.length() == 1) {
                    singles.append(word);
                } else {
                    singles.setLength(0);
                }
                // In some languages vowels are words, and three may well stand in a row.
                if (singles.length() >= SPACED_LETTERS && !singles.toString().matches("(?i)[aeoy]+")) {
                    fault = "characters";
                } else if (!Character.isLowerCase(word.charAt(word.length() - 1))
                        && NUMERAL.matcher(word).matches()) {
                    fault = "figure";
                }
                tokens.add(word.toLowerCase(Locale.ROOT));
            }
            start = at + Character.charCount(c);
            if (c == '.' || c == '!' || c == '?' || c == '¿' || c == '¡' || c == '\n') {
                tokens.add(STOP);
            } else if (c == ':') {
                tokens.add(":");
            } else if (c >= FIGURE && c <= TEXT) {
                tokens.add(STAND_INS.get((char) c));
            } else if (fault == null && c != '\'' && PUNCTUATION.indexOf(c) < 0 && !isFace(c)) {
                fault = Character.isDigit(c) || c == '%' ? "figure" : "characters";
            }
        }
        return new ProseScan(tokens, fault);
    }

    private static boolean isLatin(int c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    }

    private static boolean isFace(int c) {
        return Character.UnicodeBlock.EMOTICONS.equals(Character.UnicodeBlock.of(c));
    }

    /** A word of a rule, in the form that it would have as a token. */
    static String token(String written) {
        return STAND_INS.containsValue(written) ? written : plain(written).toLowerCase(Locale.ROOT);
    }

    static boolean hasStandIn(String text) {
        return text.chars().anyMatch(c -> c >= FIGURE && c <= TEXT);
    }

    /** Without accents, emphasis and invisible characters, any of which could disguise a word. */
    private static String plain(String text) {
        StringBuilder plain = new StringBuilder(text.length());
        for (char c : Normalizer.normalize(STACKED.matcher(text).replaceAll("$1"), Normalizer.Form.NFKD)
                .toCharArray()) {
            int type = Character.getType(c);
            if (type != Character.NON_SPACING_MARK && type != Character.FORMAT && EMPHASIS.indexOf(c) < 0) {
                plain.append(c == '’' || c == '‘' ? '\'' : c);
            }
        }
        return plain.toString();
    }
}
