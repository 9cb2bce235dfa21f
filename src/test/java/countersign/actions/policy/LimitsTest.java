package countersign.actions.policy;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.core.money.Asset;
import countersign.core.money.Money;
import countersign.core.money.Recipient;
import countersign.platform.Refusal;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LimitsTest {
    private static final BigDecimal LIMIT = new BigDecimal("100");

    /** A payment is its amount, asset and recipient, and "new" if its preview had that warning. The limit is 100. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            action | 100 EUR ana     |                               | allowed
            action | 100.01 EUR ana  |                               | 100
            day    | 40 EUR ana      | 60 EUR bo                     | allowed
            day    | 41 EUR ana      | 30 EUR bo, 30 EUR ana         | 40
            day    | 90 EUR ana      | 60 USD bo                     | allowed
            day    | 1 EUR ana       | 150 EUR bo                    | 0
            new    | 500 EUR ana     |                               | allowed
            new    | 101 EUR ana new |                               | 100
            new    | 100 EUR ana     | 1 EUR ana new                 | 99
            new    | 100 EUR ana new | 50 EUR bo new                 | allowed
            new    | 500 EUR ana     | 1 EUR bo new                  | allowed
            """)
    void aPaymentIsAllowedOrIsToldWhatIsLeft(String limit, String asked, String earlier, String expected) {
        List<Limits.Outflow> before = earlier == null
                ? List.of()
                : Stream.of(earlier.split(", ")).map(LimitsTest::outflow).toList();
        Optional<Refusal> refusal = switch (limit) {
            case "action" -> Limits.perAction(outflow(asked), LIMIT);
            case "day" -> Limits.perDay(outflow(asked), LIMIT, before);
            default -> Limits.newDestination(outflow(asked), LIMIT, before);
        };
        assertThat(refusal.map(over -> over.figures().path("maxAmount").asText())
                        .orElse("allowed"))
                .isEqualTo(expected);
    }

    private static Limits.Outflow outflow(String written) {
        List<String> words = List.of(written.split(" "));
        return new Limits.Outflow(
                new Money(new BigDecimal(words.get(0)), new Asset(words.get(1))),
                1,
                List.of(new Recipient(words.get(2))),
                words.contains("new") ? List.of("new_destination") : List.of());
    }
}
