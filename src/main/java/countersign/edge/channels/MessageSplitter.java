package countersign.edge.channels;

import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Splits a long reply into messages. */
final class MessageSplitter {
    private MessageSplitter() {}

    /** Cuts at a line's end if it can, else between words, else between whole characters. */
    static List<String> of(String text, int limit) {
        List<String> parts = new ArrayList<>();
        String rest = text.strip();
        while (rest.length() > limit) {
            int cut = cut(rest, limit);
            parts.add(rest.substring(0, cut).stripTrailing());
            rest = rest.substring(cut).stripLeading();
        }
        parts.add(rest);
        return parts;
    }

    private static int cut(String text, int limit) {
        for (char gap : new char[] {'\n', ' '}) {
            int at = text.lastIndexOf(gap, limit);
            if (at > limit / 2) {
                return at;
            }
        }
        BreakIterator characters = BreakIterator.getCharacterInstance(Locale.ROOT);
        characters.setText(text);
        int whole = characters.preceding(limit + 1);
        return whole > 0 ? whole : Character.isLowSurrogate(text.charAt(limit)) ? limit - 1 : limit;
    }
}
