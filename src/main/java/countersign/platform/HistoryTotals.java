package countersign.platform;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.infra.json.Json;
import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The sums of {@code analyze_finances}, added up entry by entry so that a long history is never held in memory. */
final class HistoryTotals {
    private static final int MAX_POINTS = 24;
    private static final int MAX_GROUPS = 12;

    private static final class Flows {
        private BigDecimal in = PlatformAmounts.NONE;
        private BigDecimal out = PlatformAmounts.NONE;
        private BigDecimal largest = PlatformAmounts.NONE;
        /** Null unless the platform says what its fees were. */
        private @Nullable BigDecimal fees;

        private int count;

        void add(HistoryEntry entry) {
            if (entry.direction().equals(HistoryEntry.IN)) {
                in = in.add(entry.amount());
            } else {
                out = out.add(entry.amount()).add(requireNonNullElse(entry.fee(), BigDecimal.ZERO));
            }
            if (entry.fee() != null) {
                fees = entry.fee().add(requireNonNullElse(fees, PlatformAmounts.NONE));
            }
            largest = largest.max(entry.amount());
            count++;
        }

        ObjectNode inAndOut() {
            return Json.object().put("in", PlatformAmounts.tidy(in)).put("out", PlatformAmounts.tidy(out));
        }

        ObjectNode json() {
            return inAndOut().put("fees", fees).put("count", count);
        }
    }

    /** Two wallets may go by one name, and are still two groups. */
    private record GroupKey(String name, @Nullable String wallet) {}

    private final ZoneId zone;
    private final long days;
    private final @Nullable String groupBy;
    private final Flows total = new Flows();
    private final TreeMap<LocalDate, Flows> series = new TreeMap<>();
    private final Map<GroupKey, Flows> groups = new LinkedHashMap<>();

    /** The length of the period, in {@code days}, decides whether the series goes by day, week or month. */
    HistoryTotals(ZoneId zone, long days, @Nullable String groupBy) {
        this.zone = zone;
        this.days = days;
        this.groupBy = groupBy;
    }

    void add(HistoryEntry entry) {
        LocalDate day = LocalDate.ofInstant(entry.at(), zone);
        LocalDate start = days <= 14 ? day : days <= 100 ? day.with(DayOfWeek.MONDAY) : day.withDayOfMonth(1);
        series.computeIfAbsent(start, first -> new Flows()).add(entry);
        total.add(entry);
        if (groupBy != null) {
            groups.computeIfAbsent(key(groupBy, entry, day), first -> new Flows())
                    .add(entry);
        }
    }

    /** An entry with no other party or no memo goes under its type. */
    private static GroupKey key(String groupBy, HistoryEntry entry, LocalDate day) {
        String party = requireNonNullElse(entry.counterparty(), entry.type());
        return switch (groupBy) {
            case "payee" -> new GroupKey(requireNonNullElse(entry.counterpartyName(), party), entry.counterparty());
            case "month" -> new GroupKey(YearMonth.from(day).toString(), null);
            case "memo" -> new GroupKey(requireNonNullElse(entry.memo(), entry.type()), null);
            default -> new GroupKey(entry.type(), null);
        };
    }

    ObjectNode json() {
        ObjectNode result = total.json()
                .put("net", PlatformAmounts.tidy(total.in.subtract(total.out)))
                .put("largest", total.count == 0 ? null : total.largest);
        ArrayNode points = result.putArray("series");
        series.entrySet().stream()
                .skip(Math.max(0, series.size() - MAX_POINTS))
                .forEach(point -> points.add(
                        point.getValue().inAndOut().put("start", point.getKey().toString())));
        if (groupBy != null) {
            ArrayNode rows =
                    result.put("moreGroups", groups.size() > MAX_GROUPS).putArray("groups");
            groups.entrySet().stream()
                    .sorted(Map.Entry.comparingByValue(Comparator.comparing((Flows flows) -> flows.in.add(flows.out))
                            .reversed()))
                    .limit(MAX_GROUPS)
                    .forEach(group -> rows.add(
                            group.getValue().json().put("name", group.getKey().name())));
        }
        return result;
    }
}
