package countersign.edge.rendering;

import com.ibm.icu.text.ListFormatter;
import com.ibm.icu.text.PluralRules;
import com.samskivert.mustache.Mustache;
import java.io.StringWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Gives templates what ICU knows of a language: the plural category of each count, and how a list is joined. */
final class Inflection {
    private static final Pattern PLURAL_FLAG = Pattern.compile(".+_(one|two|few|many|other)");
    private static final Pattern WHOLE_NUMBER = Pattern.compile("[0-9]{1,15}");
    private static final Pattern FIGURE = Pattern.compile("[0-9][0-9.,\\h]*");

    private final PluralRules plurals;
    private final Map<String, Mustache.Lambda> lists;

    Inflection(Locale language) {
        plurals = PluralRules.forLocale(language);
        lists = Map.of("and", list(language, ListFormatter.Type.AND), "or", list(language, ListFormatter.Type.OR));
    }

    private static Mustache.Lambda list(Locale language, ListFormatter.Type type) {
        ListFormatter formatter = ListFormatter.getInstance(language, type, ListFormatter.Width.WIDE);
        return (inside, out) -> out.write(formatter.format(inside.execute()
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList()));
    }

    /** The template as a function of its values. Only one that asks for a plural flag pays for working them out. */
    Function<Map<String, ?>, String> of(MessageTemplate message) {
        boolean counts = message.source().contains("_")
                && message.placeholders().stream().anyMatch(PLURAL_FLAG.asMatchPredicate());
        return values -> {
            StringWriter text = new StringWriter();
            message.template().execute(counts ? flagged(values) : values, lists, text);
            return text.toString();
        };
    }

    private Object flagged(Object value) {
        if (value instanceof List<?> items) {
            return items.stream().map(this::flagged).toList();
        }
        if (!(value instanceof Map<?, ?> fields)) {
            return value;
        }
        Map<Object, Object> flagged = new HashMap<>();
        fields.forEach((name, field) -> {
            flagged.put(name, flagged(field));
            String text = field instanceof String || field instanceof Number ? field.toString() : "";
            if (FIGURE.matcher(text).matches()) {
                String category =
                        WHOLE_NUMBER.matcher(text).matches() ? plurals.select((double) Long.parseLong(text)) : "other";
                // Each is set, or Mustache would take the flag of a count in the object around this one.
                plurals.getKeywords().forEach(each -> flagged.putIfAbsent(name + "_" + each, each.equals(category)));
            }
        });
        return flagged;
    }
}
