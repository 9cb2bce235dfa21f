package countersign.actions.settings;

import countersign.core.money.Asset;
import countersign.infra.config.Settings;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A limit such as {@code 2500, 300000 JPY, 0.05 BTC}: a figure for each asset named, and one for all others. */
public record AssetLimit(Map<Asset, BigDecimal> byAsset) {
    /** Three decimals are refused after other digits, since 1.000 is a thousand to half the world. */
    private static final Pattern ITEM =
            Pattern.compile("([0-9]{1,15}(?:\\.(?:[0-9]{1,2}|[0-9]{4,18}))?|0\\.[0-9]{3})(?: ([A-Z][A-Z0-9]{1,9}))?");

    /** Null if the setting is empty. */
    static @Nullable AssetLimit read(Settings settings, String key) {
        String text = settings.optional(key).orElse(null);
        if (text == null) {
            return null;
        }
        Map<Asset, BigDecimal> byAsset = new HashMap<>();
        // Only a comma with a space after it parts two figures, so that "2,500 JPY" is an error.
        for (String item : text.split(", +", -1)) {
            Matcher read = ITEM.matcher(item);
            if (!read.matches() || byAsset.put(Asset.of(read.group(2)), new BigDecimal(read.group(1))) != null) {
                settings.problem(Settings.variable(key)
                        + " must be an amount such as 2500 or 2500.50, with no separators, or a list such as"
                        + " \"2500, 300000 JPY\", not \"" + text + "\"");
                return null;
            }
        }
        return new AssetLimit(Map.copyOf(byAsset));
    }

    /** Null if that asset has no limit. */
    public static @Nullable BigDecimal of(@Nullable AssetLimit limit, Asset asset) {
        return limit == null ? null : limit.byAsset.getOrDefault(asset, limit.byAsset.get(Asset.UNNAMED));
    }
}
