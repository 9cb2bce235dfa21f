package countersign.planning;

import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.Account;
import countersign.core.ToolCall;
import countersign.core.Turn;
import countersign.core.dialogue.Dialogue;
import countersign.core.language.Words;
import countersign.core.reply.Part;
import countersign.core.reply.Phrase;
import countersign.core.reply.Reply;
import countersign.core.reply.Status;
import countersign.infra.json.Json;
import countersign.planning.questions.Questions;
import io.vertx.core.Future;
import java.util.List;
import java.util.Optional;

/** "Switch to Kids" and "back to my account". */
record AccountSwitches(PlanRunner runner, Questions questions) {
    private static final ToolCall SUB_ACCOUNTS = new ToolCall("list_sub_accounts", Json.EMPTY);

    Future<Planned> switchTo(Turn turn, Dialogue dialogue, String name) {
        if (!questions.offered(turn, SUB_ACCOUNTS.name())) {
            return RequestResolver.refuse(dialogue, "not_offered", Phrase.of("refusals.not_offered"));
        }
        if (fixedByRequest(turn, dialogue)) {
            return RequestResolver.refuse(dialogue, "not_offered", Phrase.of("parser.account_fixed"));
        }
        return runner.read(turn.by(turn.caller().as(null)), dialogue, List.of(SUB_ACCOUNTS))
                .compose(read -> {
                    Reply listed = PlanRunner.shown(read.readings());
                    JsonNode result = read.readings().get(0).result();
                    if (result == null) {
                        return succeededFuture(new Planned(listed, dialogue, true));
                    }
                    List<Account> matches = result.path("subAccounts")
                            .valueStream()
                            .map(Account::sub)
                            .filter(account -> account.id().equals(name)
                                    || new Words(account.name()).keys().equals(new Words(name).keys()))
                            .toList();
                    if (matches.size() != 1) {
                        Phrase note = Phrase.of("parser.no_such_account").with("name", name);
                        return ownAccount(turn, dialogue, name)
                                .map(own -> own.orElse(new Planned(listed.after(note), read.dialogue(), true)));
                    }
                    Phrase text = Phrase.of("parser.switched")
                            .with("name", matches.get(0).name());
                    return succeededFuture(new Planned(
                            listed.withParts(List.of(new Part.Text(text))),
                            read.dialogue().switchedTo(matches.get(0)),
                            true));
                });
    }

    /** The customer's own accounts are named in each request, and never switched to. */
    private Future<Optional<Planned>> ownAccount(Turn turn, Dialogue dialogue, String name) {
        return KnownAccount.lookUp(questions, runner, turn)
                .map(accounts -> accounts.stream()
                        .filter(account -> account.isOwn() && RequestResolver.isCalled(account.name(), name))
                        .findFirst()
                        .map(account -> new Planned(
                                Reply.of(
                                        Status.ANSWERED,
                                        Phrase.of("parser.no_need_to_switch").with("name", account.name())),
                                dialogue,
                                true)));
    }

    Future<Planned> switchBack(Turn turn, Dialogue dialogue) {
        return fixedByRequest(turn, dialogue)
                ? RequestResolver.refuse(dialogue, "not_offered", Phrase.of("parser.account_fixed"))
                : ParserPlanner.answer(dialogue.switchedTo(null), Phrase.of("parser.switched_back"));
    }

    /** A sub-account named by the request wins over any choice, so a switch would only seem to work. */
    private static boolean fixedByRequest(Turn turn, Dialogue dialogue) {
        String acting = turn.caller().actingAs();
        return acting != null
                && (dialogue.subAccount() == null || !dialogue.subAccount().id().equals(acting));
    }
}
