package countersign.core.endpoints;

import countersign.core.Turn;
import countersign.infra.bus.Endpoint;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** The ways in which news of a payment reaches the executor between the reconciler's passes. */
public final class PaymentEndpoints {
    private static final Duration TIMEOUT = Duration.ofMinutes(1);

    /** Checks a request to the platform's webhook, and stores its events. */
    public static final Endpoint<Delivery, Verdict> DELIVER = new Endpoint<>("executor.webhook", TIMEOUT);

    /**
     * {@link ToolEndpoints#RECENT} for a customer who asks what became of something. The platform is first asked about
     * those of their actions that it has yet to give its last word on.
     */
    public static final Endpoint<Turn, List<ToolEndpoints.PastAction>> UP_TO_DATE =
            new Endpoint<>("executor.up_to_date", TIMEOUT);

    /** Headers have their names in lower case. */
    public record Delivery(Map<String, String> headers, String body) {}

    public enum Verdict {
        STORED,
        NO_SECRET,
        BAD_SIGNATURE,
        MALFORMED
    }

    private PaymentEndpoints() {}
}
