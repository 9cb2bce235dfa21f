package countersign.core.language;

import countersign.core.privacy.SecretMask;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** A message cut into words, numbers and symbols, each with a key that ignores case, accents and apostrophes. */
public final class Words {
    private static final char NO_BREAK = '\u00a0';
    private static final Pattern MARKS = Pattern.compile("\\p{M}+");

    /** No word of a message has this key, so no phrase matches inside a name. */
    private static final String NAME = "<name>";

    private static final String IDENTIFIER = "<identifier>";

    private enum Kind {
        WORD,
        NUMBER,
        SYMBOL
    }

    private record Place(Kind kind, int start, int end) {}

    private final String text;
    private final boolean hasLowerCase;
    private final List<String> keys = new ArrayList<>();
    private final List<String> keysView = Collections.unmodifiableList(keys);
    private final List<Place> places = new ArrayList<>();

    public Words(String message) {
        text = cleaned(message);
        hasLowerCase = text.chars().anyMatch(Character::isLowerCase);
        int at = 0;
        while (at < text.length()) {
            int point = text.codePointAt(at);
            if (Character.isWhitespace(point) || point == NO_BREAK) {
                at++;
            } else if (text.startsWith(SecretMask.MARK, at)) {
                at = add(Kind.SYMBOL, at, at + SecretMask.MARK.length());
            } else if (digitAt(at)
                    || ((point == '.' || point == ',')
                            && digitAt(at + 1)
                            && !alphanumericAt(at - 1)
                            && !text.startsWith(".", at - 1))) {
                at = addNumber(at);
            } else if (Character.isLetter(point)) {
                int end = wordEnd(at);
                // "US$" and "R$" are one sign.
                at = add(Kind.WORD, at, end - at <= 3 && text.startsWith("$", end) ? end + 1 : end);
            } else {
                at = add(Kind.SYMBOL, at, at + Character.charCount(point));
            }
        }
    }

    private Words(Words all, Map<Integer, Integer> names, String key) {
        text = all.text;
        hasLowerCase = all.hasLowerCase;
        for (int at = 0; at < all.size(); at = names.getOrDefault(at, at + 1)) {
            Integer end = names.get(at);
            Place first = all.places.get(at);
            keys.add(end == null ? all.key(at) : key);
            places.add(
                    end == null
                            ? first
                            : new Place(
                                    Kind.WORD,
                                    first.start(),
                                    all.places.get(end - 1).end()));
        }
    }

    /** The same message with each of these spans, given as start and end, as one word that means nothing else. */
    public Words withNames(Map<Integer, Integer> spans) {
        return spans.isEmpty() ? this : new Words(this, spans, NAME);
    }

    /** Likewise for the likes of an IBAN or an email address. */
    public Words withIdentifiers(Map<Integer, Integer> spans) {
        return spans.isEmpty() ? this : new Words(this, spans, IDENTIFIER);
    }

    public boolean isIdentifier(int at) {
        return key(at).equals(IDENTIFIER);
    }

    /** The whole message, with its look-alike signs made plain. */
    public String text() {
        return text;
    }

    /** The word that starts at this offset of {@link #text}, or -1. */
    public int startingAt(int offset) {
        return Math.max(
                -1,
                Collections.binarySearch(
                        places, new Place(Kind.WORD, offset, 0), Comparator.comparingInt(Place::start)));
    }

    /** The word after the one that ends at this offset, or 0. */
    public int endingAt(int offset) {
        return Math.max(
                        -1,
                        Collections.binarySearch(
                                places, new Place(Kind.WORD, 0, offset), Comparator.comparingInt(Place::end)))
                + 1;
    }

    /** "Friday's" has the key of "Fridays". */
    public boolean isPossessive(int at) {
        return isWord(at) && text.startsWith("'s", places.get(at).end() - 2);
    }

    public String withoutPossessive(int from, int to) {
        String written = written(from, to);
        return isPossessive(to - 1) ? written.substring(0, written.length() - 2) : written;
    }

    public boolean isName(int at) {
        return key(at).equals(NAME);
    }

    /** Whether a line break parts this word from the one before. */
    public boolean startsLine(int at) {
        return at > 0
                && at < size()
                && text.substring(places.get(at - 1).end(), places.get(at).start())
                        .contains("\n");
    }

    public int size() {
        return keys.size();
    }

    public List<String> keys() {
        return keysView;
    }

    /** Empty outside the message, so that callers can look ahead and behind freely. */
    public String key(int at) {
        return at >= 0 && at < keys.size() ? keys.get(at) : "";
    }

    public boolean isWord(int at) {
        return is(at, Kind.WORD);
    }

    public boolean isNumber(int at) {
        return is(at, Kind.NUMBER);
    }

    public boolean isSymbol(int at) {
        return is(at, Kind.SYMBOL);
    }

    /** Whether a secret stood here. It is one symbol, and so never a name or a number. */
    public boolean isMasked(int at) {
        return key(at).equals(SecretMask.MARK);
    }

    /** Digits with no separator. */
    public boolean isDigits(int at) {
        return isNumber(at) && key(at).chars().allMatch(Character::isDigit);
    }

    public boolean hasDigit(int at) {
        String key = key(at);
        for (int place = 0; place < key.length(); place++) {
            if (Character.isDigit(key.charAt(place))) {
                return true;
            }
        }
        return false;
    }

    /** Whether no space parts this word from the one before. */
    public boolean touchesPrevious(int at) {
        return at > 0
                && at < size()
                && places.get(at - 1).end() == places.get(at).start();
    }

    /** Capitals say nothing in a message that is all capitals. */
    public boolean isCapitalised(int at) {
        return hasLowerCase
                && isWord(at)
                && Character.isUpperCase(text.codePointAt(places.get(at).start()));
    }

    /** The words from {@code from} up to {@code to}, as the customer wrote them. */
    public String written(int from, int to) {
        return text.substring(places.get(from).start(), places.get(to - 1).end());
    }

    private boolean is(int at, Kind kind) {
        return at >= 0 && at < size() && places.get(at).kind() == kind;
    }

    /** "5k" is a number and a word; "0x1f", "1e5" and "2027-01-03" are single words. */
    private int addNumber(int start) {
        int end = start + 1;
        while (digitAt(end) || separatorAt(end)) {
            end++;
        }
        int whole = wordEnd(end);
        return text.substring(end, whole).chars().allMatch(Character::isLetter)
                ? add(Kind.NUMBER, start, end)
                : add(Kind.WORD, start, whole);
    }

    private boolean separatorAt(int at) {
        if (!digitAt(at + 1)) {
            return false;
        }
        char sign = text.charAt(at);
        return sign == '.'
                || sign == ','
                || ((sign == '\'' || sign == NO_BREAK) && digitAt(at + 2) && digitAt(at + 3) && !digitAt(at + 4));
    }

    private int wordEnd(int start) {
        int end = start;
        while (alphanumericAt(end) || joinsAt(end)) {
            end += Character.charCount(text.codePointAt(end));
        }
        return end;
    }

    private boolean joinsAt(int at) {
        return alphanumericAt(at + 1)
                && ("'-_@/:".indexOf(text.charAt(at)) >= 0
                        // The decimals of "USD115.5" are no number of their own.
                        || (".,".indexOf(text.charAt(at)) >= 0 && digitAt(at - 1) && digitAt(at + 1))
                        || (text.charAt(at) == '.' && Character.isLowerCase(text.charAt(at + 1))));
    }

    private boolean digitAt(int at) {
        return at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9';
    }

    private boolean alphanumericAt(int at) {
        if (at < 0 || at >= text.length()) {
            return false;
        }
        int point = text.codePointAt(at);
        int type = Character.getType(point);
        return Character.isLetterOrDigit(point)
                || type == Character.NON_SPACING_MARK
                || type == Character.COMBINING_SPACING_MARK;
    }

    private int add(Kind kind, int start, int end) {
        String written = text.substring(start, end);
        keys.add(kind == Kind.WORD ? folded(written) : written);
        places.add(new Place(kind, start, end));
        return end;
    }

    private static String folded(String word) {
        String lower = word.toLowerCase(Locale.ROOT).replace("'", "");
        for (int at = 0; at < lower.length(); at++) {
            if (lower.charAt(at) > 0x7f) {
                // Loose accents go first, since normalising takes quadratic time over a run of them.
                return MARKS.matcher(Normalizer.normalize(MARKS.matcher(lower).replaceAll(""), Normalizer.Form.NFD))
                        .replaceAll("");
            }
        }
        return lower;
    }

    /** Not NFKC, which would turn "5²" into 52. */
    private static String cleaned(String message) {
        StringBuilder clean = new StringBuilder(message.length());
        message.codePoints().forEach(point -> {
            if (point < 0x80) {
                clean.append((char) point);
            } else if (!isInvisible(point)) {
                clean.appendCodePoint(plain(point));
            }
        });
        // An opening question mark is dropped, so that the first word is first. The question must still be one.
        if (message.lastIndexOf('¿') > message.lastIndexOf('?')) {
            clean.append('?');
        }
        return clean.toString();
    }

    /** Format characters, the emoji selector and skin tones. */
    private static boolean isInvisible(int point) {
        return Character.getType(point) == Character.FORMAT
                || point == 0xfe0f
                || (point >= 0x1f3fb && point <= 0x1f3ff);
    }

    private static int plain(int point) {
        if (Character.isDigit(point)) {
            return '0' + Character.digit(point, 10);
        }
        if (point >= 0xff01 && point <= 0xff5e) {
            return point - 0xff01 + '!';
        }
        return switch (point) {
            case '‘', '’', 'ʼ', '´' -> '\'';
            case '“', '”', '«', '»' -> '"';
            case '−', '–', '—', '‐', '‑' -> '-';
            case 0x2007, 0x2009, 0x202f -> NO_BREAK;
            case 0x066b, '…', '。' -> '.';
            case 0x066c, 0x060c -> ',';
            case 0x066a -> '%';
            case 0x061f -> '?';
            case '¿', '¡' -> ' ';
            case 'º' -> 'o';
            default -> point;
        };
    }
}
