package countersign.audit;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScrubberTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            send 1,250.50 to wallet 1001 on 2027-01-02                      | send 1,250.50 to wallet 1001 on 2027-01-02
            I was shopping for tokens                                       | I was shopping for tokens
            write to José.M+x@example.co.uk                                 | write to [email]
            call (555) 010-0199 or +٣٥١ ٩١٢ ٣٤٥ ٦٧٨                         | call [number] or [number]
            card 4111 1111 1111 1111, PIN: 1234                             | card [number], PIN [secret]
            My Seed Phrase is apple river stone                             | My Seed Phrase [secret]
            my PIN number is 1234, thanks                                   | my PIN [secret] thanks
            the password for my account was hunter2                         | the password [secret]
            my password's hunter2                                           | my password [secret]
            password - hunter2                                              | password [secret]
            OTP code 123 456                                                | OTP [secret]
            {"password":"hunter2"}                                          | {"password [secret]
            send 0.00012345 BTC, not 1234567.50                             | send 0.00012345 BTC, not 1234567.50
            ring 555.1234567 or 0171.2345678                                | ring [number] or [number]
            use sk-madeup123                                                | use […p123]
            to GMADEUPADDRESSMADEUPADDRESSMADEUPADDRESSMADEUPADDRESSWXYZ ok | to […WXYZ] ok
            IBAN XX001234567ABCD                                            | IBAN […ABCD]
            """)
    void takesOutContactDetailsAndSecretsAndLeavesTheRest(String text, String recorded) {
        assertThat(Scrubber.text(text)).isEqualTo(recorded);
    }
}
