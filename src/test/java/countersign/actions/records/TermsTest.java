package countersign.actions.records;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.core.ToolCall;
import countersign.core.tools.Worse;
import countersign.infra.json.Json;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TermsTest {
    private static final ToolCall CALL = new ToolCall("remit", Json.object().put("amount", "5"));

    /** The tool's schema says that {@code bonus} is worse when lower, and that {@code hint} never is. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            payout     | 100                  | 50                   | true
            payout     | 100                  | 100.00               | false
            bonus      | 1                    | 2                    | false
            bonus      | 2                    | 1                    | true
            hint       | a                    | b                    | false
            networkFee | 2                    | 1                    | false
            networkFee |                      | 1                    | true
            fee        |                      | 0.00                 | false
            receives   | 9                    |                      | true
            branch     | 007                  | 7                    | true
            quoteId    | q1                   | q2                   | false
            draftId    | d1                   | d2                   | false
            expectedBy | 2027-01-04T10:00:00Z | 2027-01-04T10:04:00Z | false
            expectedBy | 2027-01-04T10:00:00Z | 2027-01-06T10:00:00Z | true
            expectedBy | 2027-01-06T10:00:00Z | 2027-01-04T10:00:00Z | false
            """)
    void aShownFieldIsAChangeIfItIsWorse(String field, String before, String after, boolean changed) {
        assertThat(showing(field, before).changedFields(showing(field, after)))
                .isEqualTo(changed ? List.of(field) : List.of());
    }

    @Test
    void aQuoteIdThatIsAnArgumentIsNeitherAChangeNorPartOfTheFingerprint() {
        Terms first = new Terms(CALL.with("quoteId", "q1"), Json.EMPTY, List.of(), null);
        Terms second = new Terms(CALL.with("quoteId", "q2"), Json.EMPTY, List.of(), null);
        assertThat(first.changedFields(second)).isEmpty();
        assertThat(first.fingerprint("7")).isEqualTo(second.fingerprint("7"));
    }

    @Test
    void aResultThatGivesLessThanWasShownContradictsIt() {
        assertThat(showing("receives", "92").contradictedBy(Json.object().put("receives", "46")))
                .isTrue();
        assertThat(showing("receives", "92").contradictedBy(Json.object().put("receives", "93")))
                .isFalse();
    }

    private static Terms showing(String field, String value) {
        return new Terms(
                CALL,
                value == null ? Json.EMPTY : Json.object().put(field, value),
                List.of(),
                null,
                new Terms.Details(null, List.of(), Map.of("bonus", Worse.LOWER, "hint", Worse.NEVER), false));
    }
}
