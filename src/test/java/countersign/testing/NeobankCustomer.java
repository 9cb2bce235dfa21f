package countersign.testing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.infra.crypto.Randomness;
import countersign.infra.json.Json;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** One customer's records at {@link FakeNeobank}: 1,000.00 EUR in "Everyday", 200.00 USD in "Travel", and 50,000 JPY in "Tokyo". */
public final class NeobankCustomer {
    public static final String MARIA = "ES9121000418450200051332";
    public static final String SAM_COLE = "NL91ABNA0417164300";
    public static final String SAM_REED = "GB82WEST12345698765432";
    public static final String JOSE = "PT50000201231234567890154";
    /** Not a saved payee. */
    public static final String JOHN = "DE89370400440532013000";

    /** Who holds each account, as the other banks know it. */
    static final Map<String, String> HOLDERS = Map.of(
            MARIA, "Maria Lopez", SAM_COLE, "Sam Cole", SAM_REED, "Sam Reed", JOSE, "José Silva", JOHN, "John Smith");

    public final String id;
    public final List<ObjectNode> accounts = new CopyOnWriteArrayList<>();
    public final List<ObjectNode> beneficiaries = new CopyOnWriteArrayList<>();
    public final List<ObjectNode> quotes = new CopyOnWriteArrayList<>();
    public final List<ObjectNode> payments = new CopyOnWriteArrayList<>();
    /** Newest first. */
    public final List<ObjectNode> transactions = new CopyOnWriteArrayList<>();

    public final List<ObjectNode> standingOrders = new CopyOnWriteArrayList<>();
    public final List<ObjectNode> cards = new CopyOnWriteArrayList<>();
    public final List<ObjectNode> disputes = new CopyOnWriteArrayList<>();
    /** What each cursor that was given out stands for: the last item of its page. */
    final Map<String, JsonNode> cursors = new ConcurrentHashMap<>();

    private final Clock clock;

    NeobankCustomer(String id, Clock clock) {
        this.id = id;
        this.clock = clock;
        openAccount("Everyday", "EUR", 100_000);
        openAccount("Travel", "USD", 20_000);
        openAccount("Tokyo", "JPY", 50_000);
        save("Maria", MARIA, HOLDERS.get(MARIA));
        save("Sam Cole", SAM_COLE, HOLDERS.get(SAM_COLE));
        save("Sam Reed", SAM_REED, HOLDERS.get(SAM_REED));
        save("José", JOSE, HOLDERS.get(JOSE));
        issueCard("Everyday", "4242");
    }

    static ObjectNode withId(String field) {
        return Json.object().put(field, field.substring(0, 3) + "_" + Randomness.hex(6));
    }

    static ObjectNode money(long value, String currency) {
        return Json.object().put("value", value).put("currency", currency);
    }

    private void openAccount(String nickname, String currency, long value) {
        ObjectNode account = withId("account_id").put("nickname", nickname).put("default", accounts.isEmpty());
        ObjectNode balance = money(value, currency);
        accounts.add(account.<ObjectNode>set("balance", balance).set("available", balance));
    }

    ObjectNode save(String nickname, String iban, String accountName) {
        ObjectNode saved = withId("beneficiary_id")
                .put("nickname", nickname)
                .put("iban", iban)
                .put("account_name", accountName);
        beneficiaries.add(saved);
        return saved;
    }

    public void issueCard(String nickname, String last4) {
        cards.add(withId("card_id")
                .put("nickname", nickname)
                .put("masked_pan", "535522******" + last4)
                .put("state", "ACTIVE"));
    }

    /** In minor units. */
    public long balance(String nickname) {
        return find(accounts, "nickname", nickname).at("/balance/value").asLong();
    }

    public ObjectNode lastPayment() {
        return payments.get(payments.size() - 1);
    }

    /** Adds a card payment in euros to the history, and leaves the balance as it is. */
    public void spent(String merchant, long cents, Instant at) {
        ObjectNode row = book(accounts.get(0), "CARD", -cents, 0).put("booked_at", at.toString());
        row.putObject("counterparty").put("name", merchant);
    }

    ObjectNode book(JsonNode account, String kind, long value, long fee) {
        String currency = account.at("/balance/currency").asText();
        ObjectNode row = withId("transaction_id")
                .put("account_id", account.path("account_id").asText())
                .put("kind", kind)
                .put("status", "ACCC")
                .put("booked_at", clock.instant().toString());
        row.set("amount", money(value, currency));
        row.set("fee", money(fee, currency));
        transactions.add(0, row);
        return row;
    }

    void credit(JsonNode accountId, long value) {
        ObjectNode balance = find(accounts, "account_id", accountId.asText()).withObjectProperty("balance");
        balance.put("value", balance.path("value").asLong() + value);
    }

    void advance(ObjectNode payment, String status, String reasonCode) {
        ObjectNode row =
                find(transactions, "transaction_id", payment.path("payment_id").asText());
        List.of(payment, row).forEach(each -> each.put("status", status).put("reason_code", reasonCode));
        if (status.equals("RTND") || status.equals("RJCT")) {
            credit(
                    row.get("account_id"),
                    row.at("/fee/value").asLong() - row.at("/amount/value").asLong());
        }
    }

    static ObjectNode find(List<ObjectNode> rows, String field, String value) {
        return rows.stream()
                .filter(row -> row.path(field).asText().equals(value))
                .findFirst()
                .orElseThrow(() -> FakeNeobank.error(404, "NOT_FOUND"));
    }
}
