package countersign.testing;

import static countersign.testing.FakeNeobank.error;
import static countersign.testing.NeobankCustomer.find;
import static countersign.testing.NeobankCustomer.money;
import static countersign.testing.NeobankCustomer.withId;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.infra.crypto.Randomness;
import countersign.infra.json.Json;
import countersign.testing.FakeApi.Answer;
import countersign.testing.FakeApi.Call;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.apache.commons.validator.routines.checkdigit.IBANCheckDigit;

/** One request to {@link FakeNeobank}'s API. A malformed one throws {@link IllegalArgumentException}. */
record NeobankRoutes(FakeNeobank bank, NeobankCustomer customer, Call call, Clock clock) {
    /** In minor units, for a payment to another bank in anything but euros. */
    private static final long FOREIGN_FEE = 150;

    Answer answer() {
        String id = call.http().path().replaceFirst("^/v2/[^/]+/?([^/]*).*", "$1");
        String route = call.http().method() + " "
                + call.http()
                        .path()
                        .replaceFirst("^/v2/([^/]+)/(?!validate)[^/]+", "/v2/$1/ID")
                        .substring(4);
        return switch (route) {
            case "GET accounts" -> list(customer.accounts);
            case "GET transactions" -> transactions();
            case "GET transactions/ID" -> new Answer(200, find(customer.transactions, "transaction_id", id));
            case "POST payee-checks" -> checkPayee(body("iban", "name"));
            case "POST quotes" -> quote(body("source_account_id", "amount", "destination"));
            case "POST payments" -> pay(body("quote_id", "remittance_information?"));
            case "GET payments/ID" ->
                bank.statusIsDown
                        ? error(404, "NOT_FOUND")
                        : new Answer(200, find(customer.payments, "payment_id", id));
            case "GET beneficiaries" -> beneficiaries();
            case "GET beneficiaries/ID" -> new Answer(200, find(customer.beneficiaries, "beneficiary_id", id));
            case "POST beneficiaries" -> save(body("nickname", "iban", "account_name?"));
            case "DELETE beneficiaries/ID" -> remove(customer.beneficiaries, "beneficiary_id", id);
            case "GET standing-orders" -> list(customer.standingOrders);
            case "GET standing-orders/ID" -> new Answer(200, find(customer.standingOrders, "standing_order_id", id));
            case "POST standing-orders/validate" -> new Answer(200, Map.of("first_payment", isFirst(standingOrder())));
            case "POST standing-orders" -> add(customer.standingOrders, standingOrder());
            case "DELETE standing-orders/ID" -> remove(customer.standingOrders, "standing_order_id", id);
            case "GET cards" -> list(customer.cards);
            case "GET cards/ID" -> new Answer(200, find(customer.cards, "card_id", id));
            case "PATCH cards/ID" ->
                new Answer(
                        200,
                        find(customer.cards, "card_id", id)
                                .put("state", oneOf(body("state").get("state"), "ACTIVE|BLOCKED")));
            case "GET disputes" -> list(customer.disputes);
            case "GET disputes/ID" -> new Answer(200, find(customer.disputes, "dispute_id", id));
            case "POST disputes" -> dispute(body("transaction_id", "explanation?"));
            case "POST disputes/ID/withdraw" ->
                new Answer(200, find(customer.disputes, "dispute_id", id).put("state", "WITHDRAWN"));
            default -> throw new IllegalArgumentException("no such route");
        };
    }

    static void require(boolean holds, String what) {
        if (!holds) {
            throw new IllegalArgumentException("needs " + what);
        }
    }

    /** A name that ends in a question mark may be left out. */
    private JsonNode body(String... fields) {
        require("application/json".equals(call.http().getHeader("content-type")), "a JSON body");
        JsonNode body = Json.parse(call.text());
        List<String> known = List.of(fields);
        known.forEach(name -> require(name.endsWith("?") || body.hasNonNull(name), name));
        body.fieldNames()
                .forEachRemaining(name -> require(known.contains(name) || known.contains(name + "?"), "no " + name));
        return body;
    }

    private static String oneOf(JsonNode value, String choices) {
        require(value.asText().matches(choices), choices);
        return value.asText();
    }

    private static Answer list(List<ObjectNode> rows) {
        return new Answer(200, Map.of("data", rows));
    }

    private static Answer add(List<ObjectNode> rows, ObjectNode row) {
        rows.add(row);
        return new Answer(201, row);
    }

    private static Answer remove(List<ObjectNode> rows, String field, String id) {
        rows.remove(find(rows, field, id));
        return new Answer(204, "");
    }

    private Predicate<JsonNode> filter(String parameter, BiPredicate<JsonNode, String> fits) {
        String value = call.http().getParam(parameter);
        return row -> value == null || fits.test(row, value);
    }

    private Answer transactions() {
        require(
                Set.of("account_id", "counterparty", "since", "before", "limit", "cursor")
                        .containsAll(call.http().params().names()),
                "known filters");
        return page(
                customer.transactions,
                filter(
                                "account_id",
                                (row, id) -> row.path("account_id").asText().equals(id))
                        .and(filter("counterparty", (row, who) -> names(row.path("counterparty"), "name", who)))
                        .and(filter(
                                "since", (row, time) -> !time(row, "booked_at").isBefore(Instant.parse(time))))
                        .and(filter(
                                "before", (row, time) -> time(row, "booked_at").isBefore(Instant.parse(time)))),
                Integer.parseInt(call.http().getParam("limit", "20")));
    }

    private Answer beneficiaries() {
        return page(customer.beneficiaries, filter("search", (row, who) -> names(row, "nickname", who)), 3);
    }

    /** By its IBAN, or by whole words of its name with their accents. */
    private static boolean names(JsonNode party, String field, String who) {
        return party.path("iban").asText().equals(who)
                || (" " + party.path(field).asText() + " ")
                        .toLowerCase(Locale.ROOT)
                        .contains(" " + who.toLowerCase(Locale.ROOT) + " ");
    }

    private Answer page(List<ObjectNode> rows, Predicate<JsonNode> wanted, int limit) {
        String cursor = call.http().getParam("cursor");
        require(limit >= 1 && limit <= 100, "a limit from 1 to 100");
        require(cursor == null || customer.cursors.containsKey(cursor), "a cursor that was given out");
        List<ObjectNode> rest = rows.stream()
                .skip(cursor == null ? 0 : rows.indexOf(customer.cursors.get(cursor)) + 1)
                .filter(wanted)
                .toList();
        String next = rest.size() > limit ? Randomness.hex(6) + "+/=" : null;
        if (next != null) {
            customer.cursors.put(next, rest.get(limit - 1));
        }
        return new Answer(
                200,
                Json.object()
                        .put("next_cursor", next)
                        .set("data", Json.tree(rest.stream().limit(limit).toList())));
    }

    private static Instant time(JsonNode row, String field) {
        return Instant.parse(row.path(field).asText());
    }

    private static String iban(JsonNode holder) {
        String iban = holder.path("iban").asText();
        if (!iban.matches("[A-Z]{2}[0-9A-Z]+") || !IBANCheckDigit.IBAN_CHECK_DIGIT.isValid(iban)) {
            throw error(422, "INVALID_IBAN");
        }
        if (iban.startsWith("BR")) {
            throw error(422, "COUNTRY_NOT_SERVED");
        }
        return iban;
    }

    private Answer checkPayee(JsonNode body) {
        String holder = NeobankCustomer.HOLDERS.get(iban(body));
        String given = body.get("name").asText();
        if (holder == null || holder.equalsIgnoreCase(given)) {
            return new Answer(200, Map.of("result", holder == null ? "NOT_POSSIBLE" : "MATCH"));
        }
        return new Answer(
                200,
                given.endsWith(holder.substring(holder.indexOf(' ')))
                        ? Map.of("result", "CLOSE_MATCH", "account_name", holder)
                        : Map.of("result", "NO_MATCH"));
    }

    private Answer save(JsonNode body) {
        String nickname = body.get("nickname").asText();
        if (customer.beneficiaries.stream()
                .anyMatch(saved -> saved.path("nickname").asText().equalsIgnoreCase(nickname))) {
            throw error(409, "DUPLICATE_NICKNAME");
        }
        return new Answer(201, customer.save(nickname, iban(body), Json.text(body, "account_name")));
    }

    private ObjectNode account(JsonNode id) {
        return find(customer.accounts, "account_id", id.asText());
    }

    /** Checks what a quote and a standing order have in common, and names the destination. */
    private ObjectNode instruction(JsonNode body) {
        JsonNode currency = account(body.get("source_account_id")).at("/balance/currency");
        require(body.at("/amount/value").isIntegralNumber(), "a whole number of minor units");
        require(body.get("destination").size() == 1, "an iban or an account_id");
        if (!currency.equals(body.at("/amount/currency"))) {
            throw error(422, "CURRENCY_MISMATCH", Json.object().set("account_currency", currency));
        }
        if (body.at("/amount/value").asLong() <= 0) {
            throw error(422, "INVALID_AMOUNT");
        }
        if (body.get("source_account_id").equals(body.at("/destination/account_id"))) {
            throw error(422, "SAME_ACCOUNT");
        }
        ObjectNode instruction = body.deepCopy();
        ObjectNode destination = instruction.withObjectProperty("destination");
        destination.put(
                "name",
                destination.has("iban")
                        ? NeobankCustomer.HOLDERS.get(iban(destination))
                        : account(destination.path("account_id"))
                                .path("nickname")
                                .asText());
        return instruction;
    }

    private boolean isFirst(JsonNode instruction) {
        JsonNode iban = instruction.at("/destination/iban");
        return !iban.isMissingNode()
                && customer.transactions.stream()
                        .noneMatch(row -> row.at("/counterparty/iban").equals(iban));
    }

    private Answer quote(JsonNode body) {
        ObjectNode quote = instruction(body).setAll(withId("quote_id"));
        String currency = quote.at("/amount/currency").asText();
        long value = quote.at("/amount/value").asLong();
        boolean internal = quote.get("destination").has("account_id");
        quote.set("fee", money(internal || currency.equals("EUR") ? 0 : FOREIGN_FEE, currency));
        quote.set("available_after", money(left(quote), currency));
        String target = internal
                ? account(quote.at("/destination/account_id"))
                        .at("/balance/currency")
                        .asText()
                : currency;
        if (!target.equals(currency)) {
            BigDecimal rate = perEuro(target)
                    .divide(perEuro(currency), 6, RoundingMode.DOWN)
                    .stripTrailingZeros();
            long arrives = BigDecimal.valueOf(value, decimals(currency))
                    .multiply(rate)
                    .movePointRight(decimals(target))
                    .longValue();
            quote.putObject("exchange").put("rate", rate.toPlainString()).set("target", money(arrives, target));
        }
        return add(
                customer.quotes,
                quote.put("first_payment", isFirst(quote))
                        .put("expires_at", clock.instant().plus(bank.quoteLife).toString()));
    }

    private BigDecimal perEuro(String currency) {
        return Map.of("EUR", BigDecimal.ONE, "USD", new BigDecimal("1.1"), "JPY", bank.yenRate)
                .get(currency);
    }

    private static int decimals(String currency) {
        return currency.equals("JPY") ? 0 : 2;
    }

    /** What the account would hold after the quoted payment. */
    private long left(JsonNode quote) {
        JsonNode available = account(quote.get("source_account_id")).get("available");
        long most = available.path("value").asLong() - quote.at("/fee/value").asLong();
        long left = most - quote.at("/amount/value").asLong();
        if (left < 0) {
            throw error(
                    422,
                    "INSUFFICIENT_FUNDS",
                    Json.object()
                            .setAll(Map.of(
                                    "available",
                                    available,
                                    "fee",
                                    quote.get("fee"),
                                    "maximum",
                                    money(most, available.path("currency").asText()))));
        }
        return left;
    }

    private Answer pay(JsonNode body) {
        ObjectNode quote =
                find(customer.quotes, "quote_id", body.get("quote_id").asText());
        if (quote.has("used") || !time(quote, "expires_at").isAfter(clock.instant())) {
            throw error(409, quote.has("used") ? "QUOTE_USED" : "QUOTE_EXPIRED");
        }
        left(quote);
        quote.put("used", true);
        long value = quote.at("/amount/value").asLong();
        long fee = quote.at("/fee/value").asLong();
        boolean internal = quote.get("destination").has("account_id");
        customer.credit(quote.get("source_account_id"), -value - fee);
        if (internal) {
            customer.credit(
                    quote.at("/destination/account_id"),
                    quote.at("/exchange/target/value").asLong(value));
        }
        ObjectNode row = customer.book(
                        account(quote.get("source_account_id")), internal ? "INTERNAL" : "TRANSFER", -value, fee)
                .put("status", internal ? "ACCC" : "ACSP")
                .put("remittance_information", Json.text(body, "remittance_information"))
                .set("counterparty", quote.get("destination"));
        return add(
                customer.payments,
                Json.copy(body)
                        .put("payment_id", row.path("transaction_id").asText())
                        .put("idempotency_key", call.http().getHeader("idempotency-key"))
                        .put("scheme", internal ? "INTERNAL" : "SEPA")
                        .put("status", row.path("status").asText())
                        .put(
                                "estimated_arrival",
                                clock.instant()
                                        .plus(Duration.ofDays(1))
                                        .atOffset(ZoneOffset.ofHours(1))
                                        .toString()));
    }

    private ObjectNode standingOrder() {
        ObjectNode order = instruction(body(
                "source_account_id", "amount", "destination", "frequency", "first_date", "remittance_information?"));
        oneOf(order.get("frequency"), "ONCE|WEEK|FORTNIGHT|MONTH");
        if (!LocalDate.parse(order.get("first_date").asText())
                .isAfter(LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC))) {
            throw error(422, "INVALID_DATE");
        }
        return order.put("next_date", order.get("first_date").asText()).setAll(withId("standing_order_id"));
    }

    private Answer dispute(JsonNode body) {
        ObjectNode row = find(
                customer.transactions,
                "transaction_id",
                body.get("transaction_id").asText());
        if (row.has("dispute_id")) {
            throw error(409, "ALREADY_DISPUTED");
        }
        ObjectNode dispute = withId("dispute_id")
                .put("state", "INVESTIGATING")
                .put("explanation", Json.text(body, "explanation"))
                .put("created_at", clock.instant().toString());
        row.set("dispute_id", dispute.get("dispute_id"));
        return add(customer.disputes, dispute.set("transaction", row));
    }
}
