package countersign.crash;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a reply says about an order, read from its words alone, as a customer would read it. */
record Statement(Kind kind, Order order, String reference) {
    enum Kind {
        PREVIEW("Send|Withdraw|Deposit", "(?m)^", "\\?"),
        DONE("Sent|Withdrew|Deposited", "", "\\.(?:.* Reference: (?<reference>\\w+))?"),
        PENDING("Send|Withdraw|Deposit", "on its way: ", "\\.(?:.* Reference: (?<reference>\\w+))?"),
        RETURNED("Send|Withdraw|Deposit", "was returned: ", "\\. The recipient's account is closed"),
        NOT_DONE("Send|Withdraw|Deposit", "(?:Not done|Cancelled): ", "\\."),
        /** Nothing was done with one preview, which says nothing about another of the same order. */
        LAPSED("Send|Withdraw|Deposit", "That preview (?:has expired|is no longer open): ", "\\."),
        UNKNOWN("Send|Withdraw|Deposit", "whether this went through: ", "\\.");

        @SuppressWarnings("ImmutableEnumChecker") // A pattern is immutable.
        private final Pattern form;

        Kind(String verbs, String before, String after) {
            form = Pattern.compile(before + "(?<verb>" + verbs
                    + ") (?<amount>[0-9,]+\\.[0-9]{2}) [A-Z]+(?: to wallet (?<to>[0-9]+))?" + after);
        }
    }

    static List<Statement> in(String reply, int wallet) {
        List<Statement> found = new ArrayList<>();
        for (Kind kind : Kind.values()) {
            for (Matcher words = kind.form.matcher(reply); words.find(); ) {
                String tool = switch (words.group("verb").charAt(0)) {
                    case 'S' -> "transfer";
                    case 'W' -> "withdraw";
                    default -> "deposit";
                };
                BigDecimal amount = new BigDecimal(words.group("amount").replace(",", ""));
                found.add(new Statement(
                        kind,
                        new Order(wallet, tool, amount, requireNonNullElse(words.group("to"), "")),
                        kind == Kind.DONE || kind == Kind.PENDING ? words.group("reference") : null));
            }
        }
        return found;
    }
}
