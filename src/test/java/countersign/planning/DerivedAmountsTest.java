package countersign.planning;

import static countersign.testing.FakeModel.call;
import static org.assertj.core.api.Assertions.assertThat;

import countersign.testing.Customer;
import countersign.testing.FakeModel;
import countersign.testing.Http;
import countersign.testing.Rig;
import java.util.UUID;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Corrections of a payment whose amount a model took from the record. */
class DerivedAmountsTest {
    @AutoClose
    private static final Rig rig = Rig.start(setup -> setup.useModel("anthropic"));

    private static final Customer demo = rig.demoUser();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            from my Travel account                   | ,'fromAccount':'Travel' | worked out for another account
            kindly take that out of Travel, old chap | ,'fromAccount':'Travel' | worked out for another account
            kindly label that one "lunch", old chap  | ,'memo':'lunch'         | Send 40.00 USDC
            """)
    void theAmountHoldsOnlyForItsAccount(String correction, String change, String expected) {
        Customer customer = demo.in(UUID.randomUUID().toString());
        rig.model.otherwise(request -> call("transfer", "{'amount':'40','recipient':'Maria'}"));
        assertThat(customer.say("send Maria the same as last time").reply()).contains("Send 40.00 USDC");

        rig.model.otherwise(request -> call("transfer", "{'amount':'40','recipient':'Maria'" + change + "}"));

        assertThat(customer.say(correction).reply()).contains(expected);
    }

    @Test
    void soDoesTheShareOfAnOlderPreviewOrOfOneThatWaitedItsTurn() {
        rig.model.otherwise(request -> FakeModel.raw(500, "{}"));
        Customer older = demo.in("older");
        String share = older.say("send Maria 10%").confirmationId();
        older.say("send 3 to Maria");
        assertThat(older.seeing(share).say("from my Travel account").reply())
                .contains("worked out for another account");

        Customer queued = demo.in("queued");
        Http.Response first = queued.say("set my risk to growth, then send 10% to Maria");
        assertThat(first.status()).as(first.reply()).isEqualTo("needs_confirmation");
        assertThat(queued.confirm(first.confirmationId()).reply()).contains("Next in line");
        assertThat(queued.say("from my Travel account").reply()).contains("worked out for another account");
    }
}
