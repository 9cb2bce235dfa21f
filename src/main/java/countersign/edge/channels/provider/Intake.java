package countersign.edge.channels.provider;

import countersign.infra.bus.Endpoint;
import java.time.Duration;
import java.util.List;

/** Where providers hand in what they receive. */
public final class Intake {
    /** Answers once all of it is durable. What is already stored is ignored. */
    public static final Endpoint<Batch, Void> STORE = new Endpoint<>("channels.store", Duration.ofSeconds(30));

    public record Batch(String provider, List<Incoming> messages, List<Bounce> bounces) {}

    /** A message that the provider accepted and then could not deliver. */
    public record Bounce(String providerId, SendFailure failure) {}

    private Intake() {}
}
