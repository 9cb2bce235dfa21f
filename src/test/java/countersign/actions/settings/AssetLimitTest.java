package countersign.actions.settings;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.core.money.Asset;
import countersign.infra.config.Settings;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AssetLimitTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2500                    | JPY | 2500
            2500, 300000 JPY        | JPY | 300000
            2500, 300000 JPY        | EUR | 2500
            0.005 BTC               | BTC | 0.005
            300000 JPY              | EUR | null
            2,500 JPY               | JPY | refused
            1.000                   | EUR | refused
            100, 200                | EUR | refused
            100 EUR, 200 EUR        | EUR | refused
            """)
    void anAssetHasItsOwnFigureOrTheGeneralOne(String setting, String asset, String expected) {
        AssetLimit limit = AssetLimit.read(new Settings(Map.of("COUNTERSIGN_LIMIT_PER_DAY", setting)), "limit_per_day");
        assertThat(limit == null ? "refused" : String.valueOf(AssetLimit.of(limit, new Asset(asset))))
                .isEqualTo(expected);
    }
}
