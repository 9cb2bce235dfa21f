package countersign.testing;

import static countersign.testing.FakeNeobank.error;
import static countersign.testing.NeobankCustomer.find;
import static countersign.testing.NeobankCustomer.withId;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.infra.crypto.Randomness;
import countersign.infra.json.Json;
import countersign.testing.FakeApi.Answer;
import countersign.testing.FakeApi.Call;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.apache.commons.validator.routines.checkdigit.IBANCheckDigit;

/** One request to {@link FakeNeobank}'s API. A malformed one throws {@link IllegalArgumentException}. */
record NeobankRoutes(FakeNeobank bank, NeobankCustomer customer, Call call, Clock clock) {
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
            case "POST quotes" -> payments().quote(body("source_account_id", "amount", "destination"));
            case "POST payments" ->
                payments()
                        .pay(
                                body("quote_id", "remittance_information?"),
                                call.http().getHeader("idempotency-key"));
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
            case "POST standing-orders/validate" ->
                new Answer(200, Map.of("first_payment", payments().isFirst(standingOrder())));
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

    static String oneOf(JsonNode value, String choices) {
        require(value.asText().matches(choices), choices);
        return value.asText();
    }

    private static Answer list(List<ObjectNode> rows) {
        return new Answer(200, Map.of("data", rows));
    }

    static Answer add(List<ObjectNode> rows, ObjectNode row) {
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

    static Instant time(JsonNode row, String field) {
        return Instant.parse(row.path(field).asText());
    }

    static String iban(JsonNode holder) {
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

    private NeobankPayments payments() {
        return new NeobankPayments(bank, customer, clock);
    }

    private ObjectNode standingOrder() {
        return payments()
                .standingOrder(body(
                        "source_account_id",
                        "amount",
                        "destination",
                        "frequency",
                        "first_date",
                        "remittance_information?"));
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
