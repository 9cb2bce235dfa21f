package countersign.platform.walletengine;

import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.Caller;
import countersign.identity.Claims;
import countersign.infra.http.Upstream;
import countersign.infra.json.Json;
import countersign.platform.HistoryEntry;
import countersign.platform.HistoryPages;
import countersign.platform.PlatformAmounts;
import countersign.platform.Refusal;
import io.vertx.core.Future;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.client.HttpRequest;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One customer's wallet on the Wallet-Automation-Engine: its calls, its errors and its paging. */
final class Wallet {
    private static final int PAGE = 5000;
    /** Local times repeat when the clocks go back, so the bounds that we send are this much too wide. */
    private static final Duration CLOCK_CHANGE = Duration.ofHours(1);

    private static final DateTimeFormatter TIME = DateTimeFormatter.ISO_LOCAL_DATE_TIME;
    private static final Map<Integer, String> REFUSALS = Map.of(
            50003, "not_permitted",
            50005, "invalid_amount",
            50006, "insufficient_funds",
            50007, "same_account",
            50009, "unknown_recipient",
            50012, "insufficient_funds",
            60000, "not_permitted");

    record Balance(BigDecimal amount, String currency) {}

    private final Upstream http;
    private final ZoneId zone;
    private final String token;
    private final int id;

    Wallet(Upstream http, WalletEngine.Config config, Caller caller) {
        this.http = http;
        zone = config.zone();
        token = caller.token();
        id = number(Claims.of(caller).path(config.walletClaim()).asText())
                .orElseThrow(() -> new Refusal("not_permitted"));
    }

    /** A wallet's id, which is a positive 32-bit integer. */
    static Optional<Integer> number(String text) {
        return Optional.of(text)
                .filter(digits -> digits.matches("[0-9]{1,10}"))
                .map(Long::parseLong)
                .filter(value -> value > 0 && value <= Integer.MAX_VALUE)
                .map(Long::intValue);
    }

    int id() {
        return id;
    }

    Future<Balance> balance() {
        return http.send(request(HttpMethod.GET, id + "/balance"))
                .map(Wallet::body)
                .map(body -> new Balance(
                        PlatformAmounts.tidy(PlatformAmounts.of(body, "balance")),
                        body.required("currency").asText()));
    }

    Future<JsonNode> post(String operation, JsonNode body) {
        return http.sendJson(request(HttpMethod.POST, operation), Json.buffer(body))
                .map(Wallet::body);
    }

    Future<List<HistoryEntry>> latest(int limit, String currency) {
        return rows(limit, null, null)
                .map(rows -> rows.valueStream().map(row -> entry(row, currency)).toList());
    }

    HistoryPages.History history(String currency) {
        return (start, end, each) -> pageBack(
                PAGE,
                start == null ? null : local(start.minus(CLOCK_CHANGE)),
                end == null ? null : local(end.plus(CLOCK_CHANGE)),
                Set.of(),
                row -> each.accept(entry(row, currency)));
    }

    /** There is no offset. Each page ends at the last one's oldest time, so it repeats the rows of that instant. */
    private Future<Void> pageBack(
            int limit, @Nullable String from, @Nullable String to, Set<Integer> seen, Consumer<JsonNode> each) {
        return rows(limit, from, to).compose(rows -> {
            Set<Integer> ids = new HashSet<>();
            for (JsonNode row : rows) {
                int transaction = row.required("transactionId").asInt();
                ids.add(transaction);
                if (!seen.contains(transaction)) {
                    each.accept(row);
                }
            }
            if (rows.size() < limit) {
                return succeededFuture();
            }
            String oldest = rows.get(rows.size() - 1).required("createdAt").asText();
            if (oldest.equals(to)) {
                // One instant fills the page, so only a longer page gets past it. The response's size bounds this.
                ids.addAll(seen);
                return pageBack(limit * 2, from, oldest, ids, each);
            }
            return pageBack(PAGE, from, oldest, ids, each);
        });
    }

    private Future<JsonNode> rows(int limit, @Nullable String from, @Nullable String to) {
        HttpRequest<Buffer> get =
                request(HttpMethod.GET, id + "/transactions").addQueryParam("limit", Integer.toString(limit));
        if (from != null) {
            get.addQueryParam("from", from);
        }
        if (to != null) {
            get.addQueryParam("to", to);
        }
        return http.send(get).map(Wallet::body).map(rows -> {
            if (!rows.isArray()) {
                throw new IllegalStateException("the engine's history is not a list");
            }
            return rows;
        });
    }

    private HistoryEntry entry(JsonNode row, String currency) {
        int counterparty = row.path("counterpartyWalletId").asInt();
        return new HistoryEntry(
                row.required("transactionId").asText(),
                switch (row.required("type").asInt()) {
                    case 1 -> HistoryEntry.DEPOSIT;
                    case 2 -> HistoryEntry.WITHDRAWAL;
                    case 3 -> HistoryEntry.TRANSFER;
                    default -> "other";
                },
                row.required("direction").asText().equals("In") ? HistoryEntry.IN : HistoryEntry.OUT,
                PlatformAmounts.tidy(PlatformAmounts.of(row, "amount")),
                currency,
                counterparty == 0 ? null : Integer.toString(counterparty),
                HistoryEntry.COMPLETED,
                LocalDateTime.parse(row.required("createdAt").asText())
                        .atZone(zone)
                        .toInstant());
    }

    private String local(Instant instant) {
        return TIME.format(LocalDateTime.ofInstant(instant, zone).truncatedTo(ChronoUnit.SECONDS));
    }

    private HttpRequest<Buffer> request(HttpMethod method, String path) {
        return http.request(method, "/api/wallet/" + path).bearerTokenAuthentication(token);
    }

    /** Only the engine's own refusals are definite. Its code 99999 is any database error, and can follow a commit. */
    private static JsonNode body(Upstream.Response response) {
        if (response.status() == 200) {
            return response.json();
        }
        if (response.status() == 401) {
            throw new Refusal(Refusal.SIGNED_OUT);
        }
        if (response.status() != 400) {
            throw new IllegalStateException("the engine answered " + response.status());
        }
        JsonNode error = response.json();
        int code = error.path("errorCode").asInt();
        if ((code >= 50000 && code <= 60000) || (!error.has("errorCode") && error.has("errors"))) {
            throw new Refusal(REFUSALS.getOrDefault(code, "rejected"));
        }
        throw new IllegalStateException("the engine answered 400 with code " + code);
    }
}
