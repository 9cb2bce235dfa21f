package countersign.core.tools;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The days that a read's period arguments cover, both inclusive. A null end is open. */
public record DateRange(@Nullable LocalDate from, @Nullable LocalDate to) {
    /** Dates win over {@code days}, and {@code days} over {@code period}. */
    public static DateRange of(JsonNode args, LocalDate today) {
        if (args.has("from") || args.has("to")) {
            return new DateRange(date(args, "from"), date(args, "to"));
        }
        if (args.has("days")) {
            return new DateRange(today.minusDays(args.get("days").asInt() - 1L), today);
        }
        return args.path("period").asText().equals("month")
                ? new DateRange(today.withDayOfMonth(1), today)
                : new DateRange(null, null);
    }

    private static @Nullable LocalDate date(JsonNode args, String name) {
        return args.has(name) ? LocalDate.parse(args.get(name).asText()) : null;
    }

    public boolean backwards() {
        return from != null && to != null && to.isBefore(from);
    }

    public @Nullable Instant start(ZoneId zone) {
        return from == null ? null : from.atStartOfDay(zone).toInstant();
    }

    /** Exclusive. */
    public @Nullable Instant end(ZoneId zone) {
        return to == null ? null : to.plusDays(1).atStartOfDay(zone).toInstant();
    }

    /** Adds the range to a result, so that the reply can say which days it covers. */
    public ObjectNode describe(ObjectNode result) {
        return result.put("from", Objects.toString(from, null)).put("to", Objects.toString(to, null));
    }
}
