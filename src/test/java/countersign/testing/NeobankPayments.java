package countersign.testing;

import static countersign.testing.FakeNeobank.error;
import static countersign.testing.NeobankCustomer.find;
import static countersign.testing.NeobankCustomer.money;
import static countersign.testing.NeobankCustomer.withId;
import static countersign.testing.NeobankRoutes.add;
import static countersign.testing.NeobankRoutes.iban;
import static countersign.testing.NeobankRoutes.oneOf;
import static countersign.testing.NeobankRoutes.require;
import static countersign.testing.NeobankRoutes.time;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.infra.json.Json;
import countersign.testing.FakeApi.Answer;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Clock;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Map;

/** {@link FakeNeobank}'s rules for quotes, payments and standing orders. */
record NeobankPayments(FakeNeobank bank, NeobankCustomer customer, Clock clock) {
    /** In minor units, for a payment to another bank in anything but euros. */
    private static final long FOREIGN_FEE = 150;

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

    boolean isFirst(JsonNode instruction) {
        JsonNode iban = instruction.at("/destination/iban");
        return !iban.isMissingNode()
                && customer.transactions.stream()
                        .noneMatch(row -> row.at("/counterparty/iban").equals(iban));
    }

    Answer quote(JsonNode body) {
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

    Answer pay(JsonNode body, String key) {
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
                        .put("idempotency_key", key)
                        .put("scheme", internal ? "INTERNAL" : "SEPA")
                        .put("status", row.path("status").asText())
                        .put(
                                "estimated_arrival",
                                clock.instant()
                                        .plus(Duration.ofDays(1))
                                        .atOffset(ZoneOffset.ofHours(1))
                                        .toString()));
    }

    ObjectNode standingOrder(JsonNode body) {
        ObjectNode order = instruction(body);
        oneOf(order.get("frequency"), "ONCE|WEEK|FORTNIGHT|MONTH");
        if (!LocalDate.parse(order.get("first_date").asText())
                .isAfter(LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC))) {
            throw error(422, "INVALID_DATE");
        }
        return order.put("next_date", order.get("first_date").asText()).setAll(withId("standing_order_id"));
    }
}
