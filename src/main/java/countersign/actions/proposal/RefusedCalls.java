package countersign.actions.proposal;

import static java.util.Objects.requireNonNullElse;

import countersign.actions.reads.ChoicePhrases;
import countersign.actions.reads.ToolAccess;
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
import java.util.Set;
import java.util.stream.Stream;

/** The reply to an action that got no preview. Where the customer can mend it, that is a question. */
record RefusedCalls(Catalogue catalogue) {
    private static final Set<String> SEVERAL_FIT = Set.of("ambiguous_recipient", "which_one", ToolAccess.WHICH_ACCOUNT);

    Reply reply(ToolCall call, Refusal refusal) {
        Tool tool = catalogue.get(call.name());
        String argument = refusal.argument() != null
                ? refusal.argument()
                : RecipientLookup.argument(tool, call).orElse(null);
        Reply reply = argument == null || refusal.candidates().isEmpty()
                ? refused(tool, call, refusal)
                : choice(tool, call, refusal, argument);
        Part.Result choices = refusal.choices();
        if (choices == null) {
            return reply;
        }
        // The items that the customer may have meant are listed below it.
        Part listed = new Part.Result(
                choices.call(), catalogue.get(choices.call().name()).project(choices.result()), null);
        return reply.withParts(
                Stream.concat(reply.parts().stream(), Stream.of(listed)).toList());
    }

    private static Reply choice(Tool tool, ToolCall call, Refusal refusal, String argument) {
        boolean account = tool.arguments(Tool.Role.ACCOUNT).contains(argument);
        String role = tool.argument(argument).path("x-role").asText();
        Part question = Part.Question.among(
                ChoicePhrases.naming(refusal.candidates(), "choice." + role, "choice.other"),
                argument,
                refusal.candidates());
        boolean severalFit = SEVERAL_FIT.contains(refusal.code());
        // The answer says which of the items that fit the description is meant.
        boolean described = refusal.code().equals("which_one");
        // Without its account the draft would be a whole request, for the main one.
        return Reply.of(
                        Status.NEEDS_INPUT,
                        severalFit ? List.of(question) : List.of(Part.Refusal.of(refusal.reason()), question))
                .withTools(List.of(Reply.ToolUse.of(account || described ? call : call.without(argument), null)));
    }

    private static Reply refused(Tool tool, ToolCall call, Refusal refusal) {
        Reason reason = refusal.reason();
        String mistaken = refusal.argument();
        List<String> askAgain = switch (reason.code()) {
            case NamedCurrencies.UNSUPPORTED, NamedCurrencies.OF_THE_RECEIVER ->
                Stream.concat(tool.arguments(Tool.Role.AMOUNT).stream(), Stream.of(Tool.ASSET))
                        .toList();
            case RecipientLookup.UNKNOWN, "ambiguous_recipient" -> tool.arguments(Tool.Role.RECIPIENT);
            case "which_one" -> List.of();
            default ->
                mistaken == null || tool.arguments(Tool.Role.ACCOUNT).contains(mistaken) ? null : List.of(mistaken);
        };
        Status status = askAgain != null
                ? Status.NEEDS_INPUT
                : reason.kind() == Reason.Kind.UNAVAILABLE ? Status.FAILED : Status.REFUSED;
        ToolCall known = new ToolCall(
                call.name(), Json.copy(call.args()).remove(requireNonNullElse(askAgain, List.<String>of())));
        // The name may be from several messages ago, or be a word that was never meant as one.
        Stream<Phrase> lookedFor = reason.code().equals(RecipientLookup.UNKNOWN)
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
