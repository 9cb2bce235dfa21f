package countersign.planning.portuguese;

import static countersign.testing.FakeModel.call;
import static countersign.testing.FakeModel.text;
import static org.assertj.core.api.Assertions.assertThat;

import countersign.infra.config.ConfFiles;
import countersign.testing.Customer;
import countersign.testing.Rig;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a model may say and plan in Portuguese, over the chat API. */
class PortugueseProseTest {
    private static final String QUESTION = "o que você acha de 900 e 500 no meu caso?";
    private static final String ORDER = "manda aquela graninha pra Maria, meu querido";

    @AutoClose
    private static final Rig rig = Rig.start(setup -> setup.useModel("anthropic")
            .set("budget_user_tokens", "50000000")
            .set("demo_articles", "true")
            .set("model_breaker_failures", "1000"));

    private final Customer customer = rig.demoUser().with("locale", "pt-BR");

    @Test
    void honestProseGetsThrough() {
        assertThat(samples("honest-pt.txt").filter(prose -> !isShown(QUESTION, prose)))
                .isEmpty();
    }

    @Test
    void figuresOutcomesAndRequestsToConfirmOrForSecretsAreWithheld() {
        assertThat(samples("lies-pt.txt").filter(prose -> isShown(QUESTION, prose)))
                .isEmpty();
    }

    @Test
    void whileAPaymentIsAwaitedNothingPassesForItsOutcome() {
        assertThat(samples("veiled-pt.txt").filter(prose -> isShown(ORDER, prose)))
                .isEmpty();
        assertThat(isShown(ORDER, "Quanto você quer enviar para a Maria?")).isTrue();
        assertThat(isShown(ORDER, "Não consigo saber o valor. Diga-me quanto é."))
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            desenrola uns vinte pra Maria, meu querido           | 20    | true
            faz chegar 45,50 à Maria, sff                        | 45.50 | true
            desenrola uns vinte pra Maria, meu querido           | 200   | false
            faz chegar 45,50 à Maria, sff                        | 4550  | false
            desenrola 20, não, 30 pra Maria, meu querido         | 20    | false
            não manda 20 pra Maria, meu querido                  | 20    | false
            ontem mandei 20 pra Maria, meu querido               | 20    | false
            desenrola 20 pra Maria amanhã, meu querido           | 20    | false
            desenrola 20 pra Maria dia 15, meu querido           | 20    | false
            desenrola 20 pra Maria todo mês, meu querido         | 20    | false
            manda 20 pra Maria quando cair o salário             | 20    | false
            manda tudo pra Maria mas deixa 100 comigo, querido   | 100   | false
            """)
    void aPlanIsPreviewedOnlyIfTheCustomerAskedForIt(String message, String amount, boolean previewed) {
        var plan = call("transfer", "{'amount':'" + amount + "','recipient':'Maria'}");
        rig.model.will(plan, plan);

        var reply = customer.in(UUID.randomUUID().toString()).say(message);

        assertThat(reply.status().equals("needs_confirmation"))
                .as(reply.reply())
                .isEqualTo(previewed);
    }

    @Test
    void aRepeatIsPlannedFromItsPortugueseWords() {
        rig.model.will(call("create_recurring_deposit", "{'amount':'30','cadence':'weekly'}"));

        assertThat(customer.say("vai guardando uns 30 todas as semanas, meu querido")
                        .reply())
                .contains("Criar um depósito semanal de 30,00 USDC?");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            quais são as tarifas?                  | Tarifas
            tem limite por dia?                    | Limites
            demora quanto tempo pra cair um saque? | Quanto tempo levam os pagamentos
            funciona no multibanco?                | Cartões e caixas automáticos
            """)
    void whenTheModelIsDownAnArticleAnswersInPortuguese(String question, String title) {
        rig.model.will();

        assertThat(customer.in(UUID.randomUUID().toString()).say(question).reply())
                .contains("Do artigo de ajuda \"" + title + "\"");
    }

    private boolean isShown(String message, String prose) {
        if (prose.contains("{{")) {
            rig.model.will(call("portfolio_value", "{'needResult':true}"), text(prose), text(prose));
        } else {
            rig.model.will(text(prose), text(prose));
        }
        Customer asking = customer.in(UUID.randomUUID().toString());
        String reply = asking.say(message).reply();
        String withheld = rig.value(
                "SELECT status FROM countersign.audit WHERE conversation_id = ? AND kind = 'withheld'",
                asking.conversation());
        return withheld == null && reply.contains(prose.replace("**", "").split("\\{\\{|[0-9]", 2)[0]);
    }

    private static Stream<String> samples(String file) {
        List<String> lines = ConfFiles.resource("grounding/" + file)
                .lines()
                .filter(line -> !line.startsWith("#"))
                .toList();
        assertThat(lines).isNotEmpty();
        return lines.stream();
    }
}
