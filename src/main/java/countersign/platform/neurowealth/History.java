package countersign.platform.neurowealth;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.infra.json.Json;
import countersign.platform.HistoryEntry;
import countersign.platform.HistoryPages;
import io.vertx.core.Future;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A customer's transactions on NeuroWealth, which gives them 50 at a time and has no filters. */
record History(NeuroWealthApi api) implements HistoryPages.History {
    static final int PAGE = 50;
    private static final int PAGES_AT_ONCE = 8;
    private static final Pattern HASH = Pattern.compile("[0-9a-fA-F]{64}");

    record Page(long total, List<HistoryEntry> entries) {}

    Future<Page> page(int number, int limit) {
        return api.get("/transactions/" + api.user() + "?page=" + number + "&limit=" + limit)
                .map(body -> new Page(
                        body.required("total").asLong(),
                        body.required("transactions")
                                .valueStream()
                                .map(this::entry)
                                .toList()));
    }

    Future<JsonNode> transactions() {
        JsonNode args = api.args();
        String id = args.path("transactionId").asText();
        if (HASH.matcher(id).matches()) {
            return api.get("/transactions/detail/" + id.toLowerCase(Locale.ROOT))
                    .map(body -> HistoryPages.page(List.of(entry(body.required("transaction"))), 1, 1, 1));
        }
        if (!Json.copy(args).remove(List.of("page", "limit")).isEmpty()) {
            return new HistoryPages(api.request(), api.clock(), this).transactions();
        }
        int number = args.path("page").asInt(1);
        int limit = args.path("limit").asInt(HistoryPages.PAGE);
        return page(number, limit).map(page -> HistoryPages.page(page.entries(), page.total(), number, limit));
    }

    @Override
    public Future<?> scan(@Nullable Instant start, @Nullable Instant end, Consumer<HistoryEntry> each) {
        return page(1, PAGE).compose(first -> scanOn(List.of(first), 1, first.total(), start, each));
    }

    // Asks for as many pages as it has read, so that a short period costs few requests and a long one few round trips.
    private Future<Void> scanOn(
            List<Page> pages, int read, long total, @Nullable Instant start, Consumer<HistoryEntry> each) {
        if (pages.stream().anyMatch(page -> page.total() != total)) {
            return failedFuture("the history moved while it was being read"); // Rows would be skipped or counted twice.
        }
        List<HistoryEntry> entries =
                pages.stream().flatMap(page -> page.entries().stream()).toList();
        entries.forEach(each);
        long left = (total + PAGE - 1) / PAGE - read;
        if (left <= 0
                || entries.isEmpty()
                || (start != null && entries.get(entries.size() - 1).at().isBefore(start))) {
            return succeededFuture();
        }
        int next = (int) Math.min(left, Math.min(read, PAGES_AT_ONCE));
        return Future.all(IntStream.rangeClosed(read + 1, read + next)
                        .mapToObj(number -> page(number, PAGE))
                        .toList())
                .compose(all -> scanOn(all.list(), read + next, total, start, each));
    }

    private HistoryEntry entry(JsonNode row) {
        String type = row.required("type").asText();
        return new HistoryEntry(
                row.required("id").asText(),
                type.equals("YIELD_CLAIM")
                        ? "yield"
                        : type.toLowerCase(Locale.ROOT).replace('_', ' '),
                switch (type) {
                    case "DEPOSIT", "YIELD_CLAIM", "REFERRAL_REWARD" -> HistoryEntry.IN;
                    case "WITHDRAWAL" -> HistoryEntry.OUT;
                    default -> HistoryEntry.INTERNAL;
                },
                NeuroWealthApi.figure(row, "amount"),
                row.required("assetSymbol").asText(),
                null,
                switch (row.required("status").asText()) {
                    case "CONFIRMED" -> HistoryEntry.COMPLETED;
                    case "CANCELLED" -> HistoryEntry.FAILED;
                    case "FAILED" -> mayStillRun(row) ? HistoryEntry.PENDING : HistoryEntry.FAILED;
                    default -> HistoryEntry.PENDING;
                },
                NeuroWealthApi.time(row, "createdAt"));
    }

    /**
     * It writes FAILED with no hash after any error, even when it only grew tired of waiting for the chain. If the
     * transaction then runs, its listener adds a second row and leaves this one as it is.
     */
    private boolean mayStillRun(JsonNode row) {
        return !row.hasNonNull("txHash") && api.withinChainWindow(NeuroWealthApi.time(row, "createdAt"));
    }
}
