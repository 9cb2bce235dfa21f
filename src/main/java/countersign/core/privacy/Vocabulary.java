package countersign.core.privacy;

import java.util.List;
import java.util.Set;

/** The words around a secret, in English, Spanish and Portuguese, written without accents or apostrophes. */
final class Vocabulary {
    static final Set<String> PASSWORD = of("""
            password passwords passwd passwrd pasword passward passowrd pssword pswd psw pwd pw p/w p.w p-w p/word pword passcode passphrase
            pass-word contrasena contrasenia contrasenha senha palavra-passe passwort credentials""");
    /** Signing in, which a password may go with though nothing names it. */
    static final Set<String> SIGNING_IN = of("login logins logon signin log-in sign-in creds username");

    static final Set<String> SIGN = of("log logs logged logging sign signs signed signing");
    static final Set<String> IN = of("in into on");
    /** Names of a password that also mean other things. */
    static final Set<String> MAYBE_PASSWORD = of("pass clave login");

    static final Set<String> PIN = of("pin pins mpin nip pincode pin-code cvv cvv2 cvc cvc2 ccv csc otp totp 2fa mfa");
    static final Set<String> CODE = of("code codes codigo codigos cod token");
    /** Next to "code", these make it a secret. */
    static final Set<String> SECRET_CODE = of("""
            verification verify security one-time time sms text texted auth authentication authenticator authorization
            authorisation login access backup recovery reset secret confirmation activation factor two-factor digit
            6-digit verificacion seguridad acceso verificacao seguranca acesso""");
    /** Next to "code" or "clave", these make it something to pay with or ask about. */
    static final Set<String> PUBLIC_CODE = of("""
            sort bank branch swift bic ifsc routing zip post postal area country promo discount referral voucher coupon
            reference invoice payment biller customer merchant error status qr link wallet banco barras pix
            interbancaria rastreo""");

    static final Set<String> KEY = of("key keys secret token bearer apikey api-key api_key privkey llave chave");
    static final Set<String> SECRET_KEY = of("api private secret access signing privada secreta");
    static final Set<String> PHRASE = of(
            "seed seedphrase mnemonic phrase words semilla semente frase palabras palavras recuperacion recuperacao");
    static final Set<String> CARD = of("card cards cc visa mastercard amex debit credit tarjeta cartao");

    /** Numbers that a state gives a person. Those that also address a payment are no secret after "send to". */
    static final Set<String> NATIONAL_ID = of("""
            ssn ss itin tin nino sin passport pasaporte passaporte aadhaar aadhar dni nie nif curp cpf bsn pesel""");
    /** Those of them that also mean other things. */
    static final Set<String> ALSO_A_WORD = of("ss tin nino sin nie");
    /** Their names of two words. */
    static final Set<String> ID_PHRASES = Set.of(
            "social security",
            "social insurance",
            "national insurance",
            "ni number",
            "national id",
            "national identity",
            "government id",
            "identity number",
            "identity card",
            "id card",
            "tax id",
            "tax number",
            "taxpayer id",
            "drivers license",
            "drivers licence",
            "driver license",
            "driving licence",
            "driving license",
            "my social",
            "seguro social",
            "seguridad social");
    /** The names of an answer to a security question, by their last two words. */
    static final Set<String> ANSWER_PHRASES = Set.of(
            "security answer",
            "security answers",
            "secret answer",
            "recovery answer",
            "challenge answer",
            "memorable answer",
            "memorable word",
            "memorable information",
            "memorable place",
            "memorable date",
            "security word",
            "secret word",
            "maiden name",
            "first pet",
            "first pets",
            "childhood pet",
            "childhood nickname",
            "respuesta secreta",
            "resposta secreta",
            "de soltera",
            "de solteira");
    /** These name an answer only in a message that also has the word "answer". */
    static final Set<String> QUESTION_PHRASES =
            Set.of("security question", "security questions", "secret question", "de seguridad", "de seguranca");

    static final Set<String> ANSWER = of("answer answers answered respuesta resposta");

    /** "password is", "password's". */
    static final Set<String> IS = of("is are was be its thats passwords pins es era sea sera e eh seja");

    static final Set<String> WAS = of("were fue foi");
    static final Set<String> ENDING = of("ends ending");
    static final Set<String> NAME = of("name nombre nome");
    static final Set<String> MY = of("my mi new nueva");
    static final Set<String> DIGITS = of("digits numbers number");
    static final Set<String> DIGIT_WORDS = of("zero oh one two three four five six seven eight nine");
    static final Set<String> AS = of("as como");
    static final Set<String> TO = of("to into from a por para pra");
    static final Set<String> CHANGE = of("""
            change changed changing set reset update updated make made switch new cambia cambiar cambie mudar muda mude
            mudei alterar altera altere trocar troca troque nueva nova""");
    /** What may stand between "is" and the value. */
    static final Set<String> FILLER =
            of("now still just actually currently simply literally probably maybe ahora agora");

    /** After these a number is an amount. */
    static final Set<String> PAYING = of("""
            send pay give take put add shoot wire transfer withdraw withdrew deposit deposited move invest paid spent lost took stole charged owe
            envia enviar envie manda mandar paga pagar pague retira retirar deposita depositar transfiere transferir
            sacar""");

    static final Set<String> FIGURE = of("balance amount limit fee total rent price goal saldo monto valor limite");
    /** The next word names something of the customer's, or a date. */
    static final Set<String> NAMING = of("""
            wallet card account ending ends in on since of for invoice order transaction tx id ref reference iban clabe
            address alert strategy link start cuenta conta tarjeta cartao carteira billetera desde en em""");

    static final Set<String> CURRENCY = of("""
            usd usdc usdt eur gbp brl mxn inr btc eth xlm dai dollar dollars bucks euro euros pounds pesos reais dolares
            k m st nd rd th am pm x times""");
    /** Next to these, a word with a password's shape is a recipient, a label or a reference. */
    static final Set<String> LABELLING = of("""
            to from for at para a de payee recipient beneficiary named called name note memo label handle tag user follow
            unfollow cancel about code coupon promo voucher ticket case flight booking number no txn hash payment transfer""");
    /** Before a long run of hexadecimal, these make it an address or a transaction. */
    static final Set<String> PUBLIC_VALUE =
            of("to a para wallet address tx txid txn transaction hash id reference signature payment transfer deposit");

    /** The commonest words of a sentence, which recovery phrases do without. */
    static final Set<String> GRAMMAR = of("""
            the and for are was with from not but your has had his her our its how why who which would could should been
            were did does get got them their these those than out some him she dont cant didnt doesnt isnt wont wasnt ive
            send sent pay money show thanks here anymore
            que por para con los las una del mis sus pero como esta este esto estoy hay muy quiero tengo puedo cuanto
            cuando donde porque hola gracias nao com uma meu minha meus minhas mas mais dos das nos nas pra pelo pela
            isso esse essa estou quero tenho posso quanto quando onde voce foi sao tem seu sua""");
    /** Common in a sentence, and now and then in a recovery phrase. */
    static final Set<String> COMMON = of("""
            about after again all also always any because before between can have into just like more much must need now
            off once one only other over own same since such that then there they this too under until very want what
            when where will you please help today tomorrow last next week month account balance transfer deposit withdraw
            payment wallet know tell make check never still really""");
    /** What people say about a password without giving it. */
    static final Set<String> ABOUT_A_SECRET = of("""
            wrong incorrect invalid correct right fine okay good bad weak strong safe secure unsafe short long old new
            lost gone stolen broken forgotten unknown known secret private different difficult hard easy simple empty
            blank case due kind something nothing none no-good somewhere written longer almost already being reset change
            recovery manager policy rules requirements strength problem problems issue issues error link page field hint settings options online manually valid expired
            update expiry support protection security forgot login log sign work works fails keeps needs
            incorrecta incorrecto correcta segura debil nueva invalida errada incorreta correta fraca forte nova mala""");

    private Vocabulary() {}

    private static Set<String> of(String words) {
        return Set.copyOf(List.of(words.split("\\s+")));
    }
}
