package countersign.core.recipient;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecipientIdsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            de89 3704 0044 0532 0130 00                  | iban DE89370400440532013000
            IBAN: GB82-WEST-1234-5698-7654-32            | iban GB82WEST12345698765432
            DE89 3704 0044 0532 0130 01                  | bad iban
            DE8937040044053201300                        | bad iban
            DE89 3704 0044                               | bad iban
            +1 (415) 555-0142                            | phone +14155550142
            +44 (0)7700 900123                           | phone +447700900123
            +52 1 55 1234 5678                           | phone +525512345678
            +1 415 555 014                               | bad phone
            Sam.Cole@Example.com                         | email sam.cole@example.com
            @SamCole                                     | handle @samcole
            Priya@okbank                                 | handle priya@okbank
            529.982.247-25                               | cpf 52998224725
            529.982.247-26                               | bad cpf
            cpf 111.111.111-11                           | bad cpf
            11.222.333/0001-81                           | cnpj 11222333000181
            12.abc.345/01de-35                           | cnpj 12ABC34501DE35
            11.222.333/0001-82                           | bad cnpj
            123E4567-E89B-12D3-A456-426614174000         | uuid 123e4567-e89b-12d3-a456-426614174000
            CLABE 032 180 00011835971 9                  | clabe 032180000118359719
            clabe 032180000118359718                     | bad clabe
            0321 8000 0118 3597 19                       | number 032180000118359719
            0x5aaeb6053f3e94c9b9a09f33669435e7ef1beaed   | chain_address 0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed
            0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed   | chain_address 0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed
            0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAee   | bad chain_address
            0x5aaeb6053f3e94c9b9a09f33669435e7ef1beae    | bad chain_address
            BC1QW508D6QEJXTDG4Y5R3ZARVARY0C5XW7KV8F3T4   | chain_address bc1qw508d6qejxtdg4y5r3zarvary0c5xw7kv8f3t4
            bc1qw508d6qejxtdg4y5r3zarvary0c5xw7kv8f3t5   | bad chain_address
            bc1p0xlxvlhemja6c4dqv22uapctqupfhlxm9h8z3k2e72q4k9hcz7vqzk5jj0 | chain_address bc1p0xlxvlhemja6c4dqv22uapctqupfhlxm9h8z3k2e72q4k9hcz7vqzk5jj0
            1A1zP1eP5QGefi2DMPTfTL5SLmv7DivfNa           | chain_address 1A1zP1eP5QGefi2DMPTfTL5SLmv7DivfNa
            1A1zP1eP5QGefi2DMPTfTL5SLmv7DivfNb           | bad chain_address
            42                                           | none
            11987654374                                  | none
            032180000118359718                           | none
            de89f0c1a2b34c5d9e8f7a6b5c4d3e2f             | none
            12-34-56 12345678                            | none
            Flat 2                                       | none
            Iban Garcia                                  | none
            Mum and Dad                                  | none
            """)
    void anIdentifierIsNormalisedAndChecked(String typed, String expected) {
        assertThat(RecipientIds.read(typed)
                        .map(id -> id.valid()
                                ? id.kind().wire() + " " + id.value()
                                : "bad " + id.kind().wire())
                        .orElse("none"))
                .isEqualTo(expected);
    }

    @Test
    void eighteenDigitsAreAClabeInMexicanPesos() {
        assertThat(RecipientIds.read("032180000118359718", "MXN").orElseThrow().valid())
                .isFalse();
        assertThat(RecipientIds.read("032180000118359719", "MXN").orElseThrow().valid())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            send de89 3704 0044 0532 0130 00 20 euros           | de89 3704 0044 0532 0130 00
            send 20 to GB82 WEST 1234 5698 7654 32 for rent     | GB82 WEST 1234 5698 7654 32
            send 20 to GB82 WEST 1234 5698 7654 33 for flat 2   | GB82 WEST 1234 5698 7654 33
            to John Smith, IBAN DE89370400440532013000.         | IBAN DE89370400440532013000
            pay +1 415 555 0142 20                              | +1 415 555 0142
            pay +49 1512 3456789 20                             | +49 1512 3456789
            pay sam.cole@example.com, and @samcole.             | sam.cole@example.com;@samcole
            20 to CLABE 032180000118359719 50 more              | CLABE 032180000118359719
            to 0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed now   | 0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed
            send $50 to 42 at 10 tomorrow morning or so         |
            it is 20 for the big dinner we had                  |
            send 20 to 12345678901                              |
            """)
    void identifiersAreFoundWithoutTheWordsAroundThem(String text, String expected) {
        assertThat(RecipientIds.find(text))
                .extracting(found -> text.substring(found.start(), found.end()))
                .isEqualTo(expected == null ? List.of() : List.of(expected.split(";")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            jose         | José
            dr patel     | Dr. Patel
            Doctor Patel | Dr. Patel
            Patel        | Dr. Patel;Mr Patel
            Mrs Patel    |
            mum & dad    | Mum and Dad
            Sam          | Sam Cole;Sam Reed
            Reed         | Sam Reed
            Sam Jones    |
            Ana          | Ana
            Sa           |
            Dr           |
            """)
    void aNameFitsThePayeesThatHaveItsWords(String said, String expected) {
        List<String> payees =
                List.of("José", "Dr. Patel", "Mr Patel", "Mum and Dad", "Sam Cole", "Sam Reed", "Ana", "Ana Lima");
        assertThat(Names.fitting(said, payees, name -> name))
                .isEqualTo(expected == null ? List.of() : List.of(expected.split(";")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            John Smith      | SMITH, JOHN   | true
            J. Smith        | John Smith    | true
            Mr John Smith   | J Smith       | true
            John            | John Smith    | true
            John Paul Smith | John Smith    | true
            Acme            | Acme Ltd      | true
            Jon Smith       | John Smith    | false
            Jane Smith      | John Smith    | false
            John Smith      | Smith         | false
            J S             | John Smith    | false
            """)
    void aGivenNameIsHeldAgainstTheHolders(String given, String holder, boolean agree) {
        assertThat(Names.agree(given, holder)).isEqualTo(agree);
    }
}
