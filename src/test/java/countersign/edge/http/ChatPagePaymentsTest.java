package countersign.edge.http;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.core.money.Asset;
import countersign.infra.json.Json;
import countersign.testing.Customer;
import countersign.testing.SignedEvents;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Payments that take time, quotes, accounts and the lists that a bank keeps. */
class ChatPagePaymentsTest extends PageInBrowser {
    private static final String PREVIEW = """
            {"type": "preview", "id": "00000000-0000-4000-8000-000000000001", "text": "", "tool": "%s", "waiting": 0,
             "summary": "%s", "warnings": [], "notes": [], "expiresAt": "2099-01-01T00:00:00Z", "preview": %s}""";
    private static final String RECEIPT = """
            {"type": "receipt", "id": "00000000-0000-4000-8000-000000000001", "text": "%s.", "state": "%1$s", "result": {"balanceAfter": "90"}}""";

    private static void pay(String wallet) {
        say("send 10 to wallet " + wallet);
        page.sees(OPEN, "wallet " + wallet);
        page.click(".approve");
        page.sees("[data-state=pending]", "On its way", "wallet " + wallet, "xpected by", "Reference");
    }

    private static String result(String tool, String result) {
        return "[{\"type\": \"result\", \"text\": \"In words.\", \"tool\": \"%s\", \"result\": %s}]"
                .formatted(tool, result);
    }

    @Test
    void aPendingCardEndsByItselfAndStaysSoAfterAReload() {
        enter();
        pay("99");
        looksRight("pending");
        page.driver().navigate().refresh();
        page.sees("[data-state=pending]", "xpected by");
        pay("98");

        rig.clock.advance(Duration.ofSeconds(30));
        for (int load = 0; load < 2; load++) {
            page.sees("[data-state=succeeded]", "Done", "wallet 99");
            page.sees("[data-state=returned]", "Returned", "wallet 98");
            assertThat(page.texts("[data-state=returned] .standing").get(0))
                    .matches(".*closed.*\\. The money has been sent back.*");
            assertThat(page.texts("[data-state=pending], [data-state=returned] [data-field=balanceAfter]"))
                    .isEmpty();
            page.driver().navigate().refresh();
        }
        page.sees("[data-state=returned]");
        looksRight("returned");
        say("transactions");
        page.sees("[data-status=returned]", "Returned", "closed");
        looksRight("returned-row");
    }

    @Test
    void aSettledPaymentCanStillBeReturnedAndNeverGoesBack() {
        Customer customer = enter();
        say("send 10 to wallet 42");
        page.click(".approve");
        page.sees("[data-state=succeeded]", "Available after");

        String event = Json.write(Map.of(
                "key",
                rig.value("SELECT id FROM countersign.actions WHERE user_id = ?", customer.id()),
                "state",
                "returned",
                "reason",
                "recalled"));
        SignedEvents.post(
                rig.gateway().port(), event, SignedEvents.headers(SignedEvents.SECRET, rig.clock.instant(), event));
        page.sees("[data-state=returned]", "Returned", "called back");
        assertThat(page.texts("[data-field=balanceAfter], [data-field=fee]")).isEmpty();
        // The history still holds the receipt that said it was done.
        page.driver().navigate().refresh();
        page.sees("[data-state=returned]", "called back");
    }

    @Test
    void aNameThatDoesNotMatchIsShownWithItsWarning() {
        enter();
        say("send 20 to Jane Doe, IBAN de89 3704 0044 0532 0130 00 for invoice 1042");
        page.sees(
                OPEN,
                "Payee John Smith To IBAN DE89 3704 0044 0532 0130 00",
                "Note “invoice 1042”",
                "name does not match");
        looksRight("mismatch");
    }

    @Test
    void aCardIsFrozenAndListed() {
        Customer customer = enter();
        rig.sql(
                "INSERT INTO sandbox.cards (id, user_id, last4) VALUES (?, ?, '7777')",
                "card-of-" + customer.id(),
                customer.id());
        say("I lost my card");
        page.sees(OPEN, "Freeze", "Card ending 7777");
        assertThat(page.texts("[data-field=cardId]")).isEmpty();
        page.click(".approve");
        page.sees("[data-state=succeeded]");
        say("my cards");
        page.sees("[aria-label=Cards]", "Ending 7777 Frozen");
        looksRight("frozen");
    }

    @Test
    void aQuoteShowsItsRateAndWhatArrivesInItsOwnCurrency() {
        Customer customer = rig.demoUser();
        open(customer);
        say("balance");
        page.sees(".balance", "By account", "Main", "Travel 400.00 EUR");
        assertThat(page.texts(".balance").get(0)).doesNotContain("Total");
        looksRight("balances");
        say("send 50 to Travel");
        page.sees(OPEN, "50.00 USDC", "From account Main", "To your account Travel", "Rate 0.", "Quote valid until");
        page.sees("[data-field=receives]", "What arrives", "EUR");
        assertThat(page.texts("[data-field=quoteId], [data-field=toOwnAccount], [data-field=receivesAsset]"))
                .isEmpty();
        looksRight("quote");
        page.click(".approve");
        page.sees("[data-state=succeeded]", "What arrives", "From account Main");
        assertThat(page.texts("[data-field=quoteExpiresAt]")).isEmpty();
    }

    @Test
    void aCardShowsTheNamesTheNoteAndTheFirstDate() {
        Customer customer = rig.customer();
        store(
                customer,
                "pay the rent monthly",
                "[" + PREVIEW.formatted("schedule_transfer", "Send 90,000 JPY to Landlord every month", """
                {"amount": "90000.00", "asset": "JPY", "recipient": "DE89370400440532013000", "recipientKind": "iban",
                 "recipientName": "Landlord", "holderName": "John Smith", "memo": "<b>rent</b>", "fromAccount": "Travel",
                 "cadence": "monthly", "startDate": "2027-02-01", "fee": "150"}""") + ","
                        + RECEIPT.formatted("succeeded") + "]");
        open(customer);
        page.sees(
                ".action",
                "Scheduled 90,000 JPY",
                "From account Travel Payee Landlord Account holder John Smith To IBAN DE89 3704 0044 0532 0130 00",
                "Note “<b>rent</b>”",
                "Every month",
                "First payment Feb 1, 2027");
        looksRight("scheduled");
    }

    @Test
    void listsAreDrawnWithEachAssetsOwnDecimals() {
        Customer customer = rig.customer();
        store(customer, "accounts", result("list_accounts", """
                {"accounts": [{"id": "a", "name": "Tokyo", "asset": "JPY", "value": "12000.00", "available": "9000", "kind": "own"},
                  {"id": "b", "name": "Kuwait", "asset": "KWD", "value": "1.5", "available": "1.500", "kind": "own"},
                  {"id": "8", "name": "Household", "kind": "sub"}]}"""));
        store(customer, "payees", result("list_payees", """
                {"payees": [{"name": "Dr. <i>Patel</i>", "wallet": "GB82WEST12345698765432", "recipientKind": "iban", "holderName": "Asha Patel"},
                  {"name": "Cold", "wallet": "0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed5aAeb6053F3E94C9", "recipientKind": "address"},
                  {"name": "Maria", "wallet": "43"}]}"""));
        open(customer);
        page.sees(
                "[aria-label=Accounts]", "Tokyo 12,000 JPY 9,000 JPY available Kuwait 1.500 KWD Household Sub-account");
        page.sees(
                "[aria-label='Saved payees']",
                "Dr. <i>Patel</i> IBAN GB82 WEST 1234 5698 7654 32 Held by Asha Patel",
                "Maria wallet 43");
        looksRight("accounts-payees");

        store(customer, "cards", result("list_cards", """
                {"cards": [{"id": "c1", "last4": "4242", "status": "frozen"}, {"id": "c2", "label": "Online", "last4": "1111", "status": "active"}]}"""));
        store(customer, "scheduled", result("list_scheduled_transfers", """
                {"scheduledTransfers": [{"id": "st-1", "amount": "850", "asset": "EUR", "recipient": "44", "recipientName": "Landlord",
                  "memo": "rent", "fromAccountName": "Travel", "cadence": "monthly", "nextDate": "2027-02-01"}]}"""));
        store(customer, "disputes", result("list_disputes", """
                {"disputes": [{"id": "d-1", "transactionId": "tx-7", "amount": "27", "asset": "USDC", "counterpartyName": "Corner shop",
                  "at": "2027-01-02T12:00:00Z", "reason": "charged twice", "status": "open"}]}"""));
        page.driver().navigate().refresh();
        page.sees("[aria-label=Cards]", "Card Ending 4242 Frozen Online Ending 1111 Active");
        page.sees(
                "[aria-label='Scheduled transfers']",
                "To Landlord wallet 44 Every month Next on Feb 1, 2027",
                "“rent” 850.00 EUR");
        page.sees("[aria-label=Disputes]", "Corner shop", "“charged twice”", "27.00 USDC Open");
        looksRight("cards-scheduled-disputes");
    }

    @Test
    void thePageWritesAsManyDecimalsAsTheGateway() {
        enter();
        List<String> assets = List.of(
                "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF BHD IQD JOD KWD LYD OMR TND CLF COP HUF IDR EUR USDC BTC"
                        .split(" "));
        assertThat(page.script(
                        "return import('./format.js').then(({figure}) => arguments[0].map(asset => figure('7', asset)))",
                        assets))
                .isEqualTo(assets.stream()
                        .map(asset -> new BigDecimal(7)
                                .setScale(Asset.of(asset).shownDecimals())
                                .toString())
                        .toList());
    }

    @Test
    void aChoiceIsMadeFromTheKeyboard() {
        Customer customer = enter();
        rig.sql(
                "INSERT INTO sandbox.payees VALUES (?, 'Sam Cole', '42'), (?, 'Sam Reed', '43')",
                customer.id(),
                customer.id());
        page.type("#message", "send 20 to Sam", Keys.ENTER);
        page.sees(".choices", "Sam Cole", "Sam Reed");
        looksRight("payee-choice");
        for (int step = 0;
                step < 3 && !page.driver().switchTo().activeElement().getText().equals("Sam Reed");
                step++) {
            page.driver().switchTo().activeElement().sendKeys(Keys.SHIFT, Keys.TAB);
        }
        page.driver().switchTo().activeElement().sendKeys(Keys.ENTER);
        page.sees(OPEN, "20.00 USDC", "Payee Sam Reed", "To wallet 43");
    }
}
