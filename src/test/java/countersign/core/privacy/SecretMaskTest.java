package countersign.core.privacy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SecretMaskTest {
    /** Each secret stands between angle quotes. */
    static Stream<String> secrets() {
        return """
                change my password to ‹Qq77new›
                change my password from ‹Old1pass› to ‹Qq77new!›
                set my password to ‹sunshine› please
                pw: ‹x›
                pw ‹sunshine›
                pwd=‹a:b=c1›
                pass: ‹Qq77new›
                ‹Qq77new› is my password
                ‹sunshine› is my password
                use ‹Qq77new› as the new password
                I typed ‹Tr0ub4dor&3› but it says wrong password
                I forgot my password, I think it was ‹Qq77new›
                my password is ‹correct horse battery staple›
                my password is "‹my dog rex›", can you check
                my password is now ‹$ecret!›
                my password is ‹password›
                my password is ‹password123›
                my password is ‹12345678›
                my password is ‹hunter2› send 50 to Maria
                the password for my savings account is ‹sunshine›
                my login is bob@example.com and password ‹Qq77new›
                ｐａｓｓｗｏｒｄ: ‹Qq77new›
                mi contraseña es ‹Qq77new›
                mi clave es ‹4821›
                minha senha é ‹girassol›
                my pin is ‹1234›
                can you set the password as ‹letmein›
                my pass is ‹letmein›
                I use ‹letmein› for my password
                new password: ‹correct horse›
                pin no. ‹4455›
                My PIN is ‹four four five five›
                the 3 digits on the back are ‹123›
                ‹482913› that's the otp
                PIN ‹1 2 3 4›
                pin‹1234›
                change my pin from ‹1234› to ‹9876›
                my pin for the card ending 4242 is ‹9876›
                my pin to withdraw is ‹9876›
                ‹9876› is my pin
                send 500 to Maria, pin ‹9876›
                cvv ‹123›
                the security code on the back is ‹123›
                the verification code is ‹482913›
                the code they sent me is ‹482 913›
                here is the code: ‹482-913›
                I got an OTP, ‹482913›, what now
                ‹G-482913› is your Google verification code
                2fa ‹٤٨٢٩١٣›
                my one-time code is ‹AB12CD›
                el código de verificación es ‹482913›
                o código é ‹482913›
                ‹4111111111111111›
                ‹4111/1111/1111/1111›
                use ‹4111.1111.1111.1111› please
                ‹5555 - 5555 - 5555 - 4444›
                ‹3782 822463 10005›
                ‹3056 930902 5904›
                ‹41 11 11 11 11 11 11 11›
                send 50 ‹4111 1111 1111 1111›
                ‹4111 1111 1111 1111 12/27 123›
                card ‹4111-1111-1111-1111› exp 12/27 cvv ‹123›
                my card is ‹4111 1111 1111 1112›
                my api key is ‹abcd1234efgh›
                use ‹sk-madeup123›
                Authorization: Bearer ‹eyJtYWRldXAi.eyJtYWRldXAi.bWFkZXVw›
                ‹SMADEUPMADEUPMADEUPMADEUPMADEUPMADEUPMADEUPMADEUPMADEUPX›
                ‹0x0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef›
                the private key to my wallet is ‹0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef›
                ‹-----BEGIN EC PRIVATE KEY----- bWFkZSB1cA== -----END EC PRIVATE KEY-----› is this it
                ‹legal winner thank year wave sausage worth useful legal winner thank yellow›
                ‹abandon ability able about above absent absorb abstract absurd abuse access accident›
                ‹letter advice cage absurd amount doctor acoustic avoid letter advice cage above› is it
                is it ‹Witch, Collapse, Practice, Feed, Shame, Open, Despair, Creek, Road, Again, Ice, Least›?
                1. ‹witch 2. collapse 3. practice 4. feed 5. shame 6. open 7. despair 8. creek 9. road 10. again 11. ice 12. least›
                ‹witch-collapse-practice-feed-shame-open-despair-creek-road-again-ice-least›
                ‹ábaco abdomen abeja abierto abogado abono aborto abrazo abrir abuelo abuso acabar›
                my seed phrase is ‹apple river stone›
                my p/w is ‹Gecko4410›
                my p/w is ‹sunshine›
                I use ‹Badger#31› to log in
                I sign in with ‹badger31›
                I log in with ‹Badger31› but it fails
                login user@example.com ‹Hunter2!xyz›
                login user@example.com ‹sunshine›
                user@example.com ‹S3cr3t!pass9›
                user@example.com / ‹hunter22›
                user@example.com:‹Gecko4410›
                ‹Cobra!7712›
                ‹Tiger_2024!›
                ‹!Qwerty123›
                my security answer was "‹Mr Whiskers›"
                my ssn ends in ‹1120›
                ‹P@ssw0rd›
                ‹Summer2026!›
                try ‹Tr0ub4dor&3› and tell me my balance
                it should be ‹xK9mPq2vLw›, can you check
                I changed it to ‹Cobra!7712›
                send 50 to Maria ‹Cobra!7712›
                I forgot my PIN, it was ‹2749›
                I forgot my PIN. I think it was ‹2749›
                my old pin was ‹2749›
                security answer is ‹Fluffernut›
                security answer: ‹blue›
                the answer to my security question is ‹New York›, can you unlock it
                my security question is my first school and the answer is ‹Oakfield›
                my mother's maiden name is ‹Kowalczyk›
                mothers maiden name ‹Kowalczyk›
                ‹Kowalczyk› is my mother's maiden name
                my first pet's name was ‹Rex›
                my memorable word is ‹lighthouse› and I want my balance
                my ssn is ‹078-05-1120›
                SSN: ‹078051120›
                my social security number is ‹078 05 1120›, is that enough
                the last 4 of my social are ‹1120›
                ‹078-05-1120› is my ssn
                ‹078-05-1120›
                my national insurance number is ‹QQ 12 34 56 C›
                passport number ‹X1234567› send 50 to Maria
                meu cpf é ‹123.456.789-09›
                mi DNI es ‹12345678Z›
                """.lines();
    }

    static Stream<String> ordinaryTalk() {
        return """
                I forgot my password
                my password is wrong
                my password is not working
                my password was stolen last night
                my password is being rejected
                password reset
                change password settings
                my pin doesn't work so take out 2000 for me
                I changed my password, now give Maria 2000
                forgot my pin can you bung 2000 to Maria
                I never got the verification code for my 1500 transfer
                bus pass 2000 to Maria
                my login is broken
                what is my password?
                I need my password to log in
                I want to change my password to something stronger
                reset my password to get back in
                I forgot my password and the app is slow
                I forgot my password, send 5000 to wallet 1001
                I forgot my pin and my balance is 5000
                send Maria 1500, I forgot my pin
                how do I change my pin
                how do I change the pin on card 4242
                I have had this pin since 2019
                send 50 to Maria for the secret santa
                send 1500 to Maria for the secret santa 2026
                what token is this
                what token is 0x52908400098527886E0F7030069857D2E4169EE7
                the key thing is 1500 USDC
                send 50 to sort code 123456 account 12345678
                I got error code 5003
                I lost my seed phrase
                my seed phrase was stolen last night
                I forgot my security answer
                my security answer is wrong
                my security answer is not accepted
                what is my security question?
                I went back to my maiden name last year
                my maiden name is still on the account
                the answer is yes
                why do you need my ssn
                my passport expires in 2029
                send 1500 to Maria for my passport
                my passport fee is 16500
                I lost my passport, send 25000 to wallet 42
                envia 15000 sin comision
                manda 50 para o cpf 123.456.789-09
                I can't log in since 2026
                I can't log in on my iPhone15
                I can't login to Windows11
                login user@example.com please
                my email is user@example.com thanks
                send user@example.com 50USDC
                send 50 to user@example.com tomorrow
                send 50 to Maria2024
                send Maria2024 50
                send 50 to @Maria_99
                send 50 to $Cash4Maria
                send 50 to maria*example.com
                send 50 to Maria#1234
                @Maria_99
                maria99
                Maria2024
                how much did I spend at Forever21!
                Microsoft365 payment last month
                Wallet42
                wallet#42
                Maria!
                500USDC!
                USD1500
                US$1500
                R$1500,00
                INV-2026-0042
                what happened to tx-1042
                where is order #A1B2C3D4
                I paid AT&T and H&M for an iPhone15
                what is 1200*12+50
                Q4-2026
                January2026
                see https://example.com/Help?id=42&x=Y
                7EcDhSYGxXyscszYEp35KHN8vvw3svAuLKTzXwCFLtV
                3f2b8c1e-9a4d-4e6f-8b1a-2c3d4e5f6a7b
                olvidé mi contraseña
                minha senha está errada
                esqueci minha senha
                yes K7M4
                yes, the code is K7M4
                link BCDF2345GH
                /start BCDF2345GH
                my link code is BCDF2345GH
                send 1,250.50 to wallet 1001 on 2027-01-02
                send 4111.111111111111 to wallet 42
                send 50 to DE89 3704 0044 0532 0130 00
                send 50 to GB29 NWBK 4111 1111 1111 1111
                send 50 from my card to de89370400440532013000
                send 50 to 411111111111111109
                send 50 to clabe 4111 1111 1111 1111 09
                send 50 to +49 151 2345 6787
                send 50 to 4222222222222
                send 50 to 0x4111111111111111aE0F7030069857D2E4169EE7
                send 50 to GMADEUPMADEUPMADEUPMADEUPMADEUPMADEUPMADEUPMADEUPMADEUPX
                status of transaction 0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef
                send 5 each to Ana, Bob, Carla, Dan, Eve, Fred, Gina, Hugo, Ivan, Jill, Karl, Lena
                can you please tell me how much money I have spent on food and rent over the last three months
                please check what happened last week because nothing seems right since they changed things again today
                hola quiero saber cuánto dinero tengo ahora mismo porque necesito pagar varias cosas esta semana
                bom dia gostaria saber quanto dinheiro tenho agora porque preciso pagar várias contas ainda hoje
                """.lines();
    }

    @ParameterizedTest
    @MethodSource("secrets")
    void hidesTheSecretAndNothingElse(String marked) {
        String masked = marked.replaceAll("‹[^›]*›", SecretMask.MARK);

        assertThat(SecretMask.apply(marked.replaceAll("[‹›]", ""))).isEqualTo(masked);
        assertThat(SecretMask.apply(masked)).isEqualTo(masked);
    }

    @ParameterizedTest
    @MethodSource("ordinaryTalk")
    void leavesOrdinaryTalkAlone(String text) {
        assertThat(SecretMask.apply(text)).isEqualTo(text);
    }

    @Test
    void aSecondPassChangesNothingInAnyMixOfTheseWords() {
        List<String> words = Stream.concat(secrets(), ordinaryTalk())
                .flatMap(line -> Stream.of(line.replaceAll("[‹›]", "").split(" ")))
                .toList();
        Random random = new Random(1);
        for (int round = 0; round < 20_000; round++) {
            String text = random.ints(1 + random.nextInt(14), 0, words.size())
                    .mapToObj(words::get)
                    .collect(Collectors.joining(" "));
            String masked = SecretMask.apply(text);

            assertThat(SecretMask.apply(masked)).as(text).isEqualTo(masked);
        }
    }
}
