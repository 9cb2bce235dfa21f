package countersign.actions;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.infra.json.Json;
import countersign.testing.Customer;
import countersign.testing.Eventually;
import countersign.testing.Http;
import countersign.testing.Rig;
import countersign.testing.SignedEvents;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** Makes a rig's sandbox answer as a bank whose payments take time, and sends that bank's events. */
final class SlowBank {
    final Rig rig = Rig.start(
            starting -> starting.set("limit_per_day", "500").settings.put(SignedEvents.VARIABLE, SignedEvents.SECRET));

    /** What resolving a key gives. */
    private volatile String state = "{'state':'accepted'}";

    SlowBank() {
        accepts();
    }

    /** From now on each order is accepted, is expected in an hour, and stays on its way. */
    void accepts() {
        state = "{'state':'accepted'}";
        rig.platform.mend();
        rig.platform.rewriting("/v1/keys/", body -> state.replace('\'', '"'));
        rig.platform.rewriting("/v1/actions/", body -> {
            JsonNode answer = Json.parse(body);

            return Json.write(Map.of(
                    "result",
                    Json.copy(answer.path("result"))
                            .put("status", "pending")
                            .put(
                                    "expectedBy",
                                    rig.clock
                                            .instant()
                                            .plus(Duration.ofHours(1))
                                            .toString())));
        });
    }

    /** Answers every inquiry with this, which is written with single quotes. */
    void says(String resolved) {
        state = resolved;
    }

    /** The payment is answered as the sandbox answers it, which is at once. */
    Http.Response paidAtOnce(Customer customer, String command) {
        rig.platform.mend();
        Http.Response receipt = customer.confirm(customer.say(command).confirmationId());
        accepts();
        return receipt;
    }

    /** Posts an event that is written with single quotes, and gives the status. */
    @SuppressWarnings("AnnotateFormatMethod") // Some callers pass a body that is no constant.
    int posts(String event, Object... values) {
        String body = event.formatted(values).replace('\'', '"');
        return SignedEvents.post(
                        rig.gateway().port(),
                        body,
                        SignedEvents.headers(SignedEvents.SECRET, rig.clock.instant(), body))
                .code();
    }

    /** Posts an event, and waits until it has been applied. */
    void tells(String event, Object... values) {
        assertThat(posts(event, values)).isEqualTo(204);
        Eventually.check(() -> assertThat(rig.value("SELECT count(*) FROM countersign.payment_events"))
                .isEqualTo("0"));
    }

    String stateOf(String action) {
        return rig.value("SELECT state FROM countersign.actions WHERE id = ?", action);
    }

    void awaitState(String action, String expected) {
        Eventually.check(() -> assertThat(stateOf(action)).isEqualTo(expected));
    }

    /** The words of a customer's notices, once all have been relayed. */
    List<String> notices(Customer customer) {
        Eventually.check(() -> assertThat(rig.value("SELECT count(*) FROM countersign.notices WHERE relay_at NOTNULL"))
                .isEqualTo("0"));
        return customer.history()
                .json()
                .path("turns")
                .valueStream()
                .filter(turn -> !turn.hasNonNull("message"))
                .map(turn -> turn.at("/response/reply").asText())
                .toList();
    }
}
