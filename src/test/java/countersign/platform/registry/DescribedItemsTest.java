package countersign.platform.registry;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.testing.Customer;
import countersign.testing.FakeModel;
import countersign.testing.Http;
import countersign.testing.Rig;
import java.util.UUID;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Cards, payments, disputes and payees picked by description, from the proposal to the receipt. */
class DescribedItemsTest {
    @AutoClose
    private static final Rig rig = Rig.start(started -> started.useModel("anthropic"));

    private final Customer customer = rig.customer();

    /** The wording is one that the rule parser leaves to the model. */
    private static Http.Response propose(Customer who, String message, String tool, String arguments) {
        rig.model.will(FakeModel.call(tool, arguments.replace('\'', '"')));
        return who.say("kindly " + message + ", old chap");
    }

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

        assertThat(propose(customer.in("which"), "freeze my card", "freeze_card", "{}")
                        .reply())
                .contains("1111", "2222");
        assertThat(carriedOut(propose(customer, "freeze card 1111", "freeze_card", "{'cardId':'ending 1111'}")))
                .contains("Froze your card ending 1111");
        assertThat(propose(customer, "freeze card 1111", "freeze_card", "{'cardId':'1111'}")
                        .reply())
                .contains("already frozen");
        assertThat(propose(customer.in("other"), "freeze my card", "freeze_card", "{}")
                        .reply())
                .startsWith("Freeze your card ending 2222?");
        assertThat(propose(customer.in("back"), "unfreeze my card", "unfreeze_card", "{}")
                        .reply())
                .startsWith("Unfreeze your card ending 1111?");
    }

    @Test
    void aPaymentBeyondTheFirstPageIsFoundAndItsDisputeWithdrawn() {
        pay("44", 77, 90);
        for (int day = 1; day <= 55; day++) {
            pay("45", 1, day);
        }

        assertThat(carriedOut(propose(
                        customer,
                        "dispute the Landlord payment",
                        "dispute_transaction",
                        "{'transactionId':'Landlord'}")))
                .contains("Opened a dispute", "77.00 USDC to Landlord");
        assertThat(carriedOut(propose(customer, "withdraw my dispute", "cancel_dispute", "{}")))
                .contains("is withdrawn");
        assertThat(propose(
                                customer,
                                "dispute the Corner shop payment",
                                "dispute_transaction",
                                "{'transactionId':'Corner shop'}")
                        .confirmationId())
                .isEmpty();
    }

    @Test
    void aPayeesWholeNameWinsOverALongerOne() {
        rig.sql(
                "INSERT INTO sandbox.payees VALUES (?, 'Minh', '42'), (?, 'Minh An', '43'), (?, 'José', '44')",
                customer.id(),
                customer.id(),
                customer.id());

        assertThat(carriedOut(propose(customer, "remove payee Minh", "remove_payee", "{'payee':'minh'}")))
                .contains("Removed \"Minh\"");
        assertThat(carriedOut(propose(customer, "remove payee Jose", "remove_payee", "{'payee':'Jose'}")))
                .contains("Removed \"José\"");
    }
}
