package countersign.planning;

import static io.vertx.core.Future.succeededFuture;
import static java.util.Objects.requireNonNull;

import countersign.core.ToolCall;
import countersign.core.Turn;
import countersign.core.dialogue.Dialogue;
import countersign.core.endpoints.ToolEndpoints.Reading;
import countersign.core.language.Words;
import countersign.core.money.Recipient;
import countersign.core.reply.Part;
import countersign.core.reply.Reason;
import countersign.core.reply.Reply;
import countersign.core.tools.Catalogue;
import countersign.infra.json.Json;
import countersign.planning.parser.ParsedRequest;
import countersign.planning.questions.Questions;
import io.vertx.core.Future;
import java.util.List;
import java.util.stream.Stream;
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
    static Future<Payees> lookUp(Questions questions, PlanRunner runner, Turn turn) {
        if (!questions.offered(turn, LIST.name())) {
            return succeededFuture(UNKNOWN);
        }
        return runner.read(turn, Dialogue.NEW, List.of(LIST)).map(read -> {
            Reading reading = read.readings().get(0);
            if (reading.result() != null) {
                return new Payees(reading.result().findValuesAsText("name"), null);
            }
            return requireNonNull(reading.refusal()).reason().kind() == Reason.Kind.UNAVAILABLE
                    ? new Payees(null, PlanRunner.shown(read.readings()).withTools(List.of()))
                    : UNKNOWN;
        });
    }

    /** The recipients that these requests give by name. */
    static List<String> named(Catalogue catalogue, List<ParsedRequest> requests) {
        return requests.stream()
                .map(ParsedRequest::call)
                .flatMap(call -> catalogue.get(call.name()).recipients(call.args()).stream())
                .map(Recipient::name)
                .filter(name -> name.codePoints().anyMatch(Character::isLetter))
                .toList();
    }

    /** When "Priya" is not found, the reply names Priya Nair. It is for the customer to choose her. */
    Planned suggesting(Catalogue catalogue, Questions questions, List<ParsedRequest> requests, Planned planned) {
        Reply reply = planned.reply();
        if (names == null || !reply.isRefusedFor("unknown_recipient")) {
            return planned;
        }
        List<String> said = named(catalogue, requests).stream()
                .flatMap(name -> new Words(name).keys().stream())
                .toList();
        List<String> alike = names.stream()
                .filter(name -> new Words(name).keys().stream().anyMatch(said::contains))
                .toList();
        return alike.isEmpty()
                ? planned
                : new Planned(
                        reply.withParts(Stream.concat(
                                        reply.parts().stream(),
                                        Stream.of(new Part.Question(
                                                questions.leftOut("parser.did_you_mean", alike), alike)))
                                .toList()),
                        planned.dialogue(),
                        planned.understood(),
                        planned.corrects());
    }
}
