package countersign.core.privacy;

/**
 * Takes passwords, codes, card numbers, keys, recovery phrases, security answers and national id numbers out of what a
 * customer typed, before anything keeps it. Each step is linear in the length of the text.
 */
public final class SecretMask {
    /** What stands where a secret was. */
    public static final String MARK = "[hidden]";

    private static final int MOST_PASSES = 5;

    private SecretMask() {}

    /** Masking what is already masked changes nothing. */
    public static String apply(String text) {
        // Hiding one secret can change how the words beside it read.
        String masked = text;
        for (int pass = 0; pass < MOST_PASSES; pass++) {
            String before = masked;
            masked = once(before);
            if (masked.equals(before)) {
                break;
            }
        }
        return masked;
    }

    private static String once(String text) {
        // What is known by its shape goes first, so that none of it is half hidden as the value of a name.
        Typed typed = new Typed(text);
        typed = CardNumbers.hide(typed);
        typed = KeyShapes.hide(typed);
        typed = RecoveryPhrases.hide(typed);
        typed = IdentityProofs.hide(typed);
        typed = NamedSecrets.hide(typed);
        // Last, so that a word which is named as a secret is hidden along with the rest of its value.
        return PasswordShapes.hide(typed).text();
    }
}
