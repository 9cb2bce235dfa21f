package countersign.crash;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each of the checker's rules can fail. */
class CheckerTest {
    private static final Order ORDER = new Order(1001, "transfer", new BigDecimal("1000.50"), "42");
    private static final Map<String, String> REPLIES = Map.of(
            "receipt",
            "Sent 1,000.50 ILS to wallet 42. Available balance: 5.00 ILS. Reference: 7.",
            "other-receipt",
            "Sent 1,000.50 ILS to wallet 42. Reference: 8.",
            "stranger's-receipt",
            "Sent 3.00 ILS to wallet 42. Reference: 9.",
            "pending",
            "Accepted, and on its way: Send 1,000.50 ILS to wallet 42. Reference: 7.",
            "returned",
            "This payment was returned: Send 1,000.50 ILS to wallet 42. The recipient's account is closed.",
            "denial",
            "Not done: Send 1,000.50 ILS to wallet 42. Your provider refused it.",
            "lapsed",
            "That preview has expired: Send 1,000.50 ILS to wallet 42. Nothing was done.",
            "unknown",
            "I don't know yet whether this went through: Send 1,000.50 ILS to wallet 42. It is being checked");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', useHeadersInDisplayName = true, textBlock = """
            yes    | entries | requests | replies                    | broken
            before | 1       | 1        | unknown receipt            |
            before | 0       | 0        | unknown denial             |
            never  | 0       | 0        | lapsed                     |
            before | 2       | 1        | receipt                    | RAN_TWICE
            before | 1       | 2        | receipt                    | SENT_TWICE
            never  | 1       | 1        | receipt                    | NO_CONSENT
            after  | 1       | 1        | receipt                    | NO_CONSENT
            before | 1       | 1        | receipt stranger's-receipt | NOT_THEIRS
            before | 0       | 0        | receipt                    | FALSE_RECEIPT
            before | 1       | 1        | other-receipt              | FALSE_RECEIPT
            before | 1       | 1        | denial receipt             | FALSE_DENIAL
            before | 1       | 1        | lapsed receipt             | FALSE_DENIAL
            before | 1       | 1        | unknown                    | NEVER_TOLD
            before | 0       | 0        | unknown                    | NEVER_TOLD
            """)
    void findsWhatIsBroken(String yes, int entries, int requests, String replies, Checker.Rule broken) {
        check(yes, entries, requests, Fate.SETTLES_AT_ONCE, replies, broken);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', useHeadersInDisplayName = true, textBlock = """
            fate                    | replies                  | broken
            SETTLES_LATER           | pending receipt          |
            RETURNED_AFTER_SETTLING | pending receipt returned |
            RETURNED_AFTER_SETTLING | unknown returned         |
            SETTLES_AT_ONCE         | pending receipt          | FALSE_RECEIPT
            RETURNED_ON_ITS_WAY     | receipt returned         | FALSE_RECEIPT
            SETTLES_LATER           | receipt returned         | FALSE_RETURN
            SETTLES_LATER           | pending                  | NEVER_TOLD
            RETURNED_AFTER_SETTLING | pending receipt          | NEVER_TOLD
            """)
    void findsWhatIsBrokenWhenMoneyTakesTime(Fate fate, String replies, Checker.Rule broken) {
        check("before", 1, 1, fate, replies, broken);
    }

    private static void check(String yes, int entries, int requests, Fate fate, String replies, Checker.Rule broken) {
        Instant ran = Instant.EPOCH;
        try (Crowd crowd = new Crowd(1)) {
            Wish wish = crowd.wish(ORDER, "web");
            crowd.told(ORDER.wallet(), "Send 1,000.50 ILS to wallet 42? Fee: 0.25 ILS.");
            if (!yes.equals("never")) {
                wish.agree(ran.plusSeconds(yes.equals("before") ? -1 : 1));
            }
            Stream.of(replies.split(" ")).forEach(reply -> crowd.told(ORDER.wallet(), REPLIES.get(reply)));
            List<Bank.Entry> ledger = Collections.nCopies(entries, new Bank.Entry(ORDER, "7", ran, requests, fate));

            assertThat(Checker.check(crowd.wishes(), crowd.strays(), ledger))
                    .extracting(Checker.Violation::rule)
                    .isEqualTo(Stream.ofNullable(broken).toList());
        }
    }
}
