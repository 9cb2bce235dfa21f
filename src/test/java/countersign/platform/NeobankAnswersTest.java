package countersign.platform;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.testing.Customer;
import countersign.testing.FakeNeobank;
import countersign.testing.Http;
import countersign.testing.NeobankCustomer;
import countersign.testing.Rig;
import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a customer of {@code conf/examples/neobank} is told, held against the bank's books when things change or overlap. */
class NeobankAnswersTest {
    private static Rig rig;
    private static FakeNeobank bank;
    private NeobankCustomer books;
    private Customer customer;

    @BeforeAll
    static void start() {
        rig = Rig.start(rig -> {
            bank = new FakeNeobank(rig.vertx, rig.clock);
            rig.settings.putAll(bank.settings());
            rig.set("limit_new_destination", "200").set("cooling_off", "30d");
        });
    }

    @AfterAll
    static void stop() {
        rig.close();
    }

    @BeforeEach
    void open() {
        bank.mend();
        bank.yenRate = new BigDecimal("160");
        books = bank.open();
        customer = Customer.login(rig.gateway().port(), books.id, books.id + "@example.com");
    }

    private static Http.Response approve(Customer customer, String words) {
        return customer.confirm(customer.say(words).confirmationId());
    }

    private void takeFromEveryday(long cents) {
        ObjectNode balance = books.accounts.get(0).withObjectProperty("balance");
        balance.put("value", balance.path("value").asLong() - cents);
    }

    @Test
    void theReceiptStatesTheQuoteThatWasCommitted() {
        Http.Response preview = customer.say("move 100 EUR to my Tokyo account");
        assertThat(preview.reply()).contains("16,000 JPY");
        bank.yenRate = new BigDecimal("170");

        for (Http.Response told : List.of(
                customer.confirm(preview.confirmationId()),
                customer.confirm(preview.confirmationId()),
                customer.say("did it go through?"))) {
            assertThat(told.reply()).contains("17,000 JPY at a rate of 170");
        }
        assertThat(books.balance("Tokyo")).isEqualTo(67_000);
    }

    @Test
    void aPaymentBeforeThePreviewExcusesNoLaterFall() {
        approve(customer, "send 150 to Maria");
        Http.Response preview = customer.say("send 26 to Maria");
        takeFromEveryday(10_000);
        assertThat(customer.confirm(preview.confirmationId()).reply()).contains("Something changed", "724.00 EUR");
        assertThat(books.payments).hasSize(1);
    }

    @Test
    void norDoesATransferThatHasOnlyBeenScheduled() {
        Http.Response preview = customer.say("send 26 to Maria");
        assertThat(approve(customer.in("other"), "send Jose 100 tomorrow").status())
                .isEqualTo("executed");
        takeFromEveryday(10_000);
        assertThat(customer.confirm(preview.confirmationId()).reply()).contains("Something changed");
    }

    @Test
    void aRepeatingTransferCountsEachPaymentInTheLimitsWindow() {
        Http.Response refused = customer.say("send Maria 50 every week starting tomorrow");
        assertThat(refused.at("/error")).as(refused.reply()).isEqualTo("over_new_destination_limit");
        assertThat(refused.reply()).contains("40.00 EUR");

        assertThat(approve(customer, "send Maria 30 every week starting tomorrow")
                        .status())
                .isEqualTo("executed");
        assertThat(customer.say("send 51 to Maria").reply()).contains("You can still send 50");
        assertThat(customer.say("send 50 to Maria").status()).isEqualTo("needs_confirmation");
    }
}
