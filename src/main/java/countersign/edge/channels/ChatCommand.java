package countersign.edge.channels;

import countersign.edge.channels.link.Linking;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A typed message that the channel itself understands. */
record ChatCommand(Kind kind, String code) {
    enum Kind {
        LINK,
        UNLINK,
        START,
        HELP,
        BALANCE,
        CANCEL
    }

    private static final int LONGEST = 100;
    private static final Pattern FORM =
            Pattern.compile("(?iU)[\\s\"“”]*(/?)([a-z0-9]+)(?:[\\s:]+([^\\s.!\"“”]+))?[\\s.!\"“”]*");

    /** In a chat whose link is live, "link" and some word is a request like any other. */
    static Optional<ChatCommand> read(String text, boolean linked) {
        if (text.length() > LONGEST) {
            return Optional.empty();
        }
        Matcher match =
                FORM.matcher(Normalizer.normalize(text, Normalizer.Form.NFKC).replaceAll("\\p{Cf}", ""));
        if (!match.matches()) {
            return Optional.empty();
        }
        boolean slash = !match.group(1).isEmpty();
        String word = match.group(2).toLowerCase(Locale.ROOT);
        String argument = match.group(3);
        if (argument != null) {
            boolean links = (word.equals("link") || word.equals("start"))
                    && (slash || !linked || Linking.looksLikeCode(argument));
            return links ? Optional.of(new ChatCommand(Kind.LINK, argument)) : Optional.empty();
        }
        if (!linked && Linking.looksLikeCode(word)) {
            return Optional.of(new ChatCommand(Kind.LINK, word));
        }
        if (!slash && !word.equals("unlink")) {
            return Optional.empty();
        }
        return Optional.of(new ChatCommand(
                switch (word) {
                    case "unlink" -> Kind.UNLINK;
                    case "start", "link" -> Kind.START;
                    case "balance" -> Kind.BALANCE;
                    case "cancel" -> Kind.CANCEL;
                    default -> Kind.HELP;
                },
                ""));
    }
}
