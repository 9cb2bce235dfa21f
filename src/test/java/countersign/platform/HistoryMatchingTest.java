package countersign.platform;

import static io.vertx.core.Future.succeededFuture;
import static org.assertj.core.api.Assertions.assertThat;

import countersign.core.Caller;
import countersign.core.ToolCall;
import countersign.infra.json.Json;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The rule that settles an unknown outcome from history. */
class HistoryMatchingTest {
    private static final Instant CLAIMED = Instant.parse("2030-01-01T12:00:00Z");
    private static final ToolCall WITHDRAW =
            new ToolCall("withdraw", Json.object().put("amount", "5.00").put("asset", "ILS"));

    private static HistoryEntry row(String id, String amount, int secondsAfterClaim, String status) {
        return new HistoryEntry(
                id,
                HistoryEntry.WITHDRAWAL,
                HistoryEntry.OUT,
                new BigDecimal(amount),
                "ILS",
                null,
                status,
                CLAIMED.plusSeconds(secondsAfterClaim));
    }

    private static HistoryEntry match(String id) {
        return row(id, "5", 1, HistoryEntry.COMPLETED);
    }

    private static Outcome settle(String marker, List<Platform.Recent> others, HistoryEntry... rows) {
        Platform.Request request =
                new Platform.Request(UUID.randomUUID(), new Caller("1", "t", null, null), WITHDRAW, ZoneOffset.UTC);
        return new HistoryMatching(Duration.ofSeconds(30))
                .investigate(
                        new Platform.Order(
                                UUID.randomUUID(), request, Json.EMPTY, marker, CLAIMED, CLAIMED.plusSeconds(25)),
                        since -> succeededFuture(others),
                        (after, earliest) -> succeededFuture(
                                Stream.of(rows).map(HistoryEntry::trace).toList()))
                .result();
    }

    private static String reference(Outcome outcome) {
        return outcome instanceof Outcome.Succeeded success && success.matched()
                ? success.result().path("reference").asText()
                : outcome.toString();
    }

    @Test
    void onlyASingleCompletedMatchInsideTheWindowSettles() {
        assertThat(reference(settle("0", List.of(), match("a"), row("b", "5.01", 1, HistoryEntry.COMPLETED))))
                .isEqualTo("a");
        assertThat(List.of(
                        settle("0", List.of()),
                        settle("0", List.of(), match("a"), match("b")),
                        settle("0", List.of(), match("a"), row("b", "5", 1, HistoryEntry.PENDING)),
                        settle("0", List.of(), row("a", "5", 1, HistoryEntry.FAILED)),
                        settle("0", List.of(), row("a", "5", -31, HistoryEntry.COMPLETED)),
                        settle("0", List.of(), row("a", "5", 116, HistoryEntry.COMPLETED))))
                .containsOnly(Outcome.UNKNOWN);
    }

    @Test
    void aTransactionThatAnotherActionHasOrMayHaveIsNotTaken() {
        List<Platform.Recent> claimed = List.of(new Platform.Recent(WITHDRAW, "a", CLAIMED));
        assertThat(settle("0", claimed, match("a"))).isEqualTo(Outcome.UNKNOWN);
        assertThat(reference(settle("0", claimed, match("a"), match("b")))).isEqualTo("b");
        assertThat(settle("0", List.of(new Platform.Recent(WITHDRAW, null, CLAIMED.minusSeconds(40))), match("a")))
                .isEqualTo(Outcome.UNKNOWN);
        assertThat(reference(settle(
                        "0", List.of(new Platform.Recent(WITHDRAW, null, CLAIMED.minusSeconds(4000))), match("a"))))
                .isEqualTo("a");
    }

    @Test
    void anOrderWithNoMarkerWasNeverSent() {
        assertThat(settle(null, List.of(), match("a"))).isInstanceOf(Outcome.Failed.class);
    }
}
