package countersign.platform.registry;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.reply.Part;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One item of a list, reduced to what a customer could say of it.
 *
 * @param values of the describing fields, with a moment as its day in the customer's zone
 * @param shown those of the values that are worth putting on a button
 */
record ListedItem(
        JsonNode json,
        String id,
        String name,
        List<String> values,
        List<String> shown,
        @Nullable LocalDate day) {
    private static final Pattern DATE = Pattern.compile("[0-9]{4}-[0-9]{2}-[0-9]{2}(T.+)?");
    private static final int VALUES_IN_A_LABEL = 3;

    static ListedItem of(JsonNode json, ItemList list, ZoneId zone) {
        List<String> values = new ArrayList<>();
        List<String> shown = new ArrayList<>();
        LocalDate day = null;
        for (String field : list.by()) {
            JsonNode value = json.path(field);
            // A flag that is set is described by its name, as in "the paused one".
            String text = value.isBoolean() ? (value.asBoolean() ? field : "") : value.asText("");
            LocalDate date = day(text, zone);
            if (date != null) {
                day = date;
                text = date.toString();
            }
            if (!text.isBlank()) {
                values.add(text);
                if (!json.hasNonNull(field + "Name")) {
                    shown.add(text.replace('_', ' '));
                }
            }
        }
        return new ListedItem(json, list.id(json), list.name(json), values, shown, day);
    }

    private static @Nullable LocalDate day(String text, ZoneId zone) {
        if (!DATE.matcher(text).matches()) {
            return null;
        }
        try {
            return text.contains("T")
                    ? OffsetDateTime.parse(text).atZoneSameInstant(zone).toLocalDate()
                    : LocalDate.parse(text);
        } catch (DateTimeParseException onlyLooksLikeOne) {
            return null;
        }
    }

    /** Each is labelled by its name alone, if that tells them all apart. */
    static List<Part.Option> options(List<ListedItem> items) {
        long names = items.stream()
                .map(ListedItem::name)
                .filter(name -> !name.isBlank())
                .distinct()
                .count();
        return items.stream()
                .map(item -> item.option(names == items.size() ? 1 : VALUES_IN_A_LABEL))
                .toList();
    }

    private Part.Option option(int valuesInLabel) {
        int split = Math.min(valuesInLabel, shown.size());
        return new Part.Option(
                id,
                shown.isEmpty() ? id : String.join(" ", shown.subList(0, split)),
                String.join(", ", shown.subList(split, shown.size())));
    }
}
