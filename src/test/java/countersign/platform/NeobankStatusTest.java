package countersign.platform;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.testing.Customer;
import countersign.testing.FakeNeobank;
import countersign.testing.NeobankCustomer;
import countersign.testing.Rig;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A question about one payment, when the customer has several that it could be taken for. */
class NeobankStatusTest {
    private static FakeNeobank bank;

    @AutoClose
    private static final Rig rig = Rig.start(rig -> {
        bank = new FakeNeobank(rig.vertx, rig.clock);
        rig.settings.putAll(bank.settings());
    });

    private final NeobankCustomer books = bank.open();
    private final Customer customer = Customer.login(rig.gateway().port(), books.id, books.id + "@example.com");

    private static void pay(Customer customer, String words) {
        assertThat(customer.confirm(customer.say(words).confirmationId()).status())
                .isEqualTo("pending");
    }

    @ParameterizedTest
    @CsvSource({"did my payment go through?, false", "did it go through?, false", "did it go through?, true"})
    void aDeclinedRepeatDoesNotHideThePayment(String question, boolean settled) {
        pay(customer.in("earlier"), "send 3200 yen to Maria");
        if (settled) {
            bank.advance(books, books.lastPayment(), "ACCC", null);
        }
        customer.say("send 3200 yen to Maria");
        customer.say("no");
        assertThat(customer.say(question).reply())
                .contains("Cancelled", books.lastPayment().path("payment_id").asText());
    }

    @Test
    void theCurrencyTellsTwoPaymentsApart() {
        pay(customer, "send 44 USD to Maria");
        assertThat(customer.say("did my 44 yen payment to Maria go through?").reply())
                .doesNotContain("USD");
        pay(customer, "send 44 yen to Maria");
        assertThat(customer.say("did my $44 payment to Maria go through?").reply())
                .contains("44.00 USD")
                .doesNotContain("JPY");
    }

    @Test
    void itIsThisConversationsPaymentFirst() {
        pay(customer.in("other"), "send 10 to Jose");
        pay(customer, "send 42 USD to Maria");
        bank.advance(books, books.lastPayment(), "ACCC", null);
        assertThat(customer.say("did it arrive?").reply()).containsSubsequence("Sent 42.00 USD", "10.00 EUR");
    }
}
