package countersign.core.language;

import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.number.NumberFormatter;
import com.ibm.icu.number.Precision;
import com.ibm.icu.text.RuleBasedNumberFormat;
import countersign.infra.config.ConfFiles;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AmountReaderTest {
    private static final AmountReader AMOUNTS = new AmountReader(new Lexicon(new ConfFiles(Path.of("no-such-folder"))));
    private static final Map<String, RuleBasedNumberFormat> SPELLERS = Stream.of("en", "es", "pt", "fr")
            .collect(Collectors.toMap(
                    tag -> tag,
                    tag -> new RuleBasedNumberFormat(Locale.forLanguageTag(tag), RuleBasedNumberFormat.SPELLOUT)));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            $1,160                            |    | 1160 DOLLARSIGN
            1.015,87                          | de | 1015.87
            1.015,87                          |    | 1015.87
            1.000                             | de | 1000
            1.000                             | en | ?
            $1,500                            | pt | ? DOLLARSIGN
            1.125 BTC                         | en | 1.125 BTC
            4.125%                            | en | 4.125%
            0.125                             | en | 0.125
            2 lac                             |    | 200000
            2 lakh 50 thousand                |    | 250000
            2 thousand 50 thousand            |    | ?
            USD115.5                          |    | 115.5 USD
            eur1,500                          | de | ? EUR
            USD2 million                      |    | ? USD
            Rs. 500                           |    | 500 RUPEE
            Rs.500                            |    | 500 RUPEE
            KSh 500                           |    | 500 KES
            R50                               |    | 50 ZAR
            50 pence                          |    | 0.5 GBP
            50p                               |    | 0.5 GBP
            50c                               |    | 0.5
            50 centavos                       |    | 0.5 XXX
            3 dollars and 50 pence            |    | ? DOLLAR
            dos euros con diez centimos       | es | 2.1 EUR
            50 for invoice 1042               |    | 50
            to my card ending in 1881         |    |
            to checking 0042                  |    |
            to account 1234 567               |    |
            wallet 42 15                      |    | 15
            to 1234 567 20 dollars            |    | 20 DOLLAR
            50 to GB29 NWBK 6016 1331 9268 19 |    | 50
            to BE68 5390 0754 7034 50         |    | 50
            50 to +44 7700 900123             |    | 50
            50 to (202) 555-0143              |    | 50
            50 to 20-00-00 12345678           |    | 50
            +50                               |    | 50
            1.000                             |    | ?
            1,50                              |    | ?
            1,50                              | en | ?
            1,50                              | fr | 1.5
            1,2,3                             |    | ?
            1 250,50 €                        | fr | 1250.5 EUR
            1\u00a0250                        |    | 1250
            1 250                             |    | ?
            1,00,000 rupees                   |    | 100000 RUPEE
            5k                                |    | 5000
            .5                                |    | 0.5
            six hundred and forty bucks       |    | 640 DOLLAR
            ,5                                | fr | 0.5
            ,5                                |    | ?
            50 cents                          | fr | 0.5
            fifteen hundred                   |    | 1500
            two and a half thousand           |    | 2500
            a million and a half              |    | 1500000
            half a million                    |    | 500000
            nine point oh                     |    | ?
            four point two five               |    | 4.25
            seven dollars and five cents      |    | 7.05 DOLLAR
            two pounds and five pence         |    | 2.05 POUND
            one fifty                         |    | ?
            a few hundred                     |    | ?
            two thirds                        |    | ?
            $5x                               |    | ? DOLLARSIGN
            5²                                |    | ?
            ٢٥٠                               |    | 250
            ５０                              |    | 50
            half                              |    | 50%
            all                               |    | 100%
            20 %                              |    | 20%
            -$5                               |    | -5 DOLLARSIGN
            $50 CAD                           |    | 50 CAD
            send 50 SHIB                      |    | 50 SHIB
            ₭900                              |    | 900 XXX
            44 to wallet 42 in 3 days         |    | 44
            that is all, I mean the other one |    |
            once                              |    |
            """)
    void reads(String text, String locale, String expected) {
        assertThat(read(text, locale)).isEqualTo(Objects.toString(expected, ""));
    }

    @Property(seed = "1", tries = 3000)
    void agreesWithIcuOnSpelledNumbers(
            @ForAll @LongRange(min = 2, max = 999_999_999) long number, @ForAll("languages") String language) {
        assertThat(read(SPELLERS.get(language).format(number), language)).isEqualTo(Long.toString(number));
    }

    @Property(seed = "2", tries = 2000)
    void readsWhatEachLocaleWrites(
            @ForAll @LongRange(min = 1, max = 99_999_999_999L) long cents, @ForAll("locales") String tag) {
        BigDecimal amount = BigDecimal.valueOf(cents, 2).stripTrailingZeros();
        String written = NumberFormatter.withLocale(Locale.forLanguageTag(tag))
                .precision(Precision.unlimited())
                .format(amount)
                .toString();

        assertThat(read(written, tag)).as(written).isEqualTo(amount.toPlainString());
    }

    @Provide
    Arbitrary<String> languages() {
        return Arbitraries.of("en", "es", "pt", "fr");
    }

    @Provide
    Arbitrary<String> locales() {
        return Arbitraries.of(
                "en", "en-IN", "de", "de-CH", "es", "fr", "pt-BR", "pt-PT", "ru", "he", "ar-EG", "fa", "bn");
    }

    private static String read(String text, String locale) {
        return AMOUNTS.find(new Words(text), locale == null ? null : Locale.forLanguageTag(locale)).stream()
                .filter(WrittenAmount::isSum)
                .map(amount -> (amount.value() == null
                                ? "?"
                                : amount.value().stripTrailingZeros().toPlainString())
                        + (amount.kind() == WrittenAmount.Kind.SHARE ? "%" : "")
                        + (amount.currency() == null ? "" : " " + amount.currency()))
                .collect(Collectors.joining(", "));
    }
}
