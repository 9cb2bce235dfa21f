package countersign.planning;

import static io.vertx.core.Future.succeededFuture;

import countersign.core.Account;
import countersign.core.ToolCall;
import countersign.core.Turn;
import countersign.core.dialogue.Dialogue;
import countersign.core.dialogue.Results;
import countersign.core.dialogue.Topic;
import countersign.core.reply.Phrase;
import countersign.core.reply.Reason;
import countersign.core.reply.Reply;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import countersign.planning.parser.AccountMention;
import countersign.planning.parser.ParsedRequest;
import countersign.planning.parser.RuleParser;
import countersign.planning.parser.Situation;
import countersign.planning.parser.Understanding;
import countersign.planning.questions.Questions;
import io.vertx.core.Future;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Requests that name an account, a position or a date for which their tool has no argument. No model can pass one on. */
record NarrowedRequests(
        Catalogue catalogue, RuleParser parser, PlanRunner runner, Questions questions, RequestResolver drafts) {
    private static final String SUB_ACCOUNTS = "list_sub_accounts";
    private static final String BALANCE = "portfolio_value";
    private static final String POSITIONS = "positions";

    /**
     * Empty if the words that are left over name nothing of the kind.
     *
     * @param onThisAccount plans what remains of the message once the account in use has been taken out of it
     */
    Future<Optional<Planned>> plan(
            Turn turn,
            Dialogue dialogue,
            Situation situation,
            ParsedRequest request,
            Function<String, Future<Planned>> onThisAccount) {
        Tool tool = catalogue.get(request.call().name());
        List<String> narrowing = request.left().narrowing();
        if (narrowing.stream().allMatch(part -> parser.isPeriod(part, situation))) {
            return tool.argumentNames().isEmpty()
                            && !tool.isAction()
                            && request.unused().size() == 1
                            && narrowing.get(0).endsWith(request.unused().get(0))
                    ? drafts.run(turn, dialogue, List.of(request)).map(Optional::of)
                    : succeededFuture(Optional.empty());
        }
        return read(turn.by(turn.caller().as(null)), SUB_ACCOUNTS).compose(listed -> {
            List<Account> accounts = listed.stream()
                    .flatMap(use -> Stream.ofNullable(use.result()))
                    .flatMap(result -> result.path("subAccounts").valueStream())
                    .map(Account::sub)
                    .toList();
            AccountMention mention = parser.account(
                            turn.text(),
                            request,
                            accounts.stream().map(Account::name).toList())
                    .filter(found -> !found.receives()
                            || tool.arguments(Tool.Role.RECIPIENT).isEmpty())
                    .orElse(null);
            List<Account> named = mention == null
                    ? List.of()
                    : mention.name() == null
                            ? List.of(Account.mainOf(turn.caller().userId()))
                            : accounts.stream()
                                    .filter(account -> account.name().equals(mention.name()))
                                    .toList();
            if (mention == null || named.size() != 1) {
                return position(turn, dialogue, request);
            }
            Account account = named.get(0);
            if (account.id().equals(turn.caller().accountId())) {
                return parser.exactly(mention.rest(), situation.afresh()).isPresent()
                        ? onThisAccount.apply(mention.rest()).map(Optional::of)
                        : succeededFuture(Optional.empty());
            }
            return elsewhere(turn, dialogue, situation, request, mention, account);
        });
    }

    private Future<Optional<Planned>> elsewhere(
            Turn turn,
            Dialogue dialogue,
            Situation situation,
            ParsedRequest request,
            AccountMention mention,
            Account account) {
        if (runner.isAction(request.call())) {
            Reply reply = Reply.refused(
                    Reason.of("not_offered"), Phrase.of("parser.switch_first").with("name", account.name()));
            return succeededFuture(Optional.of(new Planned(reply, dialogue.with(Topic.NONE), true, true)));
        }
        Understanding rest = parser.loosely(mention.rest(), situation.afresh());
        if (!(rest instanceof Understanding.Requests wanted)
                || wanted.requests().stream().anyMatch(each -> runner.isAction(each.call()))) {
            return succeededFuture(Optional.empty());
        }
        // With no result kept, "more" and "and last month?" cannot go on with a read of the wrong account.
        Dialogue after = dialogue.with(new Results(List.of(), dialogue.results().made() + 1));
        return drafts.run(turn.by(turn.caller().as(account.id())), dialogue, wanted.requests())
                .map(planned -> Optional.of(new Planned(planned.reply().on(account), after, true)));
    }

    /** "My Harbor balance" is among the positions. */
    private Future<Optional<Planned>> position(Turn turn, Dialogue dialogue, ParsedRequest request) {
        if (!request.call().name().equals(BALANCE) || !questions.offered(turn, POSITIONS)) {
            return succeededFuture(Optional.empty());
        }
        ToolCall positions = new ToolCall(POSITIONS, Json.EMPTY);
        return drafts.run(turn, dialogue, List.of(new ParsedRequest(positions, request.left(), null, false, null)))
                .map(planned -> Optional.of(planned)
                        .filter(found -> request.left().narrowing().stream()
                                .anyMatch(part ->
                                        RequestResolver.lists(found.reply().tools(), part))));
    }

    private Future<List<Reply.ToolUse>> read(Turn turn, String tool) {
        return questions.offered(turn, tool)
                ? runner.read(turn, Dialogue.NEW, List.of(new ToolCall(tool, Json.EMPTY)))
                        .map(read -> PlanRunner.uses(read.readings()))
                : succeededFuture(List.of());
    }
}
