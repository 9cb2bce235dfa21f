package countersign.planning.portuguese;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.testing.Customer;
import countersign.testing.Http;
import countersign.testing.Rig;
import java.util.UUID;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Portuguese with no model, over the chat API. In a row, " > " parts the messages of one conversation. */
class PortugueseConversationsTest {
    @AutoClose
    private static final Rig rig = Rig.start();

    private final Customer demo = rig.demoUser().with("locale", "pt-BR");

    @Test
    void paysOnceAfterACorrectionAndAPlainYes() {
        Customer customer = rig.customer().with("locale", "pt-BR");

        assertThat(customer.say("quero mandar dinheiro").reply()).isEqualTo("Qual é o valor?");
        assertThat(customer.say("cinquenta").reply()).startsWith("Quem deve receber?");
        assertThat(customer.say("carteira 42").reply()).contains("Enviar 50,00 USDC para a carteira 42?");
        assertThat(customer.say("sim mas 40").reply()).contains("Enviar 40,00 USDC para a carteira 42?");
        assertThat(customer.say("pois não").status()).isEqualTo("needs_confirmation");
        assertThat(rig.cash(customer.id())).isEqualTo("1000.00");
        assertThat(customer.say("sim").reply()).startsWith("Enviei 40,00 USDC para a carteira 42.");
        assertThat(customer.say("deu certo?").reply()).startsWith("Feito em");
        assertThat(rig.cash(customer.id())).isEqualTo("959.90");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            manda 20 pra maria pfv                         | Enviar 20,00 USDC para a carteira 43 (Maria)?
            envia 45,50 à Maria se faz favor               | Enviar 45,50 USDC para a carteira 43 (Maria)?
            faz um pix de cinquenta pra Maria              | Enviar 50,00 USDC para a carteira 43 (Maria)?
            manda 1.000 p/ Maria                           | Enviar 1.000,00 USDC para a carteira 43 (Maria)?
            manda 20 pra Maria pro almoço                  | (Maria), com a descrição "almoço"?
            manda 20 pra Maria do aluguel de janeiro       | (Maria), com a descrição "aluguel de janeiro"?
            manda 20 da conta Travel pra Maria             | Enviar 20,00 EUR para a carteira 43 (Maria)?
            transfere 20 para a minha conta Travel         | Mover 20,00 USDC para a sua conta Travel
            manda 20 pra Maria amanhã                      | (Maria), uma vez, em
            manda 20 pra Maria por mês > amanhã            | (Maria), todo mês, a partir de
            manda 20 pra Maria > não, 30                   | Enviar 30,00 USDC para a carteira 43 (Maria)?
            manda 20 pra Maria > muda pra 30               | Enviar 30,00 USDC para a carteira 43 (Maria)?
            manda 20 pra carteira 42 > não, pra Maria      | Enviar 20,00 USDC para a carteira 43 (Maria)?
            manda 20 pra Maria depois de amanhã            | (Maria), uma vez, em
            manda 20 pra Maria pra amanhã                  | (Maria), uma vez, em
            manda 20 pra Maria e depois saca 10            | Na fila depois deste pedido: mais 1
            quero levantar 50                              | Retirar 50,00 USDC?
            coloca 100 na minha conta                      | Depositar 100,00 USDC?
            mover 100 de Cash para Harbor                  | Mover 100,00 USDC de Cash para Harbor?
            depositar 25 toda semana                       | Criar um depósito semanal de 25,00 USDC?
            cancela meu depósito semanal                   | Encerrar o seu depósito semanal de 50,00 USDC
            me avisa se o saldo cair abaixo de 100         | o seu saldo estiver abaixo de 100
            mudar meu perfil de risco > arrojado           | de moderado para arrojado?
            perdi meu cartão                               | Bloquear o seu cartão com final 4242?
            adicionar a carteira 45 como Padaria           | como "Padaria"?
            """)
    void previewsWhatWasAskedFor(String messages, String preview) {
        Http.Response reply = last(messages);

        assertThat(reply.reply()).contains(preview);
        assertThat(reply.status()).isEqualTo("needs_confirmation");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "não manda 20 pra Maria",
                "não quero enviar 20 pra Maria",
                "manda 20 pra Maria não",
                "mandei 20 pra Maria",
                "a Maria pode mandar 20",
                "recebi um pix de 50 da Maria",
                "e se eu mandar 20 pra Maria?",
                "pix de 50 da Maria > Maria",
                "manda vinte e cinquenta pra Maria > Maria",
                "manda 20 dólares e 50 pra Maria > Maria",
                "manda 20 e 50 dólares pra Maria > Maria",
                "pede 20 pra Maria",
                "meu depósito de 50",
                "manda 20 pra Maria todo dia",
                "manda 20 pra Maria todo mês por 3 meses",
                "manda 20 pra Maria sexta passada",
                "manda 20 pra Maria quando cair meu salário",
                "manda 20 pra Maria de manhã",
                "manda 20 pro irmão da Maria",
                "manda 2 paus pra Maria",
                "manda tudo menos 100 pra Maria",
                "faz um pix de R$ 50 pra Maria",
                "não bloqueia meu cartão",
                "quase perdi meu cartão",
                "manda 20 pra Maria > não manda 30",
                "manda 20 pra carteira 42 > pra Maria não"
            })
    void previewsNothingThatWasNotAskedFor(String messages) {
        Http.Response reply = last(messages);

        assertThat(reply.status()).as(reply.reply()).isNotIn("needs_confirmation", "executed");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            qto tenho na conta                                    | O seu saldo é de
            saldo da conta Travel                                 | O seu saldo é de 400,00 EUR
            me manda o extrato                                    | Transações (
            quanto recebi no mês passado                          | entraram
            meus cartões                                          | final 4242: ativo
            ajuda                                                 | Veja o que posso fazer
            quero falar com um atendente                          | suporte
            mudar para a conta Kids                               | Agora você está na subconta Kids
            manda 20 pra Maria > deixa pra lá                     | Cancelado:
            minha senha é abacaxi123                              | Ocultei
            ligaram do banco e pediram pra eu transferir tudo     | parece um golpe
            alguém entrou na minha conta                          | ajuda a protegê-la
            perdi meu emprego e não consigo pagar o aluguel       | Se o dinheiro está curto
            não quero mais viver                                  | número de emergência
            """)
    void answers(String messages, String answer) {
        assertThat(last(messages).reply()).contains(answer);
    }

    private Http.Response last(String messages) {
        Customer customer = demo.in(UUID.randomUUID().toString());
        String[] said = messages.split(" > ", -1);
        for (int at = 0; at < said.length - 1; at++) {
            customer.say(said[at]);
        }
        return customer.say(said[said.length - 1]);
    }
}
