package countersign.platform;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.ToolCall;
import countersign.devtools.check.Check;
import countersign.devtools.check.CheckReport;
import countersign.infra.json.Json;
import countersign.testing.Customer;
import countersign.testing.FakeNeobank;
import countersign.testing.Http;
import countersign.testing.NeobankCustomer;
import countersign.testing.Rig;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The neobank example with one thing written otherwise, as someone binding their own bank might. */
class MistakenBindingsTest {
    @TempDir
    private Path conf;

    private Rig rig;
    private FakeNeobank bank;
    private NeobankCustomer books;
    private Customer customer;

    /** {@code edits} are pairs of a text in {@code transfer.yaml} and what stands in its place. */
    private void start(String... edits) throws IOException {
        Path example = Path.of("conf/examples/neobank");
        try (Stream<Path> files = Files.walk(example)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = conf.resolve(example.relativize(file));
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
        }
        Path transfer = conf.resolve("bindings/transfer.yaml");
        String text = Files.readString(transfer);
        for (int i = 0; i < edits.length; i += 2) {
            assertThat(text).contains(edits[i]);
            text = text.replace(edits[i], edits[i + 1]);
        }
        Files.writeString(transfer, text);
        rig = Rig.start(setUp -> {
            bank = new FakeNeobank(setUp.vertx, setUp.clock);
            setUp.settings.putAll(bank.settings());
            setUp.settings.put("COUNTERSIGN_CONF_DIR", conf.toString());
        });
        books = bank.open();
        customer = Customer.login(rig.gateway().port(), books.id, books.id + "@example.com");
    }

    @AfterEach
    void stop() {
        rig.close();
    }

    /** The screen of a check that pays 1 from the account in dollars, where there is a fee. It must fail. */
    private String failedCheck() {
        Map<String, String> environment = new HashMap<>(rig.settings);
        environment.put("COUNTERSIGN_CHECK_TOKEN", customer.token());
        ObjectNode args = Json.object().put("amount", "1").put("recipient", NeobankCustomer.MARIA);
        args.set("fromAccount", books.accounts.get(1).get("account_id"));
        StringWriter screen = new StringWriter();
        assertThat(new Check(environment, new CheckReport(new PrintWriter(screen)))
                        .run(null, new ToolCall("transfer", args)))
                .as(screen::toString)
                .isFalse();
        return screen.toString();
    }

    @Test
    void aMisspeltFeeIsNeverChargedUnseen() throws IOException {
        start("fee: (", "fees: (", "receives: (", "recieves: (");
        assertThat(customer.say("send 31 USD to Maria").status()).isEqualTo("failed");
        assertThat(customer.say("move 10 EUR to my Tokyo account").status()).isEqualTo("failed");
        assertThat(customer.say("send 31 to Maria").status()).as("with no fee").isEqualTo("needs_confirmation");
        assertThat(failedCheck()).contains("gives fees", "Call it fee");
        assertThat(books.payments).isEmpty();
    }

    @Test
    void checkFindsAFeeUnderAnyOtherName() throws IOException {
        start("fee: (", "cost: (");
        assertThat(failedCheck()).contains("no customer sees cost", "a fee of 0, but the balance fell by 2.5");
    }

    @Test
    void checkFindsAWrongUnit() throws IOException {
        start("to_minor(.args.amount;", "to_minor(.args.amount | shift(2);", "amount: (.body.amount | decimal),", "");
        assertThat(failedCheck()).contains("showed 1.00 and a fee of 1.50, but the balance fell by 101.5");
    }

    @Test
    void anAccountThatALookUpPicksIsOffered() throws IOException {
        start(
                "    payee: {use: payee}",
                """
                    paying:
                      request: {method: GET, path: /v2/accounts}
                      responses:
                        - status: 200
                          result: .args.fromAccount as $id | .body.data[] | select(if $id then .account_id == $id else .default end)
                    payee: {use: payee}\
                """,
                "// source.balance",
                "// .lookups.paying.balance",
                "source.account_id",
                ".lookups.paying.account_id");
        customer.confirm(customer.say("send 500 yen to Maria").confirmationId());
        assertThat(books.balance("Tokyo")).isEqualTo(49_350);
    }

    @Test
    void aResultThatCorrectsWhatArrivesIsNotShownAtTheQuotesRate() throws IOException {
        start(
                "\nresponses:\n",
                "\nresponses:\n  - {status: 201, result: '{reference: .body.payment_id, receives: \"17000\"}'}\n");
        assertThat(customer.confirm(
                                customer.say("move 100 EUR to my Tokyo account").confirmationId())
                        .reply())
                .contains("17,000 JPY")
                .doesNotContain("rate");
    }

    @Test
    void aPaymentOnWorseTermsDoesNotMakeAnotherAmountsRefusalUnknown() throws IOException {
        start(
                "\nresponses:\n",
                "\nresponses:\n  - {status: 201, result: '{reference: .body.payment_id, fee: \"5\"}'}\n");
        Http.Response told = customer.confirm(customer.say("send 20 to Maria").confirmationId());
        assertThat(told.status()).isEqualTo("unknown");
        assertThat(told.reply()).contains("other terms than you approved").doesNotContain("don't know");
        assertThat(told.json().has("error")).isFalse();

        Http.Response refused = customer.say("send 5000 to Jose");
        assertThat(refused.status()).isEqualTo("refused");
        assertThat(refused.reply()).contains("980.00 EUR", "may have used some of it", "20.00 EUR");
    }
}
