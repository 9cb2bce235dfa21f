package countersign.edge.rendering;

import java.util.regex.Pattern;

/** Text that someone else wrote, such as a memo or a payee's name, made unable to pose as words of our own. */
public final class OutsideText {
    private static final int MAX_TEXT = 200;

    /** Line breaks, bullets, and blanks of every kind, with which a line could be padded until it wraps. */
    private static final Pattern GAPS = Pattern.compile("(?:[\\p{Cc}\\p{Z}\\u202a-\\u202e\\u2066-\\u2069"
            + "\\u115f\\u1160\\u3164\\uffa0\\u2800-\\u28ff"
            + "•‣⁃⁌⁍∙⋅⦁⦾⦿⏺⚫⚪⬛⬝⬤⬥⬩⸰⸱⸳・･ᐧꞏ𐄁🔴🔵🞄\\u25a0-\\u25ff]|(?<!\\p{L})[··]|[··](?!\\p{L}))++");
    /** The joiners stay, for emoji and for the scripts that spell with them. */
    private static final Pattern UNSEEN = Pattern.compile("[\\p{Cf}&&[^\\u200c\\u200d\\u202a-\\u202e\\u2066-\\u2069]]");
    /** No script stacks more, and a tall stack is drawn over the lines around it. */
    private static final Pattern STACKED = Pattern.compile("([\\p{M}\\u200c\\u200d]{4})[\\p{M}\\u200c\\u200d]++");

    private static final String QUOTE =
            "\"'`´\\p{Pi}\\p{Pf}‚„⹂′″‴‵‶‷⁗ʹʺʻʼʽˈˊˋ˝ˮ˵˶΄ʹ׳״᳓᾽᾿´῾〃〝〞〟「」『』｢｣＂＇｀❛❜❝❞❟❠🙶🙷🙸Ꞌꞌꜗᐦˮՙ՚\\u030b\\u030e\\u030f";
    /** Two single quotes side by side look like a double one. */
    private static final Pattern QUOTES = Pattern.compile("[" + QUOTE + "][" + QUOTE + "\\p{M}\\u200c\\u200d]*+");

    /** What a name does not have and a line of ours does: a colon, a signed or decimal figure, a stray bracket. */
    private static final Pattern NO_NAME = Pattern.compile(
            "[:;：꞉∶]|\\p{N}[.,]\\p{N}|[+−]\\h?\\p{N}++\\h\\p{L}|\\p{N}\\h?\\p{Lu}{3}|\\p{Sc}|\\p{Pe}.|^\\P{Ps}*+(?<=\\p{Pe})$|\\p{Ps}\\P{Pe}*+$");

    private OutsideText() {}

    /** One line of bounded length, with no bullet and nothing that could close the double quotes around it. */
    public static String inline(String text) {
        String line = text;
        if (!isPlain(text)) {
            line = STACKED.matcher(UNSEEN.matcher(text).replaceAll("")).replaceAll("$1");
            line = GAPS.matcher(line).replaceAll(" ").strip();
            line = QUOTES.matcher(line).replaceAll(run -> run.group().matches("[’ʻʼ]") ? "$0" : "'");
        }
        return line.codePointCount(0, line.length()) <= MAX_TEXT
                ? line
                : line.substring(0, line.offsetByCodePoints(0, MAX_TEXT)) + "…";
    }

    /** For a place where a template puts no quotes. A name that could be read as more than a name gets its own. */
    static String name(String text) {
        String line = inline(text);
        return NO_NAME.matcher(line).find() ? '"' + line + '"' : line;
    }

    /** Most values are one word, such as an id or an asset. */
    private static boolean isPlain(String text) {
        return text.chars().allMatch(sign -> sign > '\'' && sign < 0x7f && sign != '`');
    }
}
