package countersign.core.recipient;

/** The national check digits that Commons Validator does not have. */
final class CheckDigits {
    private static final int[] CLABE_WEIGHTS = {3, 7, 1};

    private CheckDigits() {}

    static boolean isClabe(String digits) {
        if (!digits.matches("[0-9]{18}")) {
            return false;
        }
        int sum = 0;
        for (int at = 0; at < 17; at++) {
            sum += value(digits, at) * CLABE_WEIGHTS[at % 3];
        }
        return (sum + value(digits, 17)) % 10 == 0;
    }

    static boolean isCpf(String digits) {
        return digits.matches("[0-9]{11}") && endsInTwoChecks(digits, 11);
    }

    /** A letter counts as its distance from "0" in ASCII. */
    static boolean isCnpj(String text) {
        return text.matches("[0-9A-Z]{12}[0-9]{2}") && endsInTwoChecks(text, 9);
    }

    /** One digit repeated passes the sums, and is never issued. */
    private static boolean endsInTwoChecks(String text, int topWeight) {
        return text.chars().distinct().count() > 1
                && checksThoseBefore(text, text.length() - 2, topWeight)
                && checksThoseBefore(text, text.length() - 1, topWeight);
    }

    /** Modulo 11, with weights that rise from 2 leftwards and start again after {@code topWeight}. */
    private static boolean checksThoseBefore(String text, int check, int topWeight) {
        int sum = 0;
        for (int back = 0; back < check; back++) {
            sum += value(text, check - 1 - back) * (2 + back % (topWeight - 1));
        }
        return value(text, check) == sum * 10 % 11 % 10;
    }

    private static int value(String text, int at) {
        return text.charAt(at) - '0';
    }
}
