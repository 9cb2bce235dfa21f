package countersign.platform.registry;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.tools.Tool;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Words that pick out one of a list's items, such as "weekly", "my 50 deposit" or "Meadow below 4%". */
final class ItemDescription {
    private static final Pattern TOKEN = Pattern.compile("[0-9]+(?:,[0-9]{3})*(?:\\.[0-9]+)?|\\p{L}+");
    private static final List<String> DESCRIBING =
            List.of("cadence", "amount", Tool.ASSET, "metric", "comparator", "threshold", "protocol", "label", "risk");
    /** A description is in the language of the tools' schemas. These words of it tell no two items apart. */
    private static final Set<String> FILLER = Set.of(
            "the",
            "my",
            "a",
            "one",
            "of",
            "on",
            "for",
            "at",
            "is",
            "recurring",
            "deposit",
            "alert",
            "rule",
            "strategy",
            "usd",
            "dollars");
    /** What the lists call the values of {@code metric}. */
    private static final Map<String, String> SAME_AS = Map.of("balance", "portfolio", "rate", "apy");

    private final List<String> words;

    ItemDescription(String text) {
        words = tokens(text).filter(word -> !FILLER.contains(word)).toList();
    }

    /** No word is passed over: "monthly 50" does not fit a weekly deposit of 50. */
    boolean fits(JsonNode item) {
        return terms(item).containsAll(words);
    }

    static List<String> terms(JsonNode item) {
        return DESCRIBING.stream()
                .flatMap(field -> tokens(item.path(field).asText("")))
                .toList();
    }

    private static Stream<String> tokens(String text) {
        return TOKEN.matcher(text.toLowerCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .map(token -> Character.isDigit(token.charAt(0))
                        ? new BigDecimal(token.replace(",", ""))
                                .stripTrailingZeros()
                                .toPlainString()
                        : SAME_AS.getOrDefault(token, token));
    }
}
