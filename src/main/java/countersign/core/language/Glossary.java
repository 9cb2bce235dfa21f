package countersign.core.language;

import com.fasterxml.jackson.core.type.TypeReference;
import countersign.infra.config.ConfFiles;
import java.time.DayOfWeek;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Puts a description of an account or of a listed item into the language of the tools' schemas, in which the platform's
 * lists are searched: "mi último pago" as "my last payment". It knows every language at once, so use it only on words that
 * fit nothing as they stand.
 */
public final class Glossary {
    private static final Pattern DECIMAL_COMMA = Pattern.compile("([0-9.]+),([0-9]{1,2})");

    private final Phrases<String> meanings = new Phrases<>();

    /** Blocks. */
    public Glossary(ConfFiles files) {
        for (String tag : files.languages()) {
            if (!tag.equals(ConfFiles.BASE_LANGUAGE)) {
                addCalendar(Locale.forLanguageTag(tag));
            }
            for (ConfFiles.File file : files.in(tag).all("glossary", ".yaml")) {
                try {
                    Lexicon.entries(file.yaml(new TypeReference<Map<String, String>>() {}, Map.of()))
                            .forEach((meaning, phrases) -> meanings.add(phrases, meaning));
                } catch (IllegalArgumentException e) {
                    throw file.fault(String.valueOf(e.getMessage()));
                }
            }
        }
    }

    private void addCalendar(Locale language) {
        for (Month month : Month.values()) {
            meanings.addLiteral(month.getDisplayName(TextStyle.FULL, language), month.name());
        }
        for (DayOfWeek day : DayOfWeek.values()) {
            meanings.addLiteral(day.getDisplayName(TextStyle.FULL, language), day.name());
        }
    }

    /** What {@code search} finds for the words as they are, or else for their translation. */
    public <T> List<T> find(String said, Function<String, List<T>> search) {
        List<T> found = search.apply(said);
        return found.isEmpty() ? search.apply(translated(said)) : found;
    }

    private String translated(String said) {
        Words words = new Words(said);
        StringBuilder text = new StringBuilder();
        int at = 0;
        while (at < words.size()) {
            Phrases.Match<String> match = meanings.at(words, at);
            Matcher decimal = DECIMAL_COMMA.matcher(words.key(at));
            text.append(at == 0 || words.touchesPrevious(at) ? "" : " ");
            if (match != null) {
                text.append(match.meaning());
            } else {
                text.append(
                        decimal.matches()
                                ? decimal.group(1).replace(".", "") + "." + decimal.group(2)
                                : words.written(at, at + 1));
            }
            at = match == null ? at + 1 : match.end();
        }
        return text.toString();
    }
}
