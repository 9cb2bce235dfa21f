package countersign.edge.channels.whatsapp;

import java.util.Optional;
import java.util.regex.Pattern;

/** Keeps text from being read as WhatsApp's markup. */
final class Markup {
    // A mark that starts a word and has a partner further on. One inside a word, as in snake_case, does nothing.
    private static final Pattern OPENING = Pattern.compile("(?<![\\p{L}\\p{N}])([*_~])(?=\\S)(?=.*\\1)|`(?=[^`]*`)");
    private static final int TO_FULL_WIDTH = 0xFEE0;
    private static final int MAX_TEMPLATE_VALUE = 800;

    private Markup() {}

    /** WhatsApp has no escape, so an opening mark becomes its full-width twin. The length stays the same. */
    static String plain(String text) {
        return OPENING.matcher(text)
                .replaceAll(mark -> Character.toString(mark.group().charAt(0) + TO_FULL_WIDTH));
    }

    /** A template's value may hold no line break, and must leave room for the template. Empty if it does not. */
    static Optional<String> templateValue(String text) {
        return Optional.of(plain(text.replaceAll("\\s+", " "))).filter(value -> value.length() <= MAX_TEMPLATE_VALUE);
    }
}
