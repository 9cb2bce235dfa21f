package countersign.actions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.TextNode;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.infra.config.ConfFiles;
import countersign.infra.json.Json;
import countersign.testing.Customer;
import countersign.testing.FaultyProxy;
import countersign.testing.Http;
import countersign.testing.Rig;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** No action without a recorded yes to exactly what was shown. */
class ConsentTest {
    @AutoClose
    private static final Rig rig = Rig.start();

    static Stream<String> actions() {
        return catalogue().all().stream().filter(Tool::isAction).map(Tool::name);
    }

    private static Catalogue catalogue() {
        return Catalogue.load(new ConfFiles(Path.of("conf")));
    }

    @ParameterizedTest
    @MethodSource("actions")
    void noActionRunsWithoutARecordedYes(String tool) {
        Customer customer = rig.customer();
        rig.sql("UPDATE sandbox.users SET strategy_id = 'all-weather' WHERE id = ?", customer.id());
        rig.sql(
                "INSERT INTO sandbox.alerts (user_id, metric, comparator, threshold) VALUES (?, 'portfolio_value', 'below', 1)",
                customer.id());
        rig.sql(
                "INSERT INTO sandbox.recurring_deposits (user_id, amount, cadence, started_at, next_run_at) VALUES (?, 5, 'weekly', now(), now() + '7 days')",
                customer.id());
        rig.sql("""
                WITH me AS (SELECT ?::text AS id),
                    payees AS (INSERT INTO sandbox.payees SELECT id, name, wallet FROM me, (VALUES ('Maria', '43'), ('Landlord', '44')) AS p (name, wallet)),
                    cards AS (INSERT INTO sandbox.cards SELECT id || status, id, NULL, last4, status FROM me, (VALUES ('1111', 'active'), ('2222', 'frozen')) AS c (last4, status)),
                    disputes AS (INSERT INTO sandbox.disputes (user_id, posting, opened_at)
                        SELECT id, sandbox.post('transfer', id, 'Cash', '44', 'Cash', 1, 0, NULL, NULL, now()), now() FROM me),
                    scheduled AS (INSERT INTO sandbox.scheduled_transfers (user_id, made_by, amount, asset, fee, recipient, cadence, start_date, zone, next_run_at)
                        SELECT id, id, 5, 'USDC', 0.01, '44', 'once', current_date + 90, 'UTC', current_date + 90 FROM me)
                SELECT sandbox.post('transfer', id, 'Cash', '45', 'Cash', 1, 0, NULL, NULL, now()) FROM me
                """, customer.id());
        String request = catalogue().get(tool).example();

        Http.Response declined = customer.say(request);
        assertThat(declined.at("/tools/0/name")).as(declined.body()).isEqualTo(tool);
        assertThat(declined.status()).as(declined.body()).isEqualTo("needs_confirmation");
        assertThat(customer.say("no").status()).isEqualTo("cancelled");
        assertThat(customer.confirm(declined.confirmationId()).status()).isEqualTo("cancelled");
        String id = customer.say(request).confirmationId();
        assertThat(orders(customer)).isEmpty();

        Http.Response receipt = customer.say("yes");

        assertThat(receipt.status()).as(receipt.body()).isEqualTo("executed");
        assertThat(orders(customer))
                .singleElement()
                .satisfies(order -> assertThat(Json.parse(order.body()))
                        .isEqualTo(declined.json().at("/tools/0/args")));
        assertThat(rig.value("SELECT consent FROM countersign.actions WHERE id = ?", id))
                .contains("\"answer\":\"yes\"");
        assertThat(rig.value(
                        "SELECT string_agg(status, ' ' ORDER BY id) FROM countersign.audit WHERE action_id = ?", id))
                .isEqualTo("proposed confirmed succeeded");
    }

    @Test
    void theTableItselfRefusesARunWithNoConsent() {
        String id = rig.customer().say("withdraw 5").confirmationId();

        assertThatThrownBy(() -> rig.sql("UPDATE countersign.actions SET state = 'executing' WHERE id = ?", id))
                .hasMessageContaining("no_run_without_consent");
    }

    @Test
    void aBareYesAfterSomethingElseShowsThePreviewAgain() {
        Customer customer = rig.customer();
        String id = customer.say("withdraw 5").confirmationId();
        customer.say("balance");
        rig.redis("FLUSHDB");

        assertThat(customer.say("yes").confirmationId()).isEqualTo(id);
        assertThat(orders(customer)).isEmpty();
        assertThat(customer.say("yes").status()).isEqualTo("executed");
    }

    @Test
    void aYesToAQuestionIsNoConsentToAnEarlierPreview() {
        Customer customer = rig.customer();
        for (String request : List.of("send money", "send 30 to wallet 42 for Sam")) {
            customer.say("withdraw 5");
            assertThat(customer.say(request).status()).isEqualTo("needs_input");
            assertThat(customer.answer(true).status()).isEqualTo("refused");
            customer.say("withdraw 5");
            customer.say(request);
            customer.say("yes");
        }
        assertThat(orders(customer)).isEmpty();
    }

    @Test
    void aYesFromBeforeThePreviewWasDeliveredIsNoConsent() {
        Customer customer = rig.customer();
        String id = customer.say("withdraw 5").confirmationId();
        rig.sql("UPDATE countersign.actions SET delivered_at = delivered_at + '1 minute' WHERE id = ?", id);

        assertThat(customer.answer(true).status()).isEqualTo("needs_confirmation");
        assertThat(orders(customer)).isEmpty();
    }

    @Test
    void aYesAfterExpiryRunsNothing() {
        Customer customer = rig.customer();
        String id = customer.say("withdraw 5").confirmationId();
        rig.clock.advance(Duration.ofMinutes(5));

        assertThat(customer.confirm(id).reply()).contains("expired");
        assertThat(orders(customer)).isEmpty();
    }

    @Test
    void anOldIdAfterANewerProposalRunsNeither() {
        Customer customer = rig.customer();
        String old = customer.say("withdraw 5").confirmationId();
        Http.Response replacement = customer.say("withdraw 6");
        assertThat(replacement.reply()).contains("replaces the earlier preview (Withdraw 5.00 USDC)");
        String newer = replacement.confirmationId();

        assertThat(customer.confirm(old).at("/action/state")).isEqualTo("superseded");
        assertThat(orders(customer)).isEmpty();
        assertThat(customer.confirm(newer).reply()).contains("Withdrew 6.00 USDC");
    }

    @Test
    void anotherCustomersIdsLeadNowhere() {
        Customer owner = rig.customer();
        String id = owner.say("withdraw 5").confirmationId();
        Customer other = rig.customer().in(owner.conversation());

        assertThat(other.history().code()).isEqualTo(404);
        assertThat(other.confirm(id).code()).isEqualTo(404);
        assertThat(other.answer(true).at("/error")).isEqualTo("nothing_to_confirm");
        assertThat(owner.in("elsewhere").confirm(id).code()).isEqualTo(404);
        assertThat(rig.value("SELECT state FROM countersign.actions WHERE id = ?", id))
                .isEqualTo("proposed");
    }

    @Test
    void okIsEnoughOnlyForAnOrdinaryAction() {
        Customer customer = rig.customer();
        customer.say("withdraw 5");
        assertThat(customer.say("ok").status()).isEqualTo("executed");

        Customer parent = rig.demoUser().with("actingAsUserId", "8");
        Map<String, Http.Response> sensitive = Map.of(
                "large_amount", customer.in("large_amount").say("withdraw 600"),
                "new_destination", customer.in("new_destination").say("send 5 to wallet 42"),
                "sub_account", parent.in("sub_account").say("withdraw 5"));
        sensitive.forEach((warning, preview) -> {
            assertThat(preview.json().at("/confirmation/warnings")).containsExactly(TextNode.valueOf(warning));
            assertThat(preview.reply()).contains(preview.at("/confirmation/notes/0"));
            assertThat((warning.equals("sub_account") ? parent : customer)
                            .in(warning)
                            .say("ok")
                            .confirmationId())
                    .isEqualTo(preview.confirmationId());
        });
        assertThat(parent.in("sub_account").say("yes").status()).isEqualTo("executed");
        assertThat(rig.cash("8")).isEqualTo("294.50");
    }

    @Test
    void severalActionsEachNeedTheirOwnYes() {
        Customer customer = rig.customer();
        customer.say("withdraw 1 and then withdraw 2 and then withdraw 3 and then withdraw 4");

        Http.Response second = customer.say("yes");
        assertThat(second.reply()).contains("Withdrew 1.00 USDC", "Withdraw 2.00 USDC?");
        assertThat(customer.say("yes").confirmationId()).as("a doubled yes").isEqualTo(second.confirmationId());
        assertThat(customer.say("yes " + second.at("/confirmation/code")).reply())
                .contains("Withdrew 2.00 USDC", "Withdraw 3.00 USDC?");
        assertThat(customer.say("no").reply()).contains("Cancelled", "dropped");
        assertThat(orders(customer)).hasSize(2);
    }

    @Test
    void aSecondIdenticalTransferIsPossibleAfterBeingToldOfTheFirst() {
        Customer customer = rig.customer();
        customer.say("send 20 to wallet 42");
        String reference = customer.say("yes").at("/tools/0/result/reference");

        Http.Response again = customer.in("other").say("send $20.00 to wallet 42");
        assertThat(again.reply()).contains(reference, "second time");
        assertThat(customer.in("other").say("yes").status()).isEqualTo("needs_confirmation");
        assertThat(customer.in("other").confirm(again.confirmationId()).status())
                .isEqualTo("executed");
        assertThat(rig.cash(customer.id())).isEqualTo("959.90");
    }

    @Test
    void twinsPreviewedSideBySideDoNotBothRun() {
        Customer customer = rig.customer();
        List<String> ids = Stream.of("0", "1")
                .map(conversation ->
                        customer.in(conversation).say("withdraw 20").confirmationId())
                .toList();

        List<String> statuses =
                Http.together(2, i -> customer.in("" + i).confirm(ids.get(i)).status());

        assertThat(statuses).containsExactlyInAnyOrder("executed", "needs_confirmation");
        assertThat(orders(customer)).hasSize(1);
    }

    @Test
    void sharesAreComputedByCodeAndAllLeavesRoomForTheFee() {
        Customer customer = rig.customer();

        assertThat(customer.say("withdraw 20%").at("/tools/0/args/amount")).isEqualTo("200.00");
        assertThat(customer.say("move 50% from cash to harbor").at("/confirmation/summary"))
                .isEqualTo("Move 500.00 USDC from Cash to Harbor");
        assertThat(customer.say("send 100% to wallet 42").at("/tools/0/args/amount"))
                .isEqualTo("997.51");
        assertThat(customer.say("yes").at("/tools/0/result/balanceAfter")).isEqualTo("0.00");
    }

    private static List<FaultyProxy.Seen> orders(Customer customer) {
        return rig.platform.seen("/v1/actions").stream()
                .filter(seen -> seen.headers().get("authorization").endsWith(customer.token()))
                .toList();
    }
}
