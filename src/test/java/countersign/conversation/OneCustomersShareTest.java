package countersign.conversation;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.app.Gateway;
import countersign.testing.Customer;
import countersign.testing.Eventually;
import countersign.testing.FaultyProxy;
import countersign.testing.Http;
import countersign.testing.Rig;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

class OneCustomersShareTest {
    private static final int AT_ONCE = 3;
    private static final Rig rig = Rig.start(rig -> rig.set("max_customer_turns", "" + AT_ONCE));

    @AfterAll
    static void stop() {
        rig.close();
    }

    private static List<CompletableFuture<Http.Response>> start(int count, IntFunction<Http.Response> request) {
        return IntStream.range(0, count)
                .mapToObj(i -> CompletableFuture.supplyAsync(() -> request.apply(i), task -> new Thread(task).start()))
                .toList();
    }

    /** Waits for the refusals while the platform still holds the rest, and then gives all the answers. */
    private static List<Http.Response> afterRefusing(
            int count, List<CompletableFuture<Http.Response>> sent, Runnable meanwhile) {
        try {
            Eventually.check(() -> assertThat(sent)
                    .filteredOn(CompletableFuture::isDone)
                    .hasSize(count)
                    .allMatch(refused -> refused.join().code() == 429
                            && refused.join().header("retry-after").equals("1")));
            meanwhile.run();
        } finally {
            rig.platform.mend();
            rig.platform.release();
        }
        return sent.stream().map(CompletableFuture::join).toList();
    }

    @Test
    void theExcessOverAllConversationsIsRefusedAtOnceWhileAnswersAndOtherCustomersGoOn() {
        Customer customer = rig.customer();
        Customer other = rig.customer();
        customer.say("send 10 to wallet 42");
        rig.platform.fail("/v1/reads", FaultyProxy.Fault.HOLD);

        List<Http.Response> answers =
                afterRefusing(20 - AT_ONCE, start(20, i -> customer.in("c" + i).say("balance")), () -> {
                    assertThat(customer.say("no").status()).isEqualTo("cancelled");
                    assertThat(other.say("help").code()).isEqualTo(200);
                });

        assertThat(answers).filteredOn(answer -> answer.code() == 200).hasSize(AT_ONCE);
        assertThat(customer.say("balance").status()).isEqualTo("answered");
    }

    @Test
    void repeatsOfOneConfirmationCountOnceAndAFloodOfThemIsBounded() {
        Customer customer = rig.customer();
        String id = customer.say("send 10 to wallet 42").confirmationId();
        rig.platform.fail("/v1/", FaultyProxy.Fault.HOLD);

        List<Http.Response> answers = afterRefusing(9, start(110, i -> customer.confirm(id)), () -> {});

        assertThat(answers)
                .filteredOn(answer -> answer.code() == 200)
                .hasSize(101)
                .allMatch(answer -> answer.reply().contains("Sent 10.00 USDC"));
        assertThat(rig.cash(customer.id())).isEqualTo("989.97");
    }

    @Test
    void theRateIsCountedOnArrivalAndNotWhenATurnStarts() {
        Gateway strict = rig.set("messages_per_minute", "2").replica();
        rig.set("messages_per_minute", "100000");
        Customer customer = rig.customer().on(strict.port());
        customer.say("help");
        int before = rig.platform.seen("/v1/reads").size();
        rig.platform.fail("/v1/reads", FaultyProxy.Fault.HOLD);

        afterRefusing(0, start(1, i -> customer.say("balance")), () -> {
            Eventually.check(() -> assertThat(rig.platform.seen("/v1/reads")).hasSize(before + 1));
            Http.Response refused = customer.say("balance");
            assertThat(refused.code()).isEqualTo(429);
            assertThat(Integer.parseInt(refused.header("retry-after"))).isBetween(30, 60);
            assertThat(customer.say("no ".repeat(1000)).code()).isEqualTo(429);
        });
        rig.stop(strict);
    }
}
