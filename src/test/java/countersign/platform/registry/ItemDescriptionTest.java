package countersign.platform.registry;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.infra.config.ConfFiles;
import countersign.infra.json.Json;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ItemDescriptionTest {
    private static final LocalDate MONDAY = LocalDate.of(2027, 1, 4);
    private static final ItemList PAYMENTS =
            ItemList.read(ConfFiles.bundled("tools", ".json")).get("dispute_transaction");
    private static final List<ListedItem> HISTORY = Json.parse("""
            [{"id": "a", "counterpartyName": "Corner shop", "counterparty": "45", "amount": "27.00", "asset": "USDC", "at": "2027-01-04T02:00:00Z"},
             {"id": "b", "counterpartyName": "José Luis", "amount": "3.00", "asset": "EUR", "memo": "Café", "at": "2027-01-01T15:00:00Z"},
             {"id": "c", "counterpartyName": "Corner shop", "amount": "1250.50", "asset": "USDC", "at": "2026-12-27T15:00:00Z"},
             {"id": "d", "counterpartyName": "José", "amount": "40.00", "asset": "USDC", "at": "2026-12-25T15:00:00Z"}]
            """)
            .valueStream()
            .map(row -> ListedItem.of(row, PAYMENTS, ZoneId.of("America/New_York")))
            .toList();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                              | abcd
            corner shop                     | ac
            the 27 charge from Corner shop  | a
            1,250.5                         | c
            last payment to Corner shop     | a
            latest                          | a
            jose                            | d
            Luis's cafe                     | b
            3 euros                         | b
            yesterday                       | a
            2027-01-03                      | a
            2027-01-04                      | ''
            3 Jan                           | a
            Jan 3                           | a
            27 on 3 Jan                     | a
            3 Jan 27                        | a
            Corner shop on the 27th         | c
            27th of December                | c
            last Friday                     | b
            Corner shop 40                  | ''
            Corner shop last year           | ''
            """)
    void everyWordMustFit(String description, String ids) {
        assertThat(new ItemDescription(description, MONDAY)
                        .fitting(HISTORY).stream().map(ListedItem::id).collect(Collectors.joining()))
                .isEqualTo(ids);
    }

    @Test
    void aChoiceShowsTheNameInPlaceOfTheWalletAndTheCustomersOwnDay() {
        assertThat(ListedItem.options(HISTORY).get(0).label()).isEqualTo("Corner shop 27.00 USDC");
        assertThat(ListedItem.options(HISTORY).get(0).detail()).isEqualTo("2027-01-03");
        assertThat(ListedItem.options(HISTORY.subList(0, 2)).get(0).label()).isEqualTo("Corner shop");
    }
}
