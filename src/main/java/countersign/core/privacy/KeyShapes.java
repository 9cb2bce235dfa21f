package countersign.core.privacy;

import countersign.core.privacy.Typed.Word;
import java.util.regex.Pattern;

/** Finds API keys, tokens and private keys that can be told by their shape alone. */
final class KeyShapes {
    private static final int SHORTEST = 11;
    private static final Pattern PEM = Pattern.compile(
            "-----BEGIN [A-Z ]{0,24}PRIVATE KEY[A-Z ]{0,8}-----(?:[^-]++|-(?!----END))*+(?:-----END [A-Z ]{0,44}-----)?");
    private static final Pattern KEY = Pattern.compile(String.join(
            "|",
            "(?:sk-|[sr]k_(?:live|test)_|whsec_|gh[pousr]_|github_pat_|glpat-|xox[abps]-|AIza)[\\w-]{8,}+",
            "A[KS]IA[A-Z0-9]{16}",
            "eyJ[\\w-]{8,}+\\.[\\w.-]{8,}+",
            // Stellar's secret seed, and Bitcoin's extended and imported keys.
            "S[A-Z2-7]{55}",
            "[xyzt]prv\\w{100,}+",
            "[5KL][1-9A-HJ-NP-Za-km-z]{50,51}"));
    /** A raw private key, which looks the same as a transaction's hash or as an address on some chains. */
    private static final Pattern RAW = Pattern.compile("(?:0x)?[0-9a-fA-F]{64}|[1-9A-HJ-NP-Za-km-z]{86,88}");

    private KeyShapes() {}

    static Typed hide(Typed typed) {
        if (typed.text().contains("-----BEGIN")) {
            PEM.matcher(typed.text()).results().forEach(block -> typed.hide(block.start(), block.end()));
        }
        for (int at = 0; at < typed.size(); at++) {
            Word word = typed.at(at);
            if (word.bare().length() >= SHORTEST
                    && (KEY.matcher(word.bare()).matches()
                            || (RAW.matcher(word.bare()).matches()
                                    && !typed.mentions(Vocabulary.PUBLIC_VALUE, at - 3, at)))) {
                typed.hide(word.start(), word.end());
            }
        }
        return typed.masked();
    }
}
