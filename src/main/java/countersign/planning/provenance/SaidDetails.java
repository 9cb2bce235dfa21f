package countersign.planning.provenance;

import static java.util.Objects.requireNonNullElse;

import countersign.core.ToolCall;
import countersign.core.language.WrittenAmount;
import countersign.core.money.CurrencyFamily;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Puts an action's currency, note and account into the customer's own words. A model may tidy these, leave them out or
 * make them up, and none of that is worth a question where the words settle it.
 */
record SaidDetails(CustomerWords heard, Tool tool, List<String> payees, String accountInUse) {
    private static final String MAIN = "main";

    ToolCall of(ToolCall written) {
        ToolCall call = account(currency(written));
        for (String argument : tool.arguments(Tool.Role.NOTE)) {
            call = note(call, argument);
        }
        String name = call.args().path(Tool.RECIPIENT_NAME).asText();
        return name.isEmpty() || heard.mentions(name) || heard.isDrafted(call, Tool.RECIPIENT_NAME)
                ? call
                : call.without(Tool.RECIPIENT_NAME);
    }

    private ToolCall currency(ToolCall call) {
        List<String> named = heard.given(call, Tool.Role.AMOUNT).stream()
                .flatMap(argument -> heard.matching(call, argument))
                .map(sum -> requireNonNullElse(sum.currency(), ""))
                .distinct()
                .toList();
        if (named.size() != 1 || tool.argument(Tool.ASSET).isMissingNode()) {
            return call;
        }
        String said = named.get(0);
        String asset = Json.text(call.args(), Tool.ASSET);
        if (!said.isEmpty()) {
            // Which peso or dollar is meant depends on what the account holds, and is not the model's to say.
            return asset == null || (CurrencyFamily.named(said).isPresent() && WrittenAmount.covers(said, asset))
                    ? call.with(Tool.ASSET, said)
                    : call;
        }
        // A currency that nobody named must not pick another account. In this one, it is either right or refused.
        boolean unsaid = asset != null && !heard.mentions(asset) && !heard.isDrafted(call, Tool.ASSET);
        return tool.arguments(Tool.Role.ACCOUNT).stream()
                .filter(argument -> unsaid && !isSaid(call, argument))
                .findFirst()
                .map(argument -> call.with(argument, accountInUse.isEmpty() ? MAIN : accountInUse))
                .orElse(call);
    }

    private ToolCall account(ToolCall call) {
        String argument = tool.given(Tool.Role.ACCOUNT, call.args()).findFirst().orElse(null);
        if (argument == null
                || isSaid(call, argument)
                || isInUse(call.args().get(argument).asText())) {
            return call;
        }
        // "From my euro account" is for the executor to look up, as is the account that holds a named currency.
        Optional<String> source = heard.latest().places().sources().stream().findFirst();
        return source.map(words -> call.with(argument, words))
                .orElse(call.args().has(Tool.ASSET) ? call.without(argument) : call);
    }

    private boolean isSaid(ToolCall call, String argument) {
        return call.args().has(argument)
                && (heard.mentions(call.args().get(argument).asText()) || heard.isDrafted(call, argument));
    }

    private boolean isInUse(String account) {
        return account.equalsIgnoreCase(accountInUse.isEmpty() ? MAIN : accountInUse);
    }

    /** The arguments that only the customer can give, and did not. */
    Stream<String> unsaid(ToolCall call) {
        Stream<String> accounts = tool.given(Tool.Role.ACCOUNT, call.args())
                .filter(argument -> !isInUse(call.args().get(argument).asText()));
        // A name to save someone under is as much theirs to give as the recipient.
        Stream<String> names = tool.given(Tool.Role.OTHER, call.args())
                .filter(argument -> argument.equals("name")
                        && !tool.arguments(Tool.Role.RECIPIENT).isEmpty());
        // A repeat with no day given starts today.
        Stream<String> days = tool.given(Tool.Role.DATE, call.args())
                .filter(argument -> heard.about(call).stream()
                        .noneMatch(message -> message.schedule().start() != null
                                || !message.schedule().candidates().isEmpty()
                                || (message.schedule().repeats()
                                        && call.args()
                                                .get(argument)
                                                .asText()
                                                .equals(heard.today().toString()))));
        return Stream.of(accounts, names, days)
                .flatMap(Function.identity())
                .filter(argument -> !isSaid(call, argument));
    }

    private ToolCall note(ToolCall call, String argument) {
        String written = call.args().path(argument).asText();
        boolean pays = !tool.arguments(Tool.Role.AMOUNT).isEmpty();
        boolean theirs = !written.isEmpty()
                && (heard.isDrafted(call, argument)
                        || (pays
                                ? heard.about(call).stream().anyMatch(message -> message.mayBeNote(written, payees))
                                : heard.mentions(written)));
        if (theirs) {
            return call;
        }
        // Where the model saw no note, the words after "for" are likelier a part of the story.
        return Optional.of(heard.latest())
                .filter(message -> pays && !written.isEmpty())
                .flatMap(message -> message.note(payees))
                .map(note -> call.with(argument, note))
                .filter(noted -> tool.problems(noted.with("amount", "1").args()).isEmpty())
                .orElseGet(() -> call.without(argument));
    }
}
