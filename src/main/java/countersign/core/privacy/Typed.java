package countersign.core.privacy;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A text cut at its spaces, so that a secret with symbols in it stays whole, and the parts that are to be hidden. */
final class Typed {
    /**
     * @param bare the word without the punctuation around it, from {@code start} to {@code end}
     * @param key what a vocabulary knows it by: no case, accents or apostrophes
     * @param before the punctuation that touches its start, and {@code after} all that stands before the next word
     */
    record Word(
            String bare,
            String key,
            Set<Vocabulary> lists,
            int start,
            int end,
            String before,
            String after,
            SecretWords known) {
        boolean in(Vocabulary list) {
            return lists.contains(list);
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

    private static final Word NONE = new Word("", "", Set.of(), 0, 0, "", "", new SecretWords(List.of()));
    /** No vocabulary has a longer word, and normalising is quadratic in a run of accents. */
    private static final int LONGEST_KEY = 32;

    private static final int SHORTEST_STEM = 3;

    private static final Pattern UNSEEN = Pattern.compile("[\\p{M}\\p{Cf}'’]");

    private final String text;
    private final SecretWords known;
    private final List<Word> words = new ArrayList<>();
    private final BitSet hidden = new BitSet();

    Typed(String text, SecretWords known) {
        this.known = known;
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
            String key = key(bare);
            words.add(new Word(
                    bare,
                    key,
                    known.of(key),
                    start,
                    end,
                    text.substring(lead, start),
                    text.substring(end, next),
                    known));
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

    boolean mentions(Vocabulary vocabulary) {
        return mentions(vocabulary, 0, size());
    }

    boolean mentions(Vocabulary vocabulary, int from, int to) {
        for (int index = from; index < to; index++) {
            if (at(index).in(vocabulary)) {
                return true;
            }
        }
        return false;
    }

    boolean lists(Vocabulary list, String key) {
        return known.of(key).contains(list);
    }

    /** Whether this word and the one before it are a name of two words. */
    boolean endsPair(int index, Vocabulary list) {
        return lists(list, at(index - 1).key() + "_" + at(index).key());
    }

    /** Whether the word has one of these endings, after at least three letters. */
    boolean hasEnding(Word word, Vocabulary endings) {
        String key = word.key();
        return IntStream.range(SHORTEST_STEM, key.length()).anyMatch(at -> lists(endings, key.substring(at)));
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
        return new Typed(masked.append(text, shown, text.length()).toString(), known);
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

    static String key(String bare) {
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
