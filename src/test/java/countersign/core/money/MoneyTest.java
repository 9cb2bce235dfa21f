package countersign.core.money;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import countersign.edge.rendering.Formats;
import countersign.testing.Fixtures;
import java.math.BigDecimal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MoneyTest {
    @ParameterizedTest
    @CsvSource({
        "50%, 2551.35, USDC, 1275.67",
        "50%, 1001.00, JPY, 500",
        "50%, 0.01, BTC, 0.005",
        "50%, 1.001, KWD, 0.500",
        "50%, 10.0000001, XLM, 5.00",
        "100%, 10.0000001, XLM, 10.0000001",
        "20%, 1000, EUR, 200.00"
    })
    void aShareIsRoundedDownToItsAssetsSmallestUnit(String share, String whole, String asset, String part) {
        assertThat(((Share) Amount.parse(share, Asset.UNNAMED))
                        .of(new Money(new BigDecimal(whole), new Asset(asset)))
                        .plain())
                .isEqualTo(part);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"1000.00|JPY|1,000 JPY", "1.5|KWD|1.500 KWD", "5|USDC|5.00 USDC", "0.00012345|BTC|0.00012345 BTC"})
    void aSumIsWrittenWithItsAssetsDecimalsAndNeverRounded(String value, String asset, String written) {
        assertThat(Formats.of(Fixtures.AUDIENCE).money(new Money(new BigDecimal(value), new Asset(asset))))
                .isEqualTo(written);
    }

    @Test
    void assetsDoNotMix() {
        assertThatThrownBy(() -> Money.zero(new Asset("EUR")).plus(Money.zero(new Asset("USD"))))
                .hasMessageContaining("do not go together");
    }
}
