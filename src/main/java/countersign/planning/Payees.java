package countersign.planning;

import countersign.core.dialogue.Dialogue;
import countersign.infra.json.Json;
import countersign.core.language.Words;
import countersign.planning.parser.ParsedRequest;
import countersign.core.tools.Tool;
import countersign.core.reply.Reply;
import countersign.core.ToolCall;
import countersign.core.Turn;
import static io.vertx.core.Future.succeededFuture;

import countersign.core.endpoints.ToolEndpoints.Reading;
import countersign.core.endpoints.PlanningEndpoints.Planned;
import io.vertx.core.Future;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The customer's saved payees, as looked up for one message.
 *
 * @param names null if the platform does not list them, or could not
 * @param failure the reply to give if the list could not be read just now
 */
record Payees(@Nullable List<String> names, @Nullable Reply failure) {
    static final Payees UNKNOWN = new Payees(null, null);
    private static final ToolCall LIST = new ToolCall("list_payees", Json.EMPTY);

    /** The result is not remembered: the customer did not ask to see it, so a model is not shown it. */
    static Future<Payees> lookUp(PlannerParts parts, Turn turn) {
        if (!parts.questions().offered(turn, LIST.name())) {
            return succeededFuture(UNKNOWN);
        }
        return parts.steps().read(turn, Dialogue.NEW, List.of(LIST)).map(read -> {
            Reading reading = read.readings().get(0);
            if (reading.result() != null) {
                return new Payees(reading.result().findValuesAsText("name"), null);
            }
            return Reply.UNAVAILABLE.equals(reading.refusal())
                    ? new Payees(null, PlanRunner.shown(read.readings()).withTools(List.of()))
                    : UNKNOWN;
        });
    }

    /** The recipients that these requests give by name. */
    static List<String> named(PlannerParts parts, List<ParsedRequest> requests) {
        return requests.stream()
                .map(ParsedRequest::call)
                .flatMap(call -> parts.catalogue()
                        .get(call.name())
                        .given(Tool.Role.RECIPIENT, call.args())
                        .map(argument -> call.args().get(argument).asText()))
                .filter(name -> name.codePoints().anyMatch(Character::isLetter))
                .toList();
    }

    /** When "Priya" is not found, the reply names Priya Nair. It is for the customer to choose her. */
    Planned suggesting(PlannerParts parts, List<ParsedRequest> requests, Planned planned) {
        Reply reply = planned.reply();
        if (names == null || !"unknown_recipient".equals(reply.error())) {
            return planned;
        }
        List<String> said = named(parts, requests).stream()
                .flatMap(name -> new Words(name).keys().stream())
                .toList();
        List<String> alike = names.stream()
                .filter(name -> new Words(name).keys().stream().anyMatch(said::contains))
                .toList();
        return alike.isEmpty()
                ? planned
                : new Planned(
                        reply.withText(reply.text() + " " + parts.questions().leftOut("parser.did_you_mean", alike)),
                        planned.dialogue(),
                        planned.understood(),
                        planned.corrects());
    }
}
