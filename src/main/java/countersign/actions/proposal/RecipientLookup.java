package countersign.actions.proposal;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import countersign.actions.reads.ListedAccount;
import countersign.actions.reads.Reads;
import countersign.core.ToolCall;
import countersign.core.Turn;
import countersign.core.language.Glossary;
import countersign.core.recipient.Identifier;
import countersign.core.recipient.Names;
import countersign.core.recipient.RecipientIds;
import countersign.core.reply.Part;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import countersign.platform.Refusal;
import io.vertx.core.Future;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Turns the customer's words for a recipient into an own account, a checked identifier or a saved payee. The payees
 * are those of the account that the conversation is on, whichever account pays. */
record RecipientLookup(Catalogue catalogue, Reads reads, Glossary glossary) {
    static final String UNKNOWN = "unknown_recipient";

    /** The result field of a tool that can move money between own accounts. */
    static final String TO_OWN_ACCOUNT = "toOwnAccount";

    private static final ToolCall PAYEES = new ToolCall("list_payees", Json.EMPTY);

    static Optional<String> argument(Tool tool, ToolCall call) {
        return tool.given(Tool.Role.RECIPIENT, call.args()).findFirst();
    }

    /** Fails with a choice if the words fit several accounts, or an account and a payee. */
    Future<Optional<ListedAccount>> ownAccount(Turn turn, Tool tool, ToolCall call, List<ListedAccount> accounts) {
        String argument = argument(tool, call).orElse(null);
        if (argument == null || !tool.resultSchema().path("properties").has(TO_OWN_ACCOUNT)) {
            return succeededFuture(Optional.empty());
        }
        String said = call.args().get(argument).asText();
        Optional<ListedAccount> byId =
                accounts.stream().filter(account -> account.id().equals(said)).findFirst();
        // An account that is called "42" does not take wallet 42's money.
        List<ListedAccount> fitting = byId.isEmpty() && hasLetter(said)
                ? glossary.find(said, words -> ListedAccount.named(words, accounts))
                : List.of();
        if (fitting.isEmpty()) {
            return succeededFuture(byId);
        }
        return payees(turn).map(payees -> {
            List<Part.Option> options = Stream.concat(
                            fitting.stream().map(ListedAccount::option),
                            Names.fitting(said, payees, Part.Option::label).stream())
                    .toList();
            if (options.size() > 1) {
                throw ambiguous(argument, options);
            }
            return Optional.of(fitting.get(0));
        });
    }

    /** Puts an identifier in its normal form. One that fails its check is refused, unless it is a saved payee's. */
    Future<ResolvedCall> checked(Turn turn, Tool tool, ResolvedCall payment) {
        ToolCall call = payment.call();
        String asset = call.args().path(Tool.ASSET).asText(payment.asset());
        for (String argument : tool.given(Tool.Role.RECIPIENT, call.args()).toList()) {
            String said = call.args().get(argument).asText();
            Identifier identifier = RecipientIds.read(said, asset).orElse(null);
            if (identifier != null && !identifier.valid()) {
                Refusal invalid = new Refusal("invalid_" + identifier.kind().wire()).among(argument, List.of());
                return payees(turn)
                        .compose(payees ->
                                payees.stream().anyMatch(payee -> payee.value().equals(said))
                                        ? succeededFuture(payment)
                                        : failedFuture(invalid));
            }
            call = identifier == null ? call : call.with(argument, identifier.value());
        }
        return succeededFuture(payment.with(call));
    }

    /** The payment to the one saved payee whom a name that the platform did not know can mean, or else that refusal. */
    Future<ResolvedCall> savedPayee(Turn turn, Tool tool, ResolvedCall payment, Throwable fault) {
        String argument = argument(tool, payment.call()).orElse("");
        String said = payment.call().args().path(argument).asText();
        if (!(fault instanceof Refusal refusal && refusal.code().equals(UNKNOWN))
                || payment.toOwnAccount()
                || !hasLetter(said)
                || RecipientIds.read(said).isPresent()) {
            return failedFuture(fault);
        }
        return payees(turn).map(payees -> {
            List<Part.Option> fitting = Names.fitting(said, payees, Part.Option::label);
            if (fitting.stream().map(Part.Option::value).distinct().count() != 1) {
                throw fitting.isEmpty() ? refusal : ambiguous(argument, fitting);
            }
            Part.Option payee = fitting.get(0);
            return payment.with(payment.call().with(argument, payee.value())).to(payee.label(), false);
        });
    }

    /** Empty if they cannot be read. */
    private Future<List<Part.Option>> payees(Turn turn) {
        if (catalogue.find(PAYEES.name()).isEmpty()) {
            return succeededFuture(List.of());
        }
        return reads.run(turn, PAYEES)
                .map(reading -> Stream.ofNullable(reading.result())
                        .flatMap(result -> result.path("payees").valueStream())
                        .map(payee -> new Part.Option(
                                payee.path("wallet").asText(),
                                payee.path("name").asText(),
                                payee.path("wallet").asText()))
                        .toList());
    }

    private static Refusal ambiguous(String argument, List<Part.Option> options) {
        return new Refusal("ambiguous_recipient").among(argument, options);
    }

    private static boolean hasLetter(String text) {
        return text.codePoints().anyMatch(Character::isLetter);
    }
}
