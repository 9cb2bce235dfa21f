package countersign.core.language;

import com.fasterxml.jackson.core.type.TypeReference;
import countersign.infra.config.ConfFiles;
import java.text.Normalizer;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One language's regular expression for each {@link Idiom}. One that the language lacks matches nothing. */
public final class Idioms {
    private static final String NOTHING = "(?!)";
    private static final Pattern PLAIN_WORDS = Pattern.compile("[a-z|]+");

    /** {@code words} is given if the expression is only a choice of words, which a set finds sooner. */
    private record Entry(
            String source, Pattern pattern, @Nullable Set<String> words) {}

    private final Map<Idiom, Entry> entries = new EnumMap<>(Idiom.class);

    public Idioms(ConfFiles files) {
        for (ConfFiles.File file : files.all("idioms", ".yaml")) {
            try {
                Lexicon.entries(file.yaml(new TypeReference<Map<String, String>>() {}, Map.of()))
                        .forEach(this::add);
            } catch (IllegalArgumentException e) {
                throw file.fault(String.valueOf(e.getMessage()));
            }
        }
    }

    private void add(String name, String written) {
        Idiom idiom = Stream.of(Idiom.values())
                .filter(each -> each.wire().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("there is no idiom named " + name));
        if (written.isBlank()) {
            return;
        }
        Entry earlier = entries.get(idiom);
        String source = (earlier == null ? "" : earlier.source() + "|") + unaccented(written);
        entries.put(
                idiom,
                new Entry(
                        source,
                        Pattern.compile(source, Pattern.CASE_INSENSITIVE),
                        PLAIN_WORDS.matcher(source).matches() ? Set.copyOf(List.of(source.split("\\|"))) : null));
    }

    /** Whether this word, in lower case and without accents, is the idiom. */
    public boolean is(Idiom idiom, String word) {
        Entry entry = entries.get(idiom);
        return entry != null
                && (entry.words() != null
                        ? entry.words().contains(word)
                        : entry.pattern().matcher(word).matches());
    }

    /** As a group, to go into a longer expression. */
    public String group(Idiom idiom) {
        Entry entry = entries.get(idiom);
        return entry == null ? NOTHING : "(?i:" + entry.source() + ")";
    }

    /** The choices of an idiom that is plain words. */
    public List<String> words(Idiom idiom) {
        Entry entry = entries.get(idiom);
        return entry == null ? List.of() : List.of(entry.source().split("\\|"));
    }

    /** The text without its first word, if that is the idiom and more follows. */
    public String after(Idiom idiom, String text) {
        int space = text.indexOf(' ');
        return space > 0
                        && is(
                                idiom,
                                unaccented(text.substring(0, space))
                                        .toLowerCase(Locale.ROOT)
                                        .replace(",", ""))
                ? text.substring(space + 1)
                : text;
    }

    /** The word without the shortest ending that is the idiom. */
    public String withoutEnding(Idiom idiom, String word) {
        for (int at = word.length() - 1; at > 0; at--) {
            if (is(idiom, word.substring(at))) {
                return word.substring(0, at);
            }
        }
        return word;
    }

    /** Each letter stays in its place, so that what is found in the result can be cut from the original. */
    public static String unaccented(String text) {
        char[] letters = text.toCharArray();
        for (int at = 0; at < letters.length; at++) {
            if (letters[at] >= 'À' && letters[at] <= 'ɏ') {
                letters[at] = Normalizer.normalize(String.valueOf(letters[at]), Normalizer.Form.NFD)
                        .charAt(0);
            }
        }
        return new String(letters);
    }
}
