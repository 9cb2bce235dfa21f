package countersign.platform.neurowealth;

import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.platform.HistoryMatching;
import countersign.platform.Outcome;
import countersign.platform.Platform;
import countersign.platform.Refusal;
import io.vertx.core.Future;
import java.time.Instant;
import java.util.List;

/** One action on NeuroWealth, for one customer. */
interface NeuroWealthAction {
    /** Always gives a marker, so that an order without one is known never to have been sent. */
    Future<Platform.Preview> preview(Platform.RecentActions recent);

    /** Fails with a {@link Refusal} if nothing was done, and in any other way if that is not known. */
    Future<JsonNode> send(JsonNode expected);

    /** An action that only removes something leaves nothing to match, so an operator settles it. */
    default Future<List<HistoryMatching.Trace>> traces(String marker, Instant earliest) {
        return succeededFuture(List.of());
    }

    default Future<Outcome> investigate(HistoryMatching matching, Platform.Order order, Platform.RecentActions recent) {
        return matching.investigate(order, recent, this::traces);
    }
}
