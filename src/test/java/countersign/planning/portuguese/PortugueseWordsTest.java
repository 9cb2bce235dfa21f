package countersign.planning.portuguese;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.core.Decision;
import countersign.core.language.AmountReader;
import countersign.core.language.Lexicon;
import countersign.core.language.Periods;
import countersign.core.language.Words;
import countersign.core.language.WrittenAmount;
import countersign.core.language.YesNoReader;
import countersign.edge.rendering.Wording;
import countersign.testing.Fixtures;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Yes and no, amounts and periods, as they are typed in Brazil and in Portugal. */
class PortugueseWordsTest {
    private static final Lexicon LEXICON = new Lexicon(Fixtures.FILES.in("pt"));
    private static final YesNoReader ANSWERS = new YesNoReader(LEXICON);
    private static final AmountReader AMOUNTS = new AmountReader(LEXICON);
    private static final Periods PERIODS = new Periods(LEXICON);

    @Test
    void noMessageOrNameFallsBackOnEnglish() {
        assertThat(new Wording(Fixtures.FILES.in("pt")).lacking(Fixtures.CATALOGUE))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            YES        | sim; Sim!; SIM, por favor; confirmo; pode sim; sim, pode mandar; claro que sim; quero sim; sim sff; sim, obrigado
            CASUAL_YES | ok; s; pode; pode ser; tá bom; está bem; blz; isso mesmo; é isso aí; com certeza; manda ver; 👍
            NO         | não; nao; n; cancelar; pode cancelar; não quero mais; não, obrigado; deixa pra lá; claro que não; não pode mandar; isso não; tá errado; não é isso; manda não; cancela o pix; está bem, deixa estar
            UNSURE     | talvez; pois não; pois sim; acho que sim; sim?; pode?; sim, espera; não sei; não cancela; tem certeza, sim; sim, cancela; ainda não; isso tá certo ok; no; si; tá tá; tá bom, obrigado; ok valeu; pode agendar; sim, bloqueia
            """)
    void readsAnAnswer(Decision.Kind kind, String messages) {
        assertThat(List.of(messages.split("; ")))
                .allSatisfy(message ->
                        assertThat(ANSWERS.read(message).map(Decision::kind)).contains(kind));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "é",
                "e",
                "y",
                "para",
                "manda",
                "quero",
                "tudo bem",
                "obrigado",
                "bom dia",
                "e isso",
                "se sim",
                "sim mas 30",
                "sim, amanhã",
                "sim para a Maria",
                "ah tá",
                "tá caro",
                "pode repetir",
                "s/",
                "pode ser outro dia",
                "confirma o valor",
                "cartão sim"
            })
    void takesNothingElseForAnAnswer(String message) {
        assertThat(ANSWERS.read(message)).isEqualTo(Optional.empty());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            45,50                                | pt-BR | 45.5
            R$ 1.250,90                          | pt-BR | 1250.9 BRL
            R$50                                 | pt-BR | 50 BRL
            1.500                                | pt-BR | 1500
            1,500                                | pt-BR | ?
            1 250,90 €                           | pt-PT | 1250.9 EUR
            50 conto                             | pt-BR | 50 BRL
            um real                              | pt-BR | 1 BRL
            vinte reais e cinquenta centavos     | pt-BR | 20.5 BRL
            dez euros e vinte cêntimos           | pt-PT | 10.2 EUR
            duzentos e trinta e dois             | pt-BR | 232
            dezasseis euros                      | pt-PT | 16 EUR
            dezesseis reais                      | pt-BR | 16 BRL
            catorze reais                        | pt-BR | 14 BRL
            mil e quinhentos                     | pt-BR | 1500
            2 mil e 500                          | pt-BR | 2500
            1,5 mil                              | pt-BR | 1500
            meio milhão de dólares               | pt-BR | 500000 DOLLAR
            dois vírgula cinco                   | pt-PT | 2.5
            cem e pouco                          | pt-BR | ?
            vinte e cinquenta pra Maria          | pt-BR | ?
            20 reais e 50 pra Maria              | pt-BR | ? BRL
            um PIX de 50                         | pt-BR | 50
            uma transferência de 30 daqui a 3 dias | pt-PT | 30
            """)
    void readsAnAmount(String text, String locale, String expected) {
        assertThat(AMOUNTS.find(new Words(text), Locale.forLanguageTag(locale)).stream()
                        .filter(WrittenAmount::isSum)
                        .map(sum -> (sum.value() == null
                                        ? "?"
                                        : sum.value().stripTrailingZeros().toPlainString())
                                + (sum.currency() == null ? "" : " " + sum.currency())))
                .containsExactly(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ontem                     | 2027-01-03 | 2027-01-03
            na semana passada         | 2026-12-28 | 2027-01-03
            do mês passado            | 2026-12-01 | 2026-12-31
            mês retrasado             | 2026-11-01 | 2026-11-30
            nos últimos 7 dias        | 2026-12-29 | 2027-01-04
            há 3 dias                 | 2027-01-01 | 2027-01-01
            sexta passada             | 2027-01-01 | 2027-01-01
            em março de 2026          | 2026-03-01 | 2026-03-31
            de 1 a 15 de dezembro     | 2026-12-01 | 2026-12-15
            entre outubro e novembro  | 2026-10-01 | 2026-11-30
            desde o dia 20 de dezembro | 2026-12-20 | 2027-01-04
            antes de dezembro         |            | 2026-11-30
            """)
    void readsAPeriod(String text, @Nullable LocalDate first, LocalDate last) {
        Words words = new Words(text);

        assertThat(PERIODS.at(words, 0, LocalDate.of(2027, 1, 4), Locale.forLanguageTag("pt-BR")))
                .isEqualTo(new Periods.Period(first, last, words.size()));
    }
}
