package countersign.platform.bindings;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.tools.Tool;
import countersign.core.tools.Worse;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** A field that the tool's result lacks is dropped. If it was meant as a cost, the customer would pay that unseen. */
final class MisspeltFields {
    private static final Pattern NOT_ZERO = Pattern.compile("(?=.*[1-9])[0-9]+(\\.[0-9]+)?");
    private static final Pattern NAMES_A_FEE = Pattern.compile("((^|_)(fee|FEE)|Fee)[sS]?(?![a-z])");

    private MisspeltFields() {}

    /** Throws if a preview leaves out a cost or a yield, and has a figure under a name much like it. */
    static void refuse(Tool tool, JsonNode preview) {
        JsonNode known = tool.resultSchema().path("properties");
        preview.forEachEntry((given, value) -> {
            if (known.has(given) || !NOT_ZERO.matcher(value.asText()).matches()) {
                return;
            }
            known.fieldNames().forEachRemaining(field -> {
                Worse worse = Worse.usualFor(field);
                if ((worse == Worse.HIGHER || worse == Worse.LOWER)
                        && !preview.hasNonNull(field)
                        && resembles(given, field)) {
                    throw new IllegalStateException(
                            "%s: the preview gives %s, which the customer would not be shown. Call it %s, or leave it out"
                                    .formatted(tool.name(), given, field));
                }
            });
        });
    }

    private static boolean resembles(String given, String field) {
        return letters(given).equals(letters(field))
                || (field.equals("fee") && NAMES_A_FEE.matcher(given).find());
    }

    /** Equal for names that differ in case, underscores, a plural or the order of their letters. */
    private static List<Integer> letters(String name) {
        return name.toLowerCase(Locale.ROOT)
                .replaceAll("_|s$", "")
                .chars()
                .sorted()
                .boxed()
                .toList();
    }
}
