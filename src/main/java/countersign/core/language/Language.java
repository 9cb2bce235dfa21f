package countersign.core.language;

import com.fasterxml.jackson.core.type.TypeReference;
import countersign.infra.config.ConfFiles;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A folder's {@code language.yaml}. The English one says what each field is for.
 *
 * @param decimals the marks with which its speakers write decimals
 */
public record Language(
        String tag,
        String name,
        boolean ready,
        Locale locale,
        String decimals,
        List<String> requests,
        String letters,
        Set<String> words) {
    private record File(
            @Nullable String name,
            @Nullable Boolean ready,
            @Nullable String locale,
            @Nullable String decimals,
            @Nullable String requests,
            @Nullable String letters,
            @Nullable String words) {}

    /** The operator's file adds to the bundled one's lists, and replaces its other values. */
    public static Language read(ConfFiles conf) {
        String tag = conf.language();
        List<File> files = conf.all("languages/" + tag, ".yaml").stream()
                .map(file ->
                        file.yaml(new TypeReference<File>() {}, new File(null, null, null, null, null, null, null)))
                .toList();
        return new Language(
                tag,
                last(files, File::name, tag),
                last(files, File::ready, false),
                Locale.forLanguageTag(last(files, File::locale, tag)),
                last(files, File::decimals, ".,"),
                all(files, File::requests),
                String.join("", all(files, File::letters)).replace(" ", ""),
                Set.copyOf(new Words(String.join(" ", all(files, File::words)).replace(',', ' ')).keys()));
    }

    private static <T> T last(List<File> files, Function<File, @Nullable T> field, T otherwise) {
        return all(files, field).stream().reduce(otherwise, (earlier, later) -> later);
    }

    private static <T> List<T> all(List<File> files, Function<File, @Nullable T> field) {
        return files.stream()
                .flatMap(file -> Stream.ofNullable(field.apply(file)))
                .toList();
    }

    public boolean isBase() {
        return tag.equals(ConfFiles.BASE_LANGUAGE);
    }

    /** Whether the locale says more about how numbers are written than this language does. */
    public boolean defersTo(@Nullable Locale customers) {
        return customers != null
                && (decimals.length() == 1
                        || !customers.getCountry().isEmpty()
                        || !customers.getLanguage().equals(tag));
    }

    /** What a model is told to write in. */
    public String englishName() {
        return Locale.forLanguageTag(tag).getDisplayName(Locale.ENGLISH);
    }

    /** January first. */
    public List<String> months() {
        return Stream.of(Month.values())
                .map(month -> month.getDisplayName(TextStyle.FULL, Locale.forLanguageTag(tag)))
                .toList();
    }
}
