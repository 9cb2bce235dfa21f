package countersign.core.privacy;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** A text cut at its spaces, so that a secret with symbols in it stays whole, and the parts that are to be hidden. */
final class Typed {
    /**
     * @param bare the word without the punctuation around it, from {@code start} to {@code end}
     * @param key what a vocabulary knows it by: no case, accents or apostrophes
     * @param before the punctuation that touches its start, and {@code after} all that stands before the next word
     */
    record Word(String bare, String key, int start, int end, String before, String after) {
        boolean in(Set<String> vocabulary) {
            return vocabulary.contains(key);
        }

        boolean isHidden() {
            return before.endsWith("[") && bare.startsWith("hidden");
        }

        boolean isDigits() {
            return !bare.isEmpty() && bare.chars().allMatch(Character::isDigit);
        }

        boolean isLetters() {
            return !key.isEmpty() && !isHidden() && key.chars().allMatch(Character::isLetter);
        }

        boolean isFollowedBy(String signs) {
            return after.chars().anyMatch(sign -> signs.indexOf(sign) >= 0);
        }
    }

    private static final Word NONE = new Word("", "", 0, 0, "", "");
    /** No vocabulary has a longer word, and normalising is quadratic in a run of accents. */
    private static final int LONGEST_KEY = 32;

    private static final Pattern UNSEEN = Pattern.compile("[\\p{M}\\p{Cf}'’]");

    private final String text;
    private final List<Word> words = new ArrayList<>();
    private final BitSet hidden = new BitSet();

    Typed(String text) {
        this.text = text;
        int gap = 0;
        int start = nextWord(0);
        while (start < text.length()) {
            int end = wordEnd(start);
            int next = nextWord(end);
            int lead = start;
            while (lead > gap && !isSpace(text.charAt(lead - 1))) {
                lead--;
            }
            String bare = text.substring(start, end);
            words.add(new Word(bare, key(bare), start, end, text.substring(lead, start), text.substring(end, next)));
            gap = end;
            start = next;
        }
    }

    String text() {
        return text;
    }

    int size() {
        return words.size();
    }

    /** An empty word outside the text, so that callers can look ahead and behind freely. */
    Word at(int index) {
        return index >= 0 && index < words.size() ? words.get(index) : NONE;
    }

    boolean mentions(Set<String> vocabulary) {
        return mentions(vocabulary, 0, size());
    }

    boolean mentions(Set<String> vocabulary, int from, int to) {
        for (int index = from; index < to; index++) {
            if (at(index).in(vocabulary)) {
                return true;
            }
        }
        return false;
    }

    void hide(int start, int end) {
        hidden.set(start, end);
    }

    /** The text with a mark for each hidden part. */
    Typed masked() {
        if (hidden.isEmpty()) {
            return this;
        }
        StringBuilder masked = new StringBuilder();
        int shown = 0;
        for (int start = hidden.nextSetBit(0); start >= 0; start = hidden.nextSetBit(shown)) {
            masked.append(text, shown, start).append(SecretMask.MARK);
            shown = hidden.nextClearBit(start);
        }
        return new Typed(masked.append(text, shown, text.length()).toString());
    }

    static boolean isSpace(char sign) {
        return Character.isWhitespace(sign) || Character.isSpaceChar(sign);
    }

    private int nextWord(int from) {
        int at = from;
        while (at < text.length() && !Character.isLetterOrDigit(text.charAt(at))) {
            at++;
        }
        return at;
    }

    /** "pw:x" and "one,two" are two words each, and "1,000" is one. */
    private int wordEnd(int start) {
        int end = start;
        for (int at = start; at < text.length(); at++) {
            char sign = text.charAt(at);
            if (isSpace(sign) || ":=：[]".indexOf(sign) >= 0 || (sign == ',' && !isDigitAt(at + 1))) {
                break;
            }
            if (Character.isLetterOrDigit(sign) || Character.getType(sign) == Character.NON_SPACING_MARK) {
                end = at + 1;
            }
        }
        return end;
    }

    private boolean isDigitAt(int at) {
        return at < text.length() && Character.isDigit(text.charAt(at));
    }

    private static String key(String bare) {
        if (bare.length() > LONGEST_KEY) {
            return "";
        }
        String lower = bare.toLowerCase(Locale.ROOT);
        for (int at = 0; at < lower.length(); at++) {
            if (lower.charAt(at) > 0x7f || lower.charAt(at) == '\'') {
                return UNSEEN.matcher(Normalizer.normalize(lower, Normalizer.Form.NFKD))
                        .replaceAll("");
            }
        }
        return lower;
    }
}
