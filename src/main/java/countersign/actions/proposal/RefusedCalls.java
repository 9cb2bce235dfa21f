package countersign.actions.proposal;

import static java.util.Objects.requireNonNullElse;

import countersign.core.ToolCall;
import countersign.core.reply.Part;
import countersign.core.reply.Phrase;
import countersign.core.reply.Reason;
import countersign.core.reply.Reply;
import countersign.core.reply.Status;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import countersign.platform.Refusal;
import java.util.List;
import java.util.stream.Stream;

/** The reply to an action that got no preview. Where the customer can mend it, that is a question. */
record RefusedCalls(Catalogue catalogue) {
    /** The items that the customer may have meant are listed below it. */
    Reply reply(ToolCall call, Refusal refusal) {
        Reply reply = reply(call, refusal.reason());
        Part.Result choices = refusal.choices();
        if (choices == null) {
            return reply;
        }
        Part listed = new Part.Result(
                choices.call(), catalogue.get(choices.call().name()).project(choices.result()), null);
        return reply.withParts(
                Stream.concat(reply.parts().stream(), Stream.of(listed)).toList());
    }

    private Reply reply(ToolCall call, Reason reason) {
        Tool tool = catalogue.get(call.name());
        List<String> askAgain = switch (reason.code()) {
            case "unsupported_asset" ->
                Stream.concat(tool.arguments(Tool.Role.AMOUNT).stream(), Stream.of(Tool.ASSET))
                        .toList();
            case "unknown_recipient" -> tool.arguments(Tool.Role.RECIPIENT);
            case "which_one" -> List.of();
            default -> null;
        };
        Status status = askAgain != null
                ? Status.NEEDS_INPUT
                : reason.kind() == Reason.Kind.UNAVAILABLE ? Status.FAILED : Status.REFUSED;
        ToolCall known = new ToolCall(
                call.name(), Json.copy(call.args()).remove(requireNonNullElse(askAgain, List.<String>of())));
        // The name may be from several messages ago, or be a word that was never meant as one.
        Stream<Phrase> lookedFor = reason.code().equals("unknown_recipient")
                ? tool.recipients(call.args()).stream()
                        .map(recipient -> Phrase.of("action.looked_for").with("name", recipient.name()))
                : Stream.empty();
        return Reply.refused(
                        status,
                        reason,
                        Phrase.sequence(Stream.concat(lookedFor, Stream.of(reason.phrase()))
                                .toList()))
                .withTools(List.of(Reply.ToolUse.of(known, null)));
    }
}
