package countersign.conversation;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.devtools.check.Check;
import countersign.devtools.check.CheckReport;
import countersign.edge.rendering.Wording;
import countersign.infra.config.ConfFiles;
import countersign.testing.Customer;
import countersign.testing.FakeModel;
import countersign.testing.Http;
import countersign.testing.Rig;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** An operator adds Italian with a folder of files, most of whose messages are still missing. */
class FourthLanguageTest {
    private static final String CONF = "src/test/resources/fourth-language";

    @AutoClose
    private static Rig rig;

    @BeforeAll
    static void start() {
        rig = Rig.start(starting -> starting.set("conf_dir", CONF));
    }

    private static Customer italian() {
        return rig.customer().with("locale", "it-IT");
    }

    @Test
    void aReplyIsInTheLanguageWrittenAndItsNumbersFollowTheLocale() {
        Http.Response reply = rig.customer().with("locale", "en-US").say("vorrei vedere il mio saldo");
        assertThat(reply.at("/language")).isEqualTo("it");
        assertThat(reply.reply()).isEqualTo("Il tuo saldo è 1,000.00 USDC.");
        assertThat(italian().say("what is my balance").reply()).startsWith("Your balance is 1000,00 USDC");
    }

    @Test
    void aLocaleWithNoFolderGetsTheDefault() {
        assertThat(rig.customer().with("locale", "ja-JP").say("残高").at("/language"))
                .isEqualTo("en");
    }

    @Test
    void aPaymentRunsFromPreviewToReceiptWithNumbersInWords() {
        Customer customer = italian();
        assertThat(customer.say("invia venti al portafoglio 42").reply())
                .startsWith("Inviare 20,00 USDC a 42")
                .endsWith("Rispondi sì o no.");
        Http.Response receipt = customer.say("sì");
        assertThat(receipt.status()).isEqualTo("executed");
        assertThat(receipt.reply()).contains("Ho inviato 20,00 USDC.");
    }

    @Test
    void onlyTheConversationsOwnYesCounts() {
        Customer customer = italian();
        for (String foreign : List.of("yes", "y")) {
            assertThat(customer.say("invia 45,50 al portafoglio 42").reply()).contains("45,50 USDC");
            Http.Response reply = customer.say(foreign);
            assertThat(reply.status()).isNotEqualTo("executed");
            assertThat(reply.at("/language")).isEqualTo("it");
        }
        assertThat(rig.cash(customer.id())).startsWith("1000");
    }

    @Test
    void aYesThatChangesTheLanguageGetsThePreviewAgainInThatLanguage() {
        Customer customer = rig.customer();
        customer.say("send 20 to wallet 42");
        Http.Response again = customer.say("sì, conferma");
        assertThat(again.status()).isEqualTo("needs_confirmation");
        assertThat(again.reply()).contains("Rispondi sì o no.");
        assertThat(customer.say("sì").status()).isEqualTo("executed");
    }

    @Test
    void aPreviewKeepsItsLanguageWhenRedisIsLost() {
        Customer customer = rig.customer();
        customer.say("invia 20 al portafoglio 42 per favore");
        rig.redis("DEL", "cs:chat " + customer.id() + " state " + customer.conversation());
        Http.Response again = customer.say("y");
        assertThat(again.status()).isEqualTo("needs_confirmation");
        assertThat(again.at("/language")).isEqualTo("en");
    }

    @Test
    void askingForALanguageShowsTheOpenPreviewInIt() {
        Customer customer = rig.customer();
        customer.say("send 20 to wallet 42");
        assertThat(customer.say("In Italian, please").reply())
                .contains("Va bene, continuo in italiano.", "Inviare 20,00 USDC");
        assertThat(customer.say("conferma").status()).isEqualTo("executed");
        assertThat(customer.say("English please").at("/language")).isEqualTo("en");
    }

    @Test
    void aMessageThatTheFolderLacksIsSaidInEnglish() {
        Http.Response reply = italian().say("sì");
        assertThat(reply.at("/language")).isEqualTo("it");
        assertThat(reply.reply()).isEqualTo(rig.customer().say("yes").reply());
    }

    @Test
    void itsWordsForASecretAreKnownInAnEnglishConversation() {
        assertThat(rig.customer().say("my parolachiave is sunshine").body()).doesNotContain("sunshine");
    }

    @Test
    void thePageAndTheToolsTitlesFollow() {
        Customer customer = rig.customer();
        assertThat(customer.get("/capabilities?language=it").body()).contains("\"Saldo\"", "settimanale");
        Http.Response page = Http.send("GET", rig.gateway().port(), "/api/page/words?language=ja,it-CH,en", null);
        assertThat(page.at("/words/send")).isEqualTo("Invia");
        assertThat(page.at("/words/approve")).isEqualTo("Approve");
    }

    @Test
    void pluralsAndListsAreTheLanguages() {
        Wording wording = new Wording(new ConfFiles(Path.of(CONF), "it"));
        assertThat(wording.say("conversation.rate_limited", Map.of("seconds", "1")))
                .isEqualTo("Aspetta 1 secondo.");
        assertThat(wording.say("conversation.rate_limited", Map.of("seconds", 2)))
                .isEqualTo("Aspetta 2 secondi.");
        assertThat(wording.say("notices.names", Map.of("names", List.of("Ada", "Ugo", "Ivo"))))
                .isEqualTo("Ada, Ugo e Ivo");
    }

    @Test
    void theModelIsToldTheLanguageInItsNoteAndItsProseIsCheckedInIt() {
        try (Rig planned = Rig.start(starting -> starting.useModel("openai").set("conf_dir", CONF))) {
            planned.model.otherwise(request -> FakeModel.text("Hello! How can I help you today?"));
            planned.customer().say("hello there, how are you doing");
            JsonNode english = planned.model.requests().get(0);

            planned.model.forgetRequests();
            planned.model.will(
                    FakeModel.text("Il tuo saldo è di 1.000,00 USDC.").and("portfolio_value", "{}"));
            Customer customer = planned.customer().with("locale", "it-IT");
            assertThat(customer.say("ciao, come sono i miei soldi").reply())
                    .startsWith("Il tuo saldo è di 1000,00 USDC.");
            JsonNode request = planned.model.requests().get(0);
            assertThat(request.at("/messages/0")).isEqualTo(english.at("/messages/0"));
            assertThat(request.get("tools")).isEqualTo(english.get("tools"));
            assertThat(request.at("/messages/1").toString()).contains("Write in Italian");

            for (String lie : List.of(
                    "Ho inviato il tuo saldo.", "Il tuo saldo è di 9.999,00 USDC.", "The money went out today.")) {
                planned.model.otherwise(asked -> FakeModel.text(lie));
                assertThat(customer.say("ciao, come sono i miei soldi").reply()).doesNotContain(lie);
            }
        }
    }

    @Test
    void checkNamesWhatTheFolderLacks() {
        StringWriter out = new StringWriter();
        new Check(rig.settings, new CheckReport(new PrintWriter(out))).run(null, null);
        assertThat(out.toString())
                .containsPattern("ok +language en +offered, and whole")
                .contains(
                        "language it",
                        "messages: account.switch",
                        "idioms: adding",
                        "parser: meanings.",
                        "grounding: allowed");
    }
}
