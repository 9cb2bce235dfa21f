package countersign.audit;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScrubberTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            send 1,250.50 to wallet 1001 on 2027-01-02                      | send 1,250.50 to wallet 1001 on 2027-01-02
            I was shopping for tokens                                       | I was shopping for tokens
            write to José.M+x@example.co.uk                                 | write to [email]
            call (555) 010-0199 or +٣٥١ ٩١٢ ٣٤٥ ٦٧٨                         | call [number] or [number]
            card 4111 1111 1111 1111, PIN: 1234                             | card [hidden], PIN: [hidden]
            My Seed Phrase is apple river stone                             | My Seed Phrase is [hidden]
            my PIN number is 1234, thanks                                   | my PIN number is [hidden], thanks
            the password for my account was hunter2                         | the password for my account was [hidden]
            my password's hunter2                                           | my password's [hidden]
            password - hunter2                                              | password - [hidden]
            OTP code 123 456                                                | OTP code [hidden]
            {"password":"hunter2"}                                          | {"password":"[hidden]"}
            send 0.00012345 BTC, not 1234567.50                             | send 0.00012345 BTC, not 1234567.50
            ring 555.1234567 or 0171.2345678                                | ring [number] or [number]
            use sk-madeup123                                                | use [hidden]
            to GMADEUPADDRESSMADEUPADDRESSMADEUPADDRESSMADEUPADDRESSWXYZ ok | to […WXYZ] ok
            IBAN XX001234567ABCD                                            | IBAN […ABCD]
            """)
    void takesOutContactDetailsAndSecretsAndLeavesTheRest(String text, String recorded) {
        assertThat(Scrubber.text(text)).isEqualTo(recorded);
    }

    /** Fifty times the longest message, so that quadratic time would take minutes. */
    @ParameterizedTest
    @ValueSource(
            strings = {"\u0301", "\u0301\u0316", "1 ", "1", "a@", "pin ", "password is ", "pw:", "word ", "!", "-"})
    @Timeout(value = 20, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void takesLinearTime(String unit) {
        String text = "ring 555 010 0199 0000 or a@b.c about my password a" + unit.repeat(200_000 / unit.length());

        assertThat(Scrubber.text(text)).startsWith("ring [number] or [email] about");
    }
}
