package countersign.platform.registry;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.testing.Customer;
import countersign.testing.Http;
import countersign.testing.Rig;
import java.util.UUID;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Cards, payments, disputes and payees picked by description, from the proposal to the receipt. */
class DescribedItemsTest {
    @AutoClose
    private static final Rig rig = Rig.start();

    private final Customer customer = rig.customer();

    private String carriedOut(Http.Response preview) {
        assertThat(preview.confirmationId()).as(preview.reply()).isNotEmpty();
        return customer.confirm(preview.confirmationId()).reply();
    }

    private void pay(String wallet, int amount, int daysAgo) {
        rig.sql(
                "SELECT sandbox.post('transfer', ?, 'Cash', ?, 'Cash', ?, 0, NULL, NULL, now() - ? * interval '1 day')",
                customer.id(),
                wallet,
                amount,
                daysAgo);
    }

    @Test
    void onlyCardsThatTheActionIsOfUseOnAreChosenAmong() {
        rig.sql(
                "INSERT INTO sandbox.cards (id, user_id, last4) VALUES (?, ?, '1111'), (?, ?, '2222')",
                UUID.randomUUID().toString(),
                customer.id(),
                UUID.randomUUID().toString(),
                customer.id());

        assertThat(customer.in("which").say("freeze my card").reply()).contains("1111", "2222");
        assertThat(carriedOut(customer.say("freeze card 1111"))).contains("Froze your card ending 1111");
        assertThat(customer.say("freeze card 1111").reply()).contains("already frozen");
        assertThat(customer.in("other").say("freeze my card").reply()).startsWith("Freeze your card ending 2222?");
        assertThat(customer.in("back").say("unfreeze my card").reply()).startsWith("Unfreeze your card ending 1111?");
    }

    @Test
    void aPaymentBeyondTheFirstPageIsFoundAndItsDisputeWithdrawn() {
        pay("44", 77, 90);
        for (int day = 1; day <= 55; day++) {
            pay("45", 1, day);
        }

        assertThat(carriedOut(customer.say("dispute the Landlord payment")))
                .contains("Opened a dispute", "77.00 USDC to Landlord");
        assertThat(carriedOut(customer.say("withdraw my dispute"))).contains("is withdrawn");
        assertThat(customer.say("dispute the Corner shop payment").confirmationId())
                .isEmpty();
    }

    @Test
    void aPayeesWholeNameWinsOverALongerOne() {
        rig.sql(
                "INSERT INTO sandbox.payees VALUES (?, 'Minh', '42'), (?, 'Minh An', '43'), (?, 'José', '44')",
                customer.id(),
                customer.id(),
                customer.id());

        assertThat(carriedOut(customer.say("remove payee Minh"))).contains("Removed \"Minh\"");
        assertThat(carriedOut(customer.say("remove payee Jose"))).contains("Removed \"José\"");
    }
}
