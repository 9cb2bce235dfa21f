package countersign.core.language;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.testing.Customer;
import countersign.testing.Fixtures;
import countersign.testing.Http;
import countersign.testing.Rig;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Numbers, dates and answers in Spanish and Portuguese, as the tool's arguments come out. */
class OtherLanguagesReadingTest {
    @AutoClose
    private static Rig rig;

    @BeforeAll
    static void start() {
        rig = Rig.start(starting -> starting.set("languages", "en,es,pt"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            es-MX | envía 45.50 a la billetera 42 | 45.50
            es-ES | envía 45,50 a la billetera 42 | 45.50
            es | envía 45,50 a la billetera 42 | 45.50
            es | envía 45.50 a la billetera 42 | 45.50
            es | envía 1.500 a la billetera 42 | ''
            es | envía 1,500 a la billetera 42 | ''
            es-MX | envía 45,50 a la billetera 42 | ''
            es-MX | envía once a la billetera 42 | 11
            es-MX | envía cuarenta y cinco con cincuenta a la billetera 42 | 45.50
            es-ES | envía 45 con 50 a la billetera 42 | 45.50
            es-ES | envía 45 con 5 a la billetera 42 | ''
            pt-BR | envie 45,50 para a carteira 42 | 45.50
            pt-BR | envie dezesseis para a carteira 42 | 16
            pt-PT | envie dezasseis para a carteira 42 | 16
            en-US | envie 45.50 para a carteira 42 | 45.50
            """)
    void numbersFollowTheLocaleAndAnAmbiguousOneIsAskedAbout(String locale, String message, String amount) {
        Http.Response reply = rig.customer().with("locale", locale).say(message);
        assertThat(reply.status()).as(reply.body()).isEqualTo(amount.isEmpty() ? "needs_input" : "needs_confirmation");
        if (!amount.isEmpty()) {
            assertThat(new BigDecimal(reply.at("/tools/0/args/amount"))).isEqualByComparingTo(amount);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            envía 20 a la billetera 42 | ¡Sí! | true
            envía 20 a la billetera 42 | confirmo | true
            envía 20 a la billetera 42 | y | false
            envía 20 a la billetera 42 | ¿sí | false
            envía 20 a la billetera 42 | si tengo saldo | false
            envía 20 a la billetera 42 | sim | false
            envie 20 para a carteira 42 | sim | true
            envie 20 para a carteira 42 | y | false
            send 20 to wallet 42 | y | true
            send 20 to wallet 42 | sí | false
            send 20 to wallet 42 | sim, confirmo | false
            """)
    void onlyThePreviewsOwnLanguageConsents(String request, String answer, boolean consents) {
        Customer customer = rig.customer();
        assertThat(customer.say(request).status()).isEqualTo("needs_confirmation");
        assertThat(customer.say(answer).status().equals("executed")).isEqualTo(consents);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            es | hace 3 días | 2027-03-07 | 2027-03-07
            es | el mes pasado por favor | 2027-02-01 | 2027-02-28
            es | el miércoles pasado | 2027-03-03 | 2027-03-03
            pt | há 2 dias | 2027-03-08 | 2027-03-08
            pt | sexta passada | 2027-03-05 | 2027-03-05
            pt | 15 de fevereiro | 2027-02-15 | 2027-02-15
            """)
    void periodsAreReadInEachLanguagesOrder(String language, String text, LocalDate first, LocalDate last) {
        Periods periods = new Periods(new Lexicon(Fixtures.FILES.in(language)));
        assertThat(periods.at(new Words(text), 0, LocalDate.of(2027, 3, 10), null))
                .extracting(Periods.Period::first, Periods.Period::last)
                .containsExactly(first, last);
    }

    @Test
    void aDescriptionThatFitsNothingIsTriedInTheSchemasLanguage() {
        Glossary glossary = new Glossary(Fixtures.FILES);
        assertThat(glossary.<String>find(
                        "mi último pago de 45,50", words -> words.contains("last") ? List.of(words) : List.of()))
                .containsExactly("my last payment of 45.50");
    }
}
