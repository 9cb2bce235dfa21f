package countersign.core.language;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.infra.config.Settings;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguageSignsTest {
    private static final Languages LANGUAGES = offering("en,es,pt");

    private static Languages offering(String tags) {
        return Languages.read(new Settings(Map.of("COUNTERSIGN_LANGUAGES", tags)));
    }

    private static String after(String message, String current, boolean settled) {
        LanguageSigns.Message signs = LANGUAGES.signs().in(message);
        return signs.request()
                .or(() -> signs.otherThan(LANGUAGES.find(current).orElseThrow(), settled))
                .map(Language::tag)
                .orElse(current);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hola | en | es
            ¿cuánto tengo? | en | es
            cual es mi saldo | en | es
            envía 20 a Maria | en | es
            mandale 50 pesos a juan | en | es
            perdí mi tarjeta | en | es
            ayuda | en | es
            movimientos | en | es
            oi | en | pt
            quanto eu tenho? | en | pt
            qual é o meu saldo | en | pt
            manda 50 pra Maria | en | pt
            perdi meu cartão | en | pt
            extrato | en | pt
            saldo | pt | pt
            saldo | es | es
            what is my balance | es | en
            send 20 to Maria | pt | en
            Maria | es | es
            20 | pt | pt
            balance | en | en
            no | en | en
            """)
    void aFirstMessageSettlesTheLanguage(String message, String start, String expected) {
        assertThat(after(message, start, false)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            gracias | en | en
            ok gracias | en | en
            thanks | es | es
            ok | pt | pt
            maria de los santos | en | en
            Maria dos Santos da Silva | en | en
            send 20 to maria for la cena | en | en
            send 20 to Maria with the note "feliz cumpleaños, te quiero mucho" | en | en
            send 20 to João | en | en
            pay josé muñoz 20 | en | en
            transferir 20 para Maria | es | es
            transferir 20 para Maria | pt | pt
            envía 20 a João por el almuerzo | es | es
            cuanto pague en Corner shop | es | es
            ¿cuánto tengo? | en | es
            envía 20 a Maria | en | es
            quanto tenho na conta | es | pt
            cuánto tengo en la cuenta | pt | es
            show my transactions | es | en
            in Spanish please | en | es
            em português | es | pt
            English, please | pt | en
            en inglés por favor | es | en
            """)
    void aSettledLanguageIsLeftOnlyForPlainWordsOrOnRequest(String message, String current, String expected) {
        assertThat(after(message, current, true)).isEqualTo(expected);
    }

    @Test
    void aLanguageThatIsNotOfferedIsNeverChosen() {
        Languages english = offering("en");
        assertThat(english.find("es-MX")).isEmpty();
        assertThat(english.signs().in("¿cuánto tengo?").otherThan(english.byDefault(), false))
                .isEmpty();
    }
}
