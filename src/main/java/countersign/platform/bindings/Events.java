package countersign.platform.bindings;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.infra.json.Json;
import countersign.platform.Outcome;
import countersign.platform.PaymentEvent;
import countersign.platform.Webhook;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Reads the platform's own webhook requests, as {@code bindings/events.yaml} says.
 *
 * @param signature null for the scheme of the native contract
 * @param event gives an event as the native contract writes it, or a list of them, or nothing
 */
record Events(@Nullable EventSignature signature, Jq event) {
    static final String FILE = "events";
    private static final Logger LOG = LoggerFactory.getLogger(Events.class);

    static Events read(String where, JsonNode json, Shared shared) {
        return new Events(
                json.has("signature") ? EventSignature.read(where + "signature.", json.get("signature"), shared) : null,
                requireNonNull(shared.expression(where, json, "event")));
    }

    List<PaymentEvent> in(Webhook webhook) {
        ObjectNode input = Json.object().put("text", webhook.body()).set("headers", Json.tree(webhook.headers()));
        if (signature == null) {
            webhook.requireStandardSignature();
        } else {
            signature.require(webhook, input);
        }
        JsonNode events = event.run(input.set("body", Json.parse(webhook.body())));
        return (events.isArray() ? events.valueStream() : Stream.of(events))
                .filter(each -> !each.isNull())
                .map(Events::understood)
                .toList();
    }

    private static PaymentEvent understood(JsonNode given) {
        PaymentEvent event = PaymentEvent.read(given);
        if (given.has("state") && event.outcome() instanceof Outcome.Unknown) {
            LOG.warn(
                    "events.yaml gave a state other than accepted, succeeded, refused or returned, so the payment is polled");
        }
        return event;
    }
}
