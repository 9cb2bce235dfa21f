package countersign.platform;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.tools.DateRange;
import countersign.core.tools.PayeeFilter;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import io.vertx.core.Future;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code transactions} and {@code analyze_finances} for a platform that can only page through its history. */
public final class HistoryPages {
    public static final int PAGE = 10;
    public static final Set<String> ANALYSIS_ARGUMENTS =
            Set.of("period", "days", "from", "to", "type", "direction", "groupBy");
    public static final Set<String> LIST_ARGUMENTS = Set.of(
            "period",
            "days",
            "from",
            "to",
            "transactionId",
            "type",
            "direction",
            "minAmount",
            "maxAmount",
            "page",
            "limit");

    /** Hands over each entry once, newest first. It may also hand over entries from outside the bounds. */
    public interface History {
        Future<?> scan(@Nullable Instant start, @Nullable Instant end, Consumer<HistoryEntry> each);
    }

    private final JsonNode args;
    private final ZoneId zone;
    private final LocalDate today;
    private final DateRange period;
    private final History history;

    public HistoryPages(Platform.Request request, Clock clock, History history) {
        this(request.call().args(), request.zone(), clock.instant(), history);
    }

    public HistoryPages(JsonNode args, ZoneId zone, Instant now, History history) {
        this.history = history;
        this.args = args;
        this.zone = zone;
        today = LocalDate.ofInstant(now, zone);
        period = DateRange.of(args, today);
    }

    /** For a platform whose history names the other wallet. */
    public static Set<String> withPayee(Set<String> arguments) {
        return Stream.concat(arguments.stream(), Stream.of("payee")).collect(Collectors.toUnmodifiableSet());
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
        String direction = Json.text(args, "direction");
        PayeeFilter payee =
                args.has("payee") ? new PayeeFilter(args.get("payee").asText()) : null;
        String text = args.path("text").asText().strip().toLowerCase(Locale.ROOT);
        BigDecimal min = Json.decimal(args, "minAmount");
        BigDecimal max = Json.decimal(args, "maxAmount");
        return entry -> (id == null || id.equalsIgnoreCase(entry.id()))
                && (type == null || type.equals(entry.type()))
                && (direction == null || direction.equals(entry.direction()))
                && (payee == null || payee.fits(entry.counterparty(), entry.counterpartyName()))
                && requireNonNullElse(entry.memo(), "").toLowerCase(Locale.ROOT).contains(text)
                && (min == null || entry.amount().compareTo(min) >= 0)
                && (max == null || entry.amount().compareTo(max) <= 0);
    }

    /** Counts what really entered or left the account in one asset. */
    public Future<JsonNode> analysis(String asset) {
        long days = period.from() == null
                ? Long.MAX_VALUE
                : ChronoUnit.DAYS.between(period.from(), requireNonNullElse(period.to(), today)) + 1;
        HistoryTotals totals = new HistoryTotals(zone, days, Json.text(args, "groupBy"));
        Predicate<HistoryEntry> wanted = filter();
        return scan(entry -> {
                    if (entry.status().equals(HistoryEntry.COMPLETED)
                            && !entry.direction().equals(HistoryEntry.INTERNAL)
                            && entry.asset().equals(asset)
                            && wanted.test(entry)) {
                        totals.add(entry);
                    }
                })
                .map(scanned -> period.describe(totals.json().put(Tool.ASSET, asset)));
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
