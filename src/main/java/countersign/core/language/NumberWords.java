package countersign.core.language;

import com.ibm.icu.text.RuleBasedNumberFormat;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * The words for numbers, taken once from ICU's spelling rules. ICU's own parser needs milliseconds for a phrase, which
 * the event loop cannot spare.
 */
public record NumberWords(Map<String, Long> values, boolean countsInTwenties) {
    private static final NumberWords ENGLISH = new NumberWords(spelled("en"), false);
    private static final Map<String, NumberWords> OTHERS = Map.of(
            "es", new NumberWords(spelled("en", "es"), false),
            "pt", new NumberWords(spelled("en", "pt", "pt-PT"), false),
            "fr", new NumberWords(spelled("en", "fr", "fr-CH"), true));

    private static final Map<String, NumberWords> BY_LANGUAGE = new ConcurrentHashMap<>();

    /** A language's own words, with those of the country that it is named for: pt-PT beside pt. Slow the first time. */
    static NumberWords of(Language language) {
        return language.isBase()
                ? ENGLISH
                : BY_LANGUAGE.computeIfAbsent(language.tag(), tag -> {
                    Map<String, Long> values = spelled(tag, tag + "-" + tag.toUpperCase(Locale.ROOT));
                    // ICU spells 80 as four twenties where the language counts so.
                    return new NumberWords(values, !values.containsValue(80L));
                });
    }

    /** English and the locale's language. No others: "once" and "um" are numbers only to some customers. */
    static NumberWords inEnglish(@Nullable Locale locale) {
        return locale == null ? ENGLISH : OTHERS.getOrDefault(locale.getLanguage(), ENGLISH);
    }

    /** The words for numbers in some widely written languages, less those that this one has too. It is slow. */
    public static Set<String> ofOthersThan(Language own) {
        Set<String> words = new HashSet<>(spelled("de", "it", "nl").keySet());
        OTHERS.values().forEach(language -> words.addAll(language.values.keySet()));
        words.removeAll(of(own).values.keySet());
        return words;
    }

    private static Map<String, Long> spelled(String... languages) {
        Map<String, Long> values = new HashMap<>();
        for (String language : languages) {
            RuleBasedNumberFormat format =
                    new RuleBasedNumberFormat(Locale.forLanguageTag(language), RuleBasedNumberFormat.SPELLOUT);
            for (String rules : format.getRuleSetNames()) {
                if (rules.startsWith("%spellout-cardinal") || rules.equals("%spellout-numbering")) {
                    LongStream.concat(
                                    LongStream.rangeClosed(0, 101),
                                    LongStream.rangeClosed(2, 9).map(n -> n * 100))
                            .forEach(number -> learn(values, parts(format.format(number, rules)), number));
                    LongStream.of(1_000, 1_000_000, 1_000_000_000).forEach(scale -> {
                        values.putIfAbsent(last(parts(format.format(scale, rules))), scale);
                        values.putIfAbsent(last(parts(format.format(2 * scale, rules))), scale);
                    });
                }
            }
        }
        return Map.copyOf(values);
    }

    private static void learn(Map<String, Long> values, List<String> parts, long number) {
        if (parts.size() == 1) {
            values.putIfAbsent(parts.get(0), number);
        } else if (number == 101 && !values.containsKey(parts.get(0))) {
            values.put(parts.get(0), 100L); // "ciento uno"
        } else if (number == 80) {
            values.putIfAbsent(last(parts), 20L); // "quatre-vingts"
        } else if (number == 100 || number == 200) {
            values.putIfAbsent(last(parts), 100L);
        }
    }

    private static List<String> parts(String spelled) {
        return new Words(spelled.replace('-', ' ')).keys();
    }

    private static String last(List<String> parts) {
        return parts.get(parts.size() - 1);
    }
}
