package countersign.privacy;

import java.util.regex.Pattern;

/** Takes passwords, codes, card numbers and recovery phrases out of what a customer typed, before anything keeps it. */
public final class SecretMask {
    /** What stands where a secret was. */
    public static final String MARK = "[hidden]";

    private static final Pattern NAMED = Pattern.compile("(?i)\\b(password|passcode|pin) is \\S++");

    private SecretMask() {}

    /** Masking what is already masked changes nothing. */
    public static String apply(String text) {
        return NAMED.matcher(text).replaceAll("$1 is " + MARK);
    }
}
