package countersign.planning.spanish;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.core.language.AmountReader;
import countersign.core.language.Lexicon;
import countersign.core.language.Periods;
import countersign.core.language.Words;
import countersign.core.language.WrittenAmount;
import countersign.core.language.YesNoReader;
import countersign.testing.Fixtures;
import java.time.LocalDate;
import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Yes and no, amounts and periods, as they are written in Spanish. */
class SpanishWordsTest {
    private static final Lexicon SPANISH = new Lexicon(Fixtures.FILES.in("es"));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            YES        | sí / si / ¡Sí! / sí, por favor / confirmo / lo confirmo / si dale / claro que sí / sí, es correcto
            CASUAL_YES | dale / vale / ok gracias / de acuerdo / está bien / envíalo / bueno dale / 👍
            NO         | no / cancelar / mejor no / no gracias / no lo envíes / no confirmo / claro que no / dejá, no importa / no, me equivoqué
            UNSURE     | ¿sí? / si no / cómo no / no lo canceles / espera / si quieres / si es correcto envíalo / ok seguro
            none       | y / ya / bueno / y si / si tengo saldo / si llega hoy / sí pero mañana / sí, 30 / sí a Maria / sí mejor
            UNSURE     | está bien, gracias / está bien gracias / seguro / simón / sí, hombre
            none       | sim / oui / gracias / si lo envío / dale 20 / vale la pena / se va / para Maria / sí, todo / ok mil
            """)
    void onlyAWholeAnswerCounts(String kind, String messages) {
        YesNoReader reader = new YesNoReader(SPANISH);

        assertThat(messages.split(" / ", -1))
                .allSatisfy(message -> assertThat(reader.read(message)
                                .map(decision -> decision.kind().name())
                                .orElse("none"))
                        .as(message)
                        .isEqualTo(kind));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            es-MX | 45.50                               | 45.5
            es-MX | 1,500                               | 1500
            es-MX | $1,250.75                           | 1250.75
            es-ES | 45,50 €                             | 45.5
            es-ES | 1.500                               | 1500
            es-AR | 1.250,75                            | 1250.75
            es    | 45,50                               | 45.5
            es    | 45.50                               | 45.5
            es    | 1.500                               | unclear
            es-ES | 1,500                               | unclear
            es-MX | 1.500                               | unclear
            es    | once                                | 11
            es    | veintiún dólares                    | 21
            es    | ciento treinta y cinco              | 135
            es    | dos mil quinientos                  | 2500
            es    | 5 mil                               | 5000
            es    | medio millón de pesos               | 500000
            es    | un millón y medio                   | 1500000
            es    | tres dólares con cincuenta centavos | 3.5
            es    | cuarenta y cinco coma cinco         | 45.5
            es    | 2 lucas                             | unclear
            es    | 5 m                                 | unclear
            es    | veinte y pico                       | unclear
            es    | un par de mil                       | unclear
            """)
    void anAmountFollowsTheLocale(String locale, String written, String expected) {
        assertThat(new AmountReader(SPANISH).find(new Words(written), Locale.forLanguageTag(locale)))
                .extracting(WrittenAmount::value)
                .map(value ->
                        value == null ? "unclear" : value.stripTrailingZeros().toPlainString())
                .containsExactly(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ayer                       | 2027-03-16 | 2027-03-16
            de la semana pasada        | 2027-03-08 | 2027-03-14
            del mes pasado             | 2027-02-01 | 2027-02-28
            el año pasado              | 2026-01-01 | 2026-12-31
            de los últimos 7 días      | 2027-03-11 | 2027-03-17
            hace tres días             | 2027-03-14 | 2027-03-14
            el lunes pasado            | 2027-03-15 | 2027-03-15
            en enero                   | 2027-01-01 | 2027-01-31
            del 1 al 15 de febrero     | 2027-02-01 | 2027-02-15
            desde el 3 de mayo de 2026 | 2026-05-03 | 2027-03-17
            """)
    void aPeriodIsReadWhole(String written, LocalDate first, LocalDate last) {
        Words words = new Words(written);

        assertThat(new Periods(SPANISH).at(words, 0, LocalDate.of(2027, 3, 17), Locale.forLanguageTag("es")))
                .isEqualTo(new Periods.Period(first, last, words.size()));
    }
}
