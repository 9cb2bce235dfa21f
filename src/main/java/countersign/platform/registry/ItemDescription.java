package countersign.platform.registry;

import countersign.core.recipient.Names;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.time.LocalDate;
import java.time.Month;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Words that pick out one of a list's items, such as "my 50 deposit", "Meadow below 4%" or "last Corner shop". They are
 * in the language of the tools' schemas.
 */
final class ItemDescription {
    /** A date, a day of the month, a number or a word. */
    private static final Pattern TOKEN = Pattern.compile(
            "[0-9]{4}-[0-9]{2}-[0-9]{2}|[0-9]{1,2}(?:st|nd|rd|th)\\b|[0-9]+(?:,[0-9]{3})*(?:\\.[0-9]+)?|\\p{L}+");

    private static final Pattern MARKS = Pattern.compile("\\p{M}|['’]s\\b");
    private static final String MONTHS = Arrays.stream(Month.values())
            .flatMap(month -> names(month.name()))
            .collect(Collectors.joining("|", "(?:", ")\\b"));
    /** A number beside a month is a day, and never an amount. */
    private static final Pattern DAY_OF_MONTH = Pattern.compile("(?<![0-9.,])([0-9]{1,2})(?= (?:of )?" + MONTHS
            + ")|(?<!(?:[0-9]|st|nd|rd|th|of) )\\b(" + MONTHS + " [0-9]{1,2})\\b(?![.,][0-9])");

    private static final Set<String> NEWEST = Set.of("last", "latest", "newest", "recent");
    /** These tell no two items apart. */
    private static final Set<String> FILLER =
            Set.of(("the my a an one of on for at is in to from with about that this most every "
                            + "recurring deposit alert rule strategy payee wallet scheduled transfer payment transaction charge dispute "
                            + "card ending ends digits lost stolen usd dollar dollars dollarsign")
                    .split(" "));
    /** What the lists call some things. */
    private static final Map<String, String> SAME_AS =
            Map.of("balance", "portfolio", "rate", "apy", "euro", "eur", "euros", "eur");

    private final String text;
    private final List<String> words;
    private final LocalDate today;

    ItemDescription(String text, LocalDate today) {
        this.text = text;
        this.today = today;
        words = tokens(DAY_OF_MONTH.matcher(text.toLowerCase(Locale.ROOT)).replaceAll("$1$2th"))
                .filter(word -> !FILLER.contains(word))
                .toList();
    }

    /** No word is passed over: "monthly 50" does not fit a weekly deposit of 50. An item's whole name fits it alone. */
    List<ListedItem> fitting(List<ListedItem> items) {
        List<ListedItem> named =
                items.stream().filter(item -> Names.same(text, item.name())).toList();
        if (!named.isEmpty()) {
            return named;
        }
        List<ListedItem> fitting =
                items.stream().filter(item -> terms(item).containsAll(words)).toList();
        if (!fitting.isEmpty() || words.stream().noneMatch(NEWEST::contains)) {
            return fitting;
        }
        List<String> others =
                words.stream().filter(word -> !NEWEST.contains(word)).toList();
        fitting = items.stream().filter(item -> terms(item).containsAll(others)).toList();
        // A list of what has happened is newest first. Of other things, nobody can tell which is the last.
        boolean happened = fitting.stream()
                .allMatch(item -> item.day() != null && !item.day().isAfter(today));
        return happened ? fitting.stream().limit(1).toList() : fitting;
    }

    private Set<String> terms(ListedItem item) {
        Set<String> terms = new HashSet<>();
        item.values().forEach(value -> tokens(value).forEach(terms::add));
        LocalDate day = item.day();
        if (day != null) {
            terms.addAll(List.of(day.getDayOfMonth() + "th", String.valueOf(day.getYear())));
            names(day.getMonth().name()).forEach(terms::add);
            long ahead = ChronoUnit.DAYS.between(today, day);
            if (Math.abs(ahead) <= 7) {
                names(day.getDayOfWeek().name()).forEach(terms::add);
            }
            if (Math.abs(ahead) <= 1) {
                terms.add(ahead < 0 ? "yesterday" : ahead == 0 ? "today" : "tomorrow");
            }
        }
        return terms;
    }

    private static Stream<String> names(String monthOrDay) {
        String name = monthOrDay.toLowerCase(Locale.ROOT);
        return Stream.of(name, name.substring(0, 3));
    }

    private static Stream<String> tokens(String text) {
        String plain = MARKS.matcher(Normalizer.normalize(text.toLowerCase(Locale.ROOT), Normalizer.Form.NFD))
                .replaceAll("");
        return TOKEN.matcher(plain).results().map(MatchResult::group).map(ItemDescription::normal);
    }

    private static String normal(String token) {
        if (!Character.isDigit(token.charAt(0)) || token.contains("-")) {
            return SAME_AS.getOrDefault(token, token);
        }
        return Character.isLetter(token.charAt(token.length() - 1))
                ? Integer.parseInt(token.substring(0, token.length() - 2)) + "th"
                : new BigDecimal(token.replace(",", "")).stripTrailingZeros().toPlainString();
    }
}
