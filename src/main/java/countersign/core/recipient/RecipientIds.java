package countersign.core.recipient;

import com.google.i18n.phonenumbers.NumberParseException;
import com.google.i18n.phonenumbers.PhoneNumberUtil;
import com.google.i18n.phonenumbers.Phonenumber.PhoneNumber;
import countersign.core.recipient.Identifier.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.validator.routines.IBANValidator;
import org.jspecify.annotations.Nullable;

/** Finds recipients' identifiers in a customer's text, puts them in their normal form and checks them. */
public final class RecipientIds {
    /** Where an identifier stands in a text, with its label if it has one. It may be mistyped. */
    public record Found(int start, int end, String text) {}

    private static final String LABELS = "(?i:iban|clabe|cpf|cnpj)";
    private static final String AFTER_LABEL = "(?:\\h*:\\h*|\\h+)";
    private static final Pattern LABELLED = Pattern.compile("(" + LABELS + ")" + AFTER_LABEL + "(.*[0-9].*)");

    private static final String EMAIL = "[\\w.%+'-]{1,64}@[A-Za-z0-9-]{1,63}(?:\\.[A-Za-z0-9-]{1,63}){0,8}";
    private static final String HANDLE = "@\\w(?:[\\w.-]{0,38}\\w)?|\\$[A-Za-z]\\w{1,38}";
    private static final String UUID = "\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}";
    private static final String CPF = "[0-9]{3}\\.[0-9]{3}\\.[0-9]{3}-[0-9]{2}";
    private static final String CNPJ = "\\p{Alnum}{2}\\.\\p{Alnum}{3}\\.\\p{Alnum}{3}/\\p{Alnum}{4}-[0-9]{2}";
    private static final String PHONE = "\\+\\h?[0-9](?:[\\h().-]{0,2}[0-9]){6,17}";

    private static final Pattern IS_EMAIL = Pattern.compile(EMAIL);
    private static final Pattern IS_HANDLE = Pattern.compile(HANDLE);
    private static final Pattern IS_UUID = Pattern.compile(UUID);
    private static final Pattern IS_CPF = Pattern.compile(CPF);
    private static final Pattern IS_CNPJ = Pattern.compile(CNPJ);
    private static final Pattern IS_PHONE = Pattern.compile(PHONE);
    private static final Pattern IS_IBAN = Pattern.compile("[A-Z]{2}[0-9]{2}[A-Z0-9]{4,36}");
    private static final Pattern IS_GROUPED = Pattern.compile("[0-9]+(?:\\h+[0-9]+)+");
    private static final Pattern SEPARATORS = Pattern.compile("[\\h./-]");
    private static final Pattern BLANKS = Pattern.compile("\\h+");

    /** What may be an identifier. One that is written in groups may have run on into the words after it. */
    private static final Pattern CANDIDATE =
            Pattern.compile("(?<![\\p{L}\\p{N}@$+])(?:" + LABELS + AFTER_LABEL + ")?(?:"
                    + String.join(
                            "|",
                            EMAIL,
                            UUID,
                            CPF,
                            CNPJ,
                            HANDLE,
                            "(?<groups>" + PHONE + "|[A-Za-z]{2}\\h?[0-9]{2}(?:[\\h-]?\\p{Alnum}){4,40})",
                            "\\p{Alnum}{25,90}",
                            "(?<digits>[0-9](?:\\h?[0-9]){8,24})")
                    + ")(?![\\p{L}\\p{N}])");

    /** So many characters more or fewer than its country's IBANs have are a slip, and not another kind of id. */
    private static final int IBAN_SLIP = 2;

    private static final int LONGEST = 120;

    private RecipientIds() {}

    /** The identifier that these words are, if they are one. A name and a plain wallet number are none. */
    public static Optional<Identifier> read(String words) {
        return read(words, null);
    }

    /** {@code asset} is that of the payment, if it is known: eighteen digits are a CLABE only in Mexican pesos. */
    public static Optional<Identifier> read(String words, @Nullable String asset) {
        String text = words.strip();
        if (text.length() > LONGEST || text.chars().noneMatch(sign -> isDigit(sign) || sign == '@' || sign == '$')) {
            return Optional.empty();
        }
        Matcher labelled = LABELLED.matcher(text);
        if (labelled.matches()) {
            return Optional.of(checked(Kind.valueOf(labelled.group(1).toUpperCase(Locale.ROOT)), labelled.group(2)));
        }
        if (IS_CPF.matcher(text).matches()) {
            return Optional.of(checked(Kind.CPF, text));
        }
        if (IS_CNPJ.matcher(text).matches()) {
            return Optional.of(checked(Kind.CNPJ, text));
        }
        if (IS_PHONE.matcher(text).matches()) {
            return Optional.of(phone(text));
        }
        String joined = BLANKS.matcher(text).replaceAll("");
        return caseless(text)
                .or(() -> looksLikeIban(text) ? Optional.of(checked(Kind.IBAN, text)) : Optional.empty())
                .or(() -> "MXN".equals(asset) && joined.matches("[0-9]{18}")
                        ? Optional.of(checked(Kind.CLABE, text))
                        : Optional.empty())
                .or(() -> IS_GROUPED.matcher(text).matches()
                        ? Optional.of(new Identifier(Kind.NUMBER, joined, true))
                        : ChainAddresses.read(joined));
    }

    /** Whether two texts name one destination, however each is spelt. */
    public static boolean same(String one, String other) {
        return normal(one).equals(normal(other));
    }

    private static String normal(String words) {
        return read(words).map(Identifier::value).orElse(words.strip());
    }

    public static List<Found> find(String text) {
        List<Found> found = new ArrayList<>();
        Matcher candidate = CANDIDATE.matcher(text);
        for (int from = 0; from < text.length() && candidate.find(from); ) {
            String written = candidate.group("groups") == null && candidate.group("digits") == null
                    ? candidate.group()
                    : withoutWhatFollows(candidate.group());
            int start = candidate.start();
            boolean isOne = read(written).filter(id -> id.kind() != Kind.NUMBER).isPresent();
            if (isOne) {
                found.add(new Found(start, start + written.length(), written));
            }
            from = start + (isOne ? written.length() : 1);
        }
        return found;
    }

    /** The most groups that pass the check. If none do, it is mistyped, and ends with its last group that has a digit. */
    private static String withoutWhatFollows(String groups) {
        List<String> parts = List.of(BLANKS.split(groups, -1));
        Matcher blank = BLANKS.matcher(groups + " ");
        String valid = null;
        String mistyped = parts.get(0);
        int wordsInARow = 0;
        for (String part : parts) {
            String sofar = blank.find() ? groups.substring(0, blank.start()) : groups;
            boolean hasDigit = part.chars().anyMatch(RecipientIds::isDigit);
            // One group of letters may be a bank's code.
            wordsInARow =
                    hasDigit && wordsInARow < 2 ? 0 : wordsInARow + (part.length() == 4 || sofar.equals(part) ? 1 : 2);
            if (read(sofar).filter(id -> id.valid() && id.kind() != Kind.NUMBER).isPresent()) {
                valid = valid != null && sofar.contains("+") && isWholePhone(valid) ? valid : sofar;
            } else if (wordsInARow == 0) {
                mistyped = sofar;
            }
        }
        return valid == null ? mistyped : valid;
    }

    private static Optional<Identifier> caseless(String text) {
        Kind kind = IS_UUID.matcher(text).matches()
                ? Kind.UUID
                : IS_HANDLE.matcher(text).matches()
                        ? Kind.HANDLE
                        : !IS_EMAIL.matcher(text).matches()
                                ? null
                                : text.indexOf('.', text.indexOf('@')) > 0 ? Kind.EMAIL : Kind.HANDLE;
        return Optional.ofNullable(kind).map(known -> new Identifier(known, text.toLowerCase(Locale.ROOT), true));
    }

    private static boolean looksLikeIban(String text) {
        String bare = bare(text);
        if (!IS_IBAN.matcher(bare).matches()) {
            return false;
        }
        IBANValidator.Validator country = IBANValidator.getInstance().getValidator(bare);
        boolean inFours = text.length() > 4
                && text.charAt(4) == ' '
                && bare.chars().filter(RecipientIds::isDigit).count() >= 8;
        return country != null && (inFours || Math.abs(bare.length() - country.getIbanLength()) <= IBAN_SLIP);
    }

    private static Identifier checked(Kind kind, String text) {
        String value = bare(text);
        return new Identifier(
                kind,
                value,
                switch (kind) {
                    case IBAN -> IBANValidator.getInstance().isValid(value);
                    case CLABE -> CheckDigits.isClabe(value);
                    case CPF -> CheckDigits.isCpf(value);
                    default -> CheckDigits.isCnpj(value);
                });
    }

    /** Only the length is checked, since new ranges of numbers open faster than a library learns of them. */
    private static Identifier phone(String text) {
        PhoneNumberUtil phones = PhoneNumberUtil.getInstance();
        return parsePhone(text)
                .filter(number ->
                        phones.isPossibleNumberWithReason(number) == PhoneNumberUtil.ValidationResult.IS_POSSIBLE)
                .map(number ->
                        new Identifier(Kind.PHONE, phones.format(number, PhoneNumberUtil.PhoneNumberFormat.E164), true))
                .orElseGet(() -> new Identifier(Kind.PHONE, bare(text), false));
    }

    private static boolean isWholePhone(String text) {
        return parsePhone(text)
                .filter(PhoneNumberUtil.getInstance()::isValidNumber)
                .isPresent();
    }

    private static Optional<PhoneNumber> parsePhone(String text) {
        // Mexico has dropped the 1 before a mobile number, which WhatsApp still shows.
        String digits = text.replaceAll("[^0-9]", "").replaceFirst("^521(?=[0-9]{10}$)", "52");
        try {
            return Optional.of(PhoneNumberUtil.getInstance().parse("+" + digits, null));
        } catch (NumberParseException notANumber) {
            return Optional.empty();
        }
    }

    private static String bare(String text) {
        return SEPARATORS.matcher(text).replaceAll("").toUpperCase(Locale.ROOT);
    }

    private static boolean isDigit(int sign) {
        return sign >= '0' && sign <= '9';
    }
}
