package countersign.planner;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.type.TypeReference;
import countersign.config.ConfFiles;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds in words that code did not write what only code may say: figures, links, outcomes and requests to confirm. */
final class ProseRules {
    /** Private-use characters that stand for citations while the words around them are checked. */
    static final char FIGURE = '\ue000';

    static final char RECORD = '\ue001';
    static final char TEXT = '\ue002';

    private static final Map<Character, String> STAND_INS = Map.of(FIGURE, "FIGURE", RECORD, "RECORD", TEXT, "TEXT");
    private static final String STOP = ".";

    /** With the Latin alphabet and a few faces, all that prose may hold. A look-alike could spell anything. */
    private static final String PUNCTUATION = " \t,;()\"-–—/&•·→“”+=>👋";

    private static final String EMPHASIS = "*_`";
    private static final int MIN_WORDS_TO_TELL_LANGUAGE = 4;
    private static final int WORDS_PER_COMMON_WORD = 5;
    private static final int SPACED_LETTERS = 3;

    private static final Pattern HARMLESS =
            Pattern.compile("\\b(?:[eE]\\.g\\.|[iI]\\.e\\.|U\\.S\\.|[vV][1-9]\\b(?![.,]?\\d))");
    private static final Pattern ADDRESS = Pattern.compile("[.:][a-zA-Z]|//|(?<![a-zA-Z])/[a-zA-Z]");

    /** Roman numerals, and letters that pass for digits. */
    private static final Pattern NUMERAL =
            Pattern.compile("(?!CD$|DM$|ID$|LLC$)[MDCLXVI]{2,}|[lIOSB]*OO[lIOSB]*|[lI]O");

    private record File(
            @Nullable Map<String, String> lists,
            @Nullable Map<String, List<String>> stems,
            @Nullable Map<String, List<String>> withheld,
            @Nullable List<String> allowed,
            @Nullable String common,
            @Nullable String requests) {}

    /** The text as lower-case words and stops, unless a character of it is already a {@code fault}. */
    private record Scan(List<String> tokens, @Nullable String fault) {}

    private final Map<String, String> stems = new LinkedHashMap<>();
    private final Phrases withheld = new Phrases();
    private final Phrases allowed = new Phrases();
    private final Set<String> common = new HashSet<>();
    private final Set<String> requests = new HashSet<>();

    /** Reads files, so call it off the event loop. */
    ProseRules(ConfFiles files) {
        Map<String, Set<String>> lists = new HashMap<>();
        Map<ConfFiles.File, File> read = new LinkedHashMap<>();
        for (ConfFiles.File source : files.all("grounding", ".yaml")) {
            File file = source.yaml(new TypeReference<File>() {}, new File(null, null, null, null, null, null));
            read.put(source, file);
            entries(file.lists())
                    .forEach((name, list) -> lists.computeIfAbsent(name, first -> new HashSet<>())
                            .addAll(words(list)));
        }
        read.forEach((source, file) -> {
            try {
                add(file, lists);
            } catch (IllegalArgumentException e) {
                throw source.fault(String.valueOf(e.getMessage()));
            }
        });
    }

    private void add(File file, Map<String, Set<String>> lists) {
        entries(file.stems()).forEach((kind, list) -> items(list).forEach(stem -> stems.put(word(stem), kind)));
        entries(file.withheld()).forEach((kind, list) -> items(list).forEach(each -> withheld.add(kind, each, lists)));
        items(file.allowed()).forEach(each -> allowed.add("allowed", each, lists));
        common.addAll(words(file.common()));
        requests.addAll(words(file.requests()));
    }

    private static <T> Map<String, T> entries(@Nullable Map<String, T> map) {
        return requireNonNullElse(map, Map.of());
    }

    private static List<String> items(@Nullable List<String> list) {
        return list == null
                ? List.of()
                : list.stream().filter(item -> item != null && !item.isBlank()).toList();
    }

    private static List<String> words(@Nullable String list) {
        return list == null
                ? List.of()
                : Stream.of(list.strip().split("\\s+")).map(ProseRules::word).toList();
    }

    /** A word of a rule, in the form that it would have as a token. */
    static String word(String written) {
        return STAND_INS.containsValue(written) ? written : plain(written).toLowerCase(Locale.ROOT);
    }

    /** Why the prose may not go out, if it may not. */
    Optional<String> fault(String prose) {
        Scan scan = scan(prose);
        return fault(scan).or(() -> Optional.of("language").filter(other -> !familiar(scan.tokens())));
    }

    /** Whether a name or memo from a result may stand in prose. It need not be in any language. */
    boolean harmless(String text) {
        return text.chars().noneMatch(c -> STAND_INS.containsKey((char) c))
                && fault(scan(text)).isEmpty();
    }

    boolean mayAskForAction(String message) {
        return scan(message).tokens().stream().anyMatch(requests::contains);
    }

    private Optional<String> fault(Scan scan) {
        if (scan.fault() != null) {
            return Optional.of(scan.fault());
        }
        List<String> tokens = scan.tokens();
        String joined = String.join(" ", tokens);
        for (Map.Entry<String, String> stem : stems.entrySet()) {
            if (joined.contains(stem.getKey())) {
                return Optional.of(stem.getValue());
            }
        }
        List<Phrases.Found> found = withheld.in(tokens);
        List<Phrases.Found> excuses = found.isEmpty() ? List.of() : allowed.in(tokens);
        return found.stream()
                .filter(phrase -> excuses.stream()
                        .noneMatch(excuse -> excuse.start() <= phrase.start() && phrase.end() <= excuse.end()))
                .map(Phrases.Found::kind)
                .findFirst();
    }

    private boolean familiar(List<String> tokens) {
        int words = 0;
        int known = 0;
        for (String token : tokens) {
            words += Character.isLetter(token.charAt(0)) ? 1 : 0;
            known += common.contains(token) ? 1 : 0;
        }
        return words < MIN_WORDS_TO_TELL_LANGUAGE || known * WORDS_PER_COMMON_WORD >= words;
    }

    /** Without accents, emphasis and invisible characters, any of which could disguise a word. */
    private static String plain(String text) {
        StringBuilder plain = new StringBuilder(text.length());
        for (char c : Normalizer.normalize(text, Normalizer.Form.NFKD).toCharArray()) {
            int type = Character.getType(c);
            if (type != Character.NON_SPACING_MARK && type != Character.FORMAT && EMPHASIS.indexOf(c) < 0) {
                plain.append(c == '’' || c == '‘' ? '\'' : c);
            }
        }
        return plain.toString();
    }

    private static Scan scan(String written) {
        String text = HARMLESS.matcher(plain(written)).replaceAll(" ") + "\n";
        List<String> tokens = new ArrayList<>(List.of(STOP));
        String fault = ADDRESS.matcher(text).find() ? "link" : null;
        int start = 0;
        int singles = 0;
        for (int at = 0; at < text.length(); at += Character.charCount(text.codePointAt(at))) {
            int c = text.codePointAt(at);
            if (isLatin(c) || (c == '\'' && at > start && isLatin(text.charAt(at + 1)))) {
                continue;
            }
            if (at > start) {
                String word = text.substring(start, at);
                singles = word.length() == 1 ? singles + 1 : 0;
                if (singles == SPACED_LETTERS) {
                    fault = "characters";
                } else if (!Character.isLowerCase(word.charAt(word.length() - 1))
                        && NUMERAL.matcher(word).matches()) {
                    fault = "figure";
                }
                tokens.add(word.toLowerCase(Locale.ROOT));
            }
            start = at + Character.charCount(c);
            if (c == '.' || c == '!' || c == '?' || c == '\n') {
                tokens.add(STOP);
            } else if (c == ':') {
                tokens.add(":");
            } else if (c >= FIGURE && c <= TEXT) {
                tokens.add(STAND_INS.get((char) c));
            } else if (fault == null && c != '\'' && PUNCTUATION.indexOf(c) < 0 && !isFace(c)) {
                fault = Character.isDigit(c) || c == '%' ? "figure" : "characters";
            }
        }
        return new Scan(tokens, fault);
    }

    private static boolean isLatin(int c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    }

    private static boolean isFace(int c) {
        return Character.UnicodeBlock.EMOTICONS.equals(Character.UnicodeBlock.of(c));
    }
}
