package countersign.core.language;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import countersign.core.language.Lexicon.Group;
import countersign.core.language.Lexicon.Table;
import countersign.core.language.Numerals.Numeral;
import countersign.core.money.Asset;
import countersign.core.money.CurrencyFamily;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The one reading of amounts, for the rule parser and for the check on a model's plan. */
public final class AmountReader {
    /** ISO 4217's code for no currency. It stands for a sign that is not listed, so that no account holds it. */
    private static final String UNLISTED = "XXX";

    private static final Pattern TICKER = Pattern.compile("[A-Z]{3,5}");
    private static final Pattern CODE_AND_NUMBER = Pattern.compile("([a-z]{1,5})([0-9](?:[0-9.,]*[0-9])?)");
    private static final Pattern LIKE_THOUSANDS = Pattern.compile("[1-9][0-9]{0,2}[.,][0-9]{3}");
    private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);
    private static final Set<String> ISO_CODES = Currency.getAvailableCurrencies().stream()
            .map(currency -> currency.getCurrencyCode().toLowerCase(Locale.ROOT))
            .collect(Collectors.toUnmodifiableSet());

    private final Lexicon lexicon;
    private final Numerals numerals;
    private final Identifiers identifiers;

    public AmountReader(Lexicon lexicon) {
        this.lexicon = lexicon;
        numerals = new Numerals(lexicon);
        identifiers = new Identifiers(lexicon);
    }

    /** Every number in the message, in order. */
    public List<WrittenAmount> find(Words words, @Nullable Locale locale) {
        List<WrittenAmount> found = new ArrayList<>();
        int at = 0;
        while (at < words.size()) {
            int skipped = Math.max(skip(Group.NOT_AMOUNT, words, at), skip(Group.CHANGE_TO, words, at));
            WrittenAmount amount = skipped > at ? null : address(words, at, locale);
            if (amount == null && skipped == at) {
                amount = numberOfSomething(words, at, locale);
                amount = amount == null ? amount(words, at, locale) : amount;
            }
            if (amount != null) {
                found.add(amount);
            }
            at = amount == null ? Math.max(skipped, at + 1) : amount.to();
        }
        return found;
    }

    /** A currency named away from its amount, as in "50 to Maria in euros". */
    public Phrases.@Nullable Match<String> currencyPhrase(Words words, int at) {
        int name = skip(Group.IN_CURRENCY, words, at);
        return name == at ? null : currency(words, name);
    }

    private @Nullable WrittenAmount address(Words words, int at, @Nullable Locale locale) {
        int labelled = skip(Group.WALLET, words, at);
        int digits = labelled > at ? labelled : skip(Group.TOWARDS, words, at);
        int end = identifiers.end(words, digits, digits > at, group -> hasUnit(words, group, locale));
        boolean thenAmount = end == digits + 2 && words.isDigits(digits) && skip(Group.UNSPACED, words, at) > at;
        if (end > digits && !thenAmount && !(words.isNumber(digits) && hasUnit(words, digits, locale))) {
            return new WrittenAmount(digits, end, WrittenAmount.Kind.ADDRESS, null, null);
        }
        return digits == at || !words.isDigits(digits) || hasUnit(words, digits, locale)
                ? null
                : new WrittenAmount(
                        digits, digits + 1, WrittenAmount.Kind.ADDRESS, new BigDecimal(words.key(digits)), null);
    }

    /** "Invoice 1042", "card ending 1881", "0042". */
    private @Nullable WrittenAmount numberOfSomething(Words words, int at, @Nullable Locale locale) {
        int digits = skip(Group.NUMBERED, words, at);
        if (!words.isDigits(digits)
                || (digits == at && !Identifiers.hasLeadingZero(words, at))
                || hasUnit(words, digits, locale)) {
            return null;
        }
        int end = identifiers.end(words, digits, true, group -> hasUnit(words, group, locale));
        return end > digits
                ? new WrittenAmount(digits, end, WrittenAmount.Kind.COUNT, null, null)
                : new WrittenAmount(
                        digits, digits + 1, WrittenAmount.Kind.COUNT, new BigDecimal(words.key(digits)), null);
    }

    /** "To 5k" and "my account 50 dollars" are amounts after all. */
    private boolean hasUnit(Words words, int digits, @Nullable Locale locale) {
        if (words.isNumber(digits + 1)) {
            return false;
        }
        Numeral numeral = numerals.at(words, digits, locale);
        return (numeral != null && numeral.end() > digits + 1)
                || (currencyAfter(words, digits + 1) != null && !words.isNumber(digits + 2))
                || skip(Group.PERCENT, words, digits + 1) > digits + 1;
    }

    private @Nullable WrittenAmount amount(Words words, int from, @Nullable Locale locale) {
        int afterVague = skip(Group.VAGUE_COUNT, words, from);
        int afterSign = sign(words, afterVague);
        WrittenAmount joined = afterSign == from ? joinedToCode(words, from, locale) : null;
        if (joined != null) {
            return joined;
        }
        Phrases.Match<String> prefix = currencyBefore(words, afterSign);
        int start = prefix == null ? afterSign : sign(words, prefix.end());
        Numeral numeral = numerals.at(words, start, locale);
        Phrases.Match<String> named = numeral == null ? lexicon.get(Table.SUMS).at(words, from) : null;
        if (named != null) {
            return new WrittenAmount(
                    from, named.end(), WrittenAmount.Kind.MONEY, new BigDecimal(named.meaning()), null);
        }
        if (numeral == null) {
            Phrases.Match<String> share = lexicon.get(Table.SHARES).at(words, from);
            return share != null && (share.end() > from + 2 || standsAlone(words, share.end()))
                    ? new WrittenAmount(
                            from, share.end(), WrittenAmount.Kind.SHARE, new BigDecimal(share.meaning()), null)
                    : null;
        }
        boolean negative = afterSign > afterVague || (prefix != null && start > prefix.end());
        BigDecimal value = afterVague > from ? null : numeral.value();
        int end = numeral.end();
        // "one fifty" and "two thirds" have no single sure reading.
        for (int more = continued(words, end, locale); more > end; more = continued(words, end, locale)) {
            value = null;
            end = more;
        }
        WrittenAmount amount = withUnit(
                words,
                new WrittenAmount(from, end, WrittenAmount.Kind.MONEY, value, prefix == null ? null : prefix.meaning()),
                locale);
        if (amount.kind() == WrittenAmount.Kind.MONEY && amount.currency() == null && amount.to() == end) {
            boolean pronoun = value != null
                    && value.compareTo(BigDecimal.ONE) == 0
                    && words.isWord(start)
                    && !standsAlone(words, end);
            if (pronoun || skip(Group.COUNTED, words, end) > end || (words.isWord(end) && words.touchesPrevious(end))) {
                return new WrittenAmount(from, end, WrittenAmount.Kind.COUNT, value, null);
            }
        }
        if (amount.to() == end && words.isWord(end) && words.touchesPrevious(end)) {
            return new WrittenAmount(from, end + 1, amount.kind(), null, amount.currency()); // "$5x"
        }
        if (end == start + 1 && couldBeThousands(words.key(start), numeral.value(), amount)) {
            return new WrittenAmount(from, amount.to(), amount.kind(), null, amount.currency());
        }
        return negative && amount.value() != null
                ? new WrittenAmount(
                        from, amount.to(), amount.kind(), amount.value().negate(), amount.currency())
                : amount;
    }

    /** "USD115.5". */
    private @Nullable WrittenAmount joinedToCode(Words words, int at, @Nullable Locale locale) {
        if (!words.hasDigit(at)) {
            return null;
        }
        Matcher parts = CODE_AND_NUMBER.matcher(words.key(at));
        boolean recipient = skip(Group.TOWARDS, words, at - 1) == at;
        Phrases.Match<String> code = !recipient && parts.matches() ? currency(new Words(parts.group(1)), 0) : null;
        if (code == null) {
            return null;
        }
        BigDecimal value = Digits.read(parts.group(2), locale, lexicon.language());
        int end = Math.max(
                continued(words, at + 1, locale), lexicon.get(Table.MULTIPLIERS).skip(words, at + 1));
        WrittenAmount amount = new WrittenAmount(at, end, WrittenAmount.Kind.MONEY, value, code.meaning());
        return end > at + 1 || couldBeThousands(parts.group(2), value, amount)
                ? new WrittenAmount(at, end, amount.kind(), null, amount.currency())
                : amount;
    }

    /** Whatever the locale, "1,500" is one and a half only of something that has three decimals. */
    private static boolean couldBeThousands(String written, @Nullable BigDecimal read, WrittenAmount amount) {
        String code = amount.currency();
        boolean finer = code != null
                && CurrencyFamily.named(code).isEmpty()
                && (ISO_CODES.contains(code.toLowerCase(Locale.ROOT))
                        ? Currency.getInstance(code).getDefaultFractionDigits() > 2
                        : !code.startsWith(Asset.DOLLARS) && !code.startsWith("EUR"));
        return read != null
                && read.scale() == 3
                && amount.kind() == WrittenAmount.Kind.MONEY
                && !finer
                && LIKE_THOUSANDS.matcher(written).matches();
    }

    private int continued(Words words, int end, @Nullable Locale locale) {
        if ((words.isSymbol(end) && Character.getType(words.key(end).codePointAt(0)) == Character.OTHER_NUMBER)
                || (words.hasDigit(end) && words.key(end).contains("/"))) {
            return end + 1;
        }
        Numeral next = lexicon.get(Table.PARTS).startsAt(words, end) ? null : numerals.at(words, end, locale);
        return next == null ? Math.max(skip(Group.FRACTION, words, end), skip(Group.POINT, words, end)) : next.end();
    }

    private WrittenAmount withUnit(Words words, WrittenAmount bare, @Nullable Locale locale) {
        BigDecimal value = bare.value();
        int percent = skip(Group.PERCENT, words, bare.to());
        if (percent > bare.to()) {
            return new WrittenAmount(
                    bare.from(), percent, WrittenAmount.Kind.SHARE, bare.currency() == null ? value : null, null);
        }
        int cents = skip(Group.CENTS, words, bare.to());
        if (cents > bare.to()) {
            return inCoins(words, bare, value == null ? null : value.movePointLeft(2), bare.to(), cents);
        }
        Phrases.Match<String> suffix = currencyAfter(words, bare.to());
        if (suffix == null) {
            return withCents(words, bare, locale);
        }
        String agreed =
                bare.currency() == null ? suffix.meaning() : WrittenAmount.agreed(bare.currency(), suffix.meaning());
        return withCents(
                words,
                new WrittenAmount(
                        bare.from(),
                        suffix.end(),
                        bare.kind(),
                        agreed == null ? null : value,
                        requireNonNullElse(agreed, suffix.meaning())),
                locale);
    }

    /** "3 dollars and 50 cents", "15 dollars 50". */
    private WrittenAmount withCents(Words words, WrittenAmount whole, @Nullable Locale locale) {
        int start = skip(Group.BEFORE_CENTS, words, whole.to());
        Numeral part = whole.value() == null || whole.value().scale() > 0 ? null : numerals.at(words, start, locale);
        BigDecimal cents = part == null ? null : part.value();
        if (part == null || cents == null || cents.scale() > 0 || cents.compareTo(HUNDRED) >= 0) {
            return whole;
        }
        int end = skip(Group.CENTS, words, part.end());
        boolean bare = currencyAfter(words, end) == null
                && skip(Group.COUNTED, words, end) == end
                && skip(Group.PERCENT, words, end) == end;
        boolean twoDigits = cents.compareTo(BigDecimal.TEN) >= 0;
        // "45 con 50" is how 45.50 is spoken, and "45 con 5" may be .05 or .5.
        boolean spoken = !lexicon.language().isBase()
                && start > whole.to()
                && skip(Group.AND, words, whole.to()) == whole.to()
                && skip(Group.COUNTED, words, end) == end
                && skip(Group.PERCENT, words, end) == end;
        if (spoken && end == part.end() && (bare || whole.currency() == null)) {
            Phrases.Match<String> named = currencyAfter(words, end);
            return new WrittenAmount(
                    whole.from(),
                    named == null ? end : named.end(),
                    whole.kind(),
                    twoDigits ? requireNonNull(whole.value()).add(cents.movePointLeft(2)) : null,
                    named == null ? whole.currency() : named.meaning());
        }
        boolean implied = whole.currency() != null
                && words.isWord(whole.to() - 1)
                && twoDigits
                && bare
                && (start == whole.to() || !words.isWord(end) || !standsAlone(words, end));
        // "Vinte e cinquenta" may be 20.50, or two sums. It is never 20.
        boolean oneSum = bare || (whole.currency() == null && currencyAfter(words, end) != null);
        if (!lexicon.language().isBase() && start > whole.to() && end == part.end() && oneSum && !implied) {
            return new WrittenAmount(whole.from(), end, whole.kind(), null, whole.currency());
        }
        return end > part.end() || implied
                ? inCoins(words, whole, requireNonNull(whole.value()).add(cents.movePointLeft(2)), part.end(), end)
                : whole;
    }

    /** A coin can name the currency: pence are never cents. Centavos are those of whichever currency is named. */
    private WrittenAmount inCoins(Words words, WrittenAmount named, @Nullable BigDecimal value, int coin, int end) {
        Phrases.Match<String> own = end > coin ? lexicon.get(Table.MINOR_UNITS).at(words, coin) : null;
        String currency = named.currency() == null && own != null ? own.meaning() : named.currency();
        boolean agrees = own == null
                || own.meaning().equals(UNLISTED)
                || (currency != null && CurrencyFamily.covers(currency, own.meaning()));
        return new WrittenAmount(named.from(), end, named.kind(), agrees ? value : null, currency);
    }

    /** A short mark may end in a full stop: "Rs. 500". */
    private Phrases.@Nullable Match<String> currencyBefore(Words words, int at) {
        Phrases.Match<String> mark = currency(words, at);
        return mark != null
                        && words.isWord(at)
                        && words.key(at).length() <= 3
                        && words.key(mark.end()).equals(".")
                        && words.touchesPrevious(mark.end())
                ? new Phrases.Match<>(mark.meaning(), mark.end() + 1)
                : mark;
    }

    private int sign(Words words, int at) {
        return words.key(at).equals("-") && words.touchesPrevious(at + 1)
                ? at + 1
                : words.isNumber(at - 1) ? at : skip(Group.MINUS, words, at);
    }

    /** "All", "half" and "one" are amounts only where no noun follows them. */
    private boolean standsAlone(Words words, int end) {
        return !words.isWord(end) || skip(Group.AFTER_AMOUNT, words, end) > end;
    }

    private Phrases.@Nullable Match<String> currency(Words words, int at) {
        Phrases.Match<String> listed = lexicon.get(Table.CURRENCIES).at(words, at);
        String key = words.key(at);
        if (listed != null || key.isEmpty()) {
            return listed;
        }
        if (Character.getType(key.codePointBefore(key.length())) == Character.CURRENCY_SYMBOL) {
            return new Phrases.Match<>(UNLISTED, at + 1);
        }
        return ISO_CODES.contains(key) && skip(Group.NOT_CURRENCY, words, at) == at
                ? new Phrases.Match<>(key.toUpperCase(Locale.ROOT), at + 1)
                : null;
    }

    /** Right after a number, a short word in capitals is taken for an asset that no list has. */
    private Phrases.@Nullable Match<String> currencyAfter(Words words, int at) {
        Phrases.Match<String> known = currency(words, at);
        if (known != null) {
            return words.isSymbol(at)
                            && words.touchesPrevious(at + 1)
                            && words.isNumber(at + 1)
                            && !words.touchesPrevious(at)
                    ? null
                    : known;
        }
        return words.isCapitalised(at)
                        && TICKER.matcher(words.written(at, at + 1)).matches()
                        && skip(Group.NOT_CURRENCY, words, at) == at
                        && skip(Group.AFTER_AMOUNT, words, at) == at
                ? new Phrases.Match<>(words.written(at, at + 1), at + 1)
                : null;
    }

    private int skip(Group group, Words words, int at) {
        return lexicon.get(group).skip(words, at);
    }
}
