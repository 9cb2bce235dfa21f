package countersign.core.privacy;

import countersign.infra.config.ConfFiles;
import java.util.List;

/**
 * Takes passwords, codes, card numbers, keys, recovery phrases, security answers and national id numbers out of what a
 * customer typed, before anything keeps it. Each step is linear in the length of the text.
 */
public final class SecretMask {
    /** What stands where a secret was. */
    public static final String MARK = "[hidden]";

    private static final int MOST_PASSES = 5;

    private static final SecretMask BUNDLED = new SecretMask(ConfFiles.bundledLanguages().stream()
            .flatMap(tag -> ConfFiles.bundled("languages/" + tag + "/secrets", ".yaml").stream())
            .toList());

    private final SecretWords words;

    private SecretMask(List<ConfFiles.File> files) {
        words = new SecretWords(files);
    }

    /** With the words of every folder, offered or not, since a customer may write in any language. Blocks. */
    public static SecretMask read(ConfFiles files) {
        List<ConfFiles> languages = files.languages().stream().map(files::in).toList();
        return languages.stream().allMatch(each -> each.own("secrets", ".yaml").isEmpty())
                ? BUNDLED
                : new SecretMask(languages.stream()
                        .flatMap(each -> each.all("secrets", ".yaml").stream())
                        .toList());
    }

    /** By the bundled words alone, for a second look at text that was masked as it came in. */
    public static String apply(String text) {
        return BUNDLED.hide(text);
    }

    /** Masking what is already masked changes nothing. */
    public String hide(String text) {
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

    private String once(String text) {
        // What is known by its shape goes first, so that none of it is half hidden as the value of a name.
        Typed typed = new Typed(text, words);
        typed = CardNumbers.hide(typed);
        typed = KeyShapes.hide(typed);
        typed = RecoveryPhrases.hide(typed);
        typed = IdentityProofs.hide(typed);
        typed = NamedSecrets.hide(typed);
        // Last, so that a word which is named as a secret is hidden along with the rest of its value.
        return PasswordShapes.hide(typed).text();
    }
}
