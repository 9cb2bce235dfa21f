package countersign.edge.channels;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.edge.channels.provider.Incoming;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which side of a preview a message falls on, when all that orders them is a stamp in whole seconds. */
class DeliveredPreviewTest {
    // Times are in milliseconds. The preview was handed to the provider at 10001.
    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "a quick answer in the same second,               10200, 10000, 10600, true",
        "stamped the second before and delayed,           10200,  9000, 60000, false",
        "arrived before the provider accepted,            10200, 10000, 10100, false",
        "sent while a slow provider held the preview,     13200, 11000, 60000, false",
        "in the second in which a slow provider accepted, 13200, 13000, 13900, false",
        "the second after a slow provider accepted,       13200, 14000, 14300, true",
        "stamped by a clock that runs ahead,              10200, 50000, 10100, false",
    })
    void onlyAMessageSentAfterThePreviewCounts(String story, long accepted, long stamp, long received, boolean counts) {
        Instant gateWasTold = Instant.ofEpochMilli(accepted + 5);
        DeliveredPreview showing = new DeliveredPreview(
                UUID.randomUUID(),
                "wamid.1",
                Instant.ofEpochMilli(10_001),
                Instant.ofEpochMilli(accepted),
                gateWasTold.plusMillis(5),
                Instant.MAX,
                true,
                false);
        Incoming yes = new Incoming(
                "wamid.2",
                new Incoming.Person("US.1", "US.1", "Ana"),
                Incoming.Kind.TEXT,
                "yes",
                Instant.ofEpochMilli(stamp),
                null,
                null);

        Instant saidAt = showing.saidAt(yes, Optional.of(yes.sentAt()), Instant.ofEpochMilli(received));

        assertThat(!saidAt.isBefore(gateWasTold)).as(story).isEqualTo(counts);
    }
}
