package countersign.platform;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.tools.DateRange;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import io.vertx.core.Future;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** {@code transactions} and {@code analyze_finances} for a platform that can only page through its history. */
public final class HistoryPages {
    public static final int PAGE = 10;
    public static final Set<String> PERIOD_ARGUMENTS = Set.of("period", "days", "from", "to");
    public static final Set<String> LIST_ARGUMENTS =
            Set.of("period", "days", "from", "to", "transactionId", "type", "minAmount", "maxAmount", "page", "limit");
    private static final int MAX_POINTS = 24;

    /** Hands over each entry once, newest first. It may also hand over entries from outside the bounds. */
    public interface History {
        Future<?> scan(@Nullable Instant start, @Nullable Instant end, Consumer<HistoryEntry> each);
    }

    /** A running sum, so that a long history is never held in memory. */
    private static final class Flows {
        private BigDecimal in = PlatformAmounts.NONE;
        private BigDecimal out = PlatformAmounts.NONE;
        private BigDecimal largest = PlatformAmounts.NONE;
        private int count;

        void add(HistoryEntry entry) {
            if (entry.direction().equals(HistoryEntry.IN)) {
                in = in.add(entry.amount());
            } else {
                out = out.add(entry.amount());
            }
            largest = largest.max(entry.amount());
            count++;
        }

        ObjectNode json() {
            return Json.object().put("in", PlatformAmounts.tidy(in)).put("out", PlatformAmounts.tidy(out));
        }
    }

    private final JsonNode args;
    private final ZoneId zone;
    private final LocalDate today;
    private final DateRange period;
    private final History history;

    public HistoryPages(Platform.Request request, Clock clock, History history) {
        this.history = history;
        args = request.call().args();
        zone = request.zone();
        today = LocalDate.ofInstant(clock.instant(), zone);
        period = DateRange.of(args, today);
    }

    public Future<JsonNode> transactions() {
        int page = args.path("page").asInt(1);
        int limit = args.path("limit").asInt(PAGE);
        Predicate<HistoryEntry> wanted = filter();
        List<HistoryEntry> shown = new ArrayList<>();
        AtomicInteger count = new AtomicInteger();
        return scan(entry -> {
                    if (wanted.test(entry) && count.getAndIncrement() / limit == page - 1) {
                        shown.add(entry);
                    }
                })
                .map(scanned -> period.describe(page(shown, count.get(), page, limit)));
    }

    public static ObjectNode page(List<HistoryEntry> shown, long count, int page, int limit) {
        return Json.object()
                .put("count", count)
                .put("page", page)
                .put("more", count > (long) page * limit)
                .set(
                        "transactions",
                        Json.array()
                                .addAll(shown.stream().map(HistoryEntry::json).toList()));
    }

    private Predicate<HistoryEntry> filter() {
        String id = Json.text(args, "transactionId");
        String type = Json.text(args, "type");
        BigDecimal min = Json.decimal(args, "minAmount");
        BigDecimal max = Json.decimal(args, "maxAmount");
        return entry -> (id == null || id.equalsIgnoreCase(entry.id()))
                && (type == null || type.equals(entry.type()))
                && (min == null || entry.amount().compareTo(min) >= 0)
                && (max == null || entry.amount().compareTo(max) <= 0);
    }

    /** Counts what really entered or left the account in one asset. */
    public Future<JsonNode> analysis(String asset) {
        long days = period.from() == null
                ? Long.MAX_VALUE
                : ChronoUnit.DAYS.between(period.from(), requireNonNullElse(period.to(), today)) + 1;
        Flows total = new Flows();
        TreeMap<LocalDate, Flows> series = new TreeMap<>();
        return scan(entry -> {
                    if (entry.status().equals(HistoryEntry.COMPLETED)
                            && !entry.direction().equals(HistoryEntry.INTERNAL)
                            && entry.asset().equals(asset)) {
                        LocalDate day = LocalDate.ofInstant(entry.at(), zone);
                        LocalDate start =
                                days <= 14 ? day : days <= 100 ? day.with(DayOfWeek.MONDAY) : day.withDayOfMonth(1);
                        series.computeIfAbsent(start, first -> new Flows()).add(entry);
                        total.add(entry);
                    }
                })
                .map(scanned -> {
                    ObjectNode result = total.json()
                            .put("net", PlatformAmounts.tidy(total.in.subtract(total.out)))
                            .put("count", total.count)
                            .put("largest", total.count == 0 ? null : total.largest)
                            .put(Tool.ASSET, asset);
                    ArrayNode points = result.putArray("series");
                    series.entrySet().stream()
                            .skip(Math.max(0, series.size() - MAX_POINTS))
                            .forEach(point -> points.add(point.getValue()
                                    .json()
                                    .put("start", point.getKey().toString())));
                    return period.describe(result);
                });
    }

    private Future<?> scan(Consumer<HistoryEntry> each) {
        Instant start = period.start(zone);
        Instant end = period.end(zone);
        return history.scan(start, end, entry -> {
            if ((start == null || !entry.at().isBefore(start))
                    && (end == null || entry.at().isBefore(end))) {
                each.accept(entry);
            }
        });
    }
}
