package countersign.planning;

import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.Account;
import countersign.core.ToolCall;
import countersign.core.Turn;
import countersign.core.dialogue.Dialogue;
import countersign.core.dialogue.Results;
import countersign.core.dialogue.Topic;
import countersign.core.reply.Part;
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

/** Requests that name an account, a position or a date for which their tool has no argument. No model can pass one on. */
record NarrowedRequests(
        Catalogue catalogue, RuleParser parser, PlanRunner runner, Questions questions, RequestResolver drafts) {

    private static final String BALANCE = "portfolio_value";
    private static final String DEPOSIT = "deposit";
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
            return !RequestResolver.filters(tool)
                            && !tool.isAction()
                            && request.unused().size() == 1
                            && narrowing.get(0).endsWith(request.unused().get(0))
                    ? drafts.run(turn, dialogue, List.of(request)).map(Optional::of)
                    : succeededFuture(Optional.empty());
        }
        return KnownAccount.lookUp(questions, runner, turn).compose(accounts -> {
            AccountMention mention = parser.account(
                            turn.text(),
                            request,
                            accounts.stream().map(KnownAccount::name).toList(),
                            code -> KnownAccount.holding(accounts, code))
                    .filter(found -> !found.receives()
                            || tool.arguments(Tool.Role.RECIPIENT).isEmpty())
                    .orElse(null);
            List<KnownAccount> named = mention == null
                    ? List.of()
                    : mention.name() == null
                            ? List.of(KnownAccount.main(turn))
                            : accounts.stream()
                                    .filter(account -> account.name().equals(mention.name()))
                                    .toList();
            if (mention == null || named.size() != 1) {
                return position(turn, dialogue, request);
            }
            KnownAccount account = named.get(0);
            if (account.actedAs(turn).id().equals(turn.caller().accountId())
                    && (!account.isOwn() || account.primary())) {
                return parser.exactly(mention.rest(), situation.afresh()).isPresent()
                        ? onThisAccount.apply(mention.rest()).map(Optional::of)
                        : succeededFuture(Optional.empty());
            }
            return account.isOwn() && !account.primary()
                    ? onOwnAccount(turn, dialogue, situation, request, mention, account)
                    : elsewhere(turn, dialogue, situation, request, mention, account.actedAs(turn));
        });
    }

    /** Another of the customer's own accounts can be named only in a tool's argument. */
    private Future<Optional<Planned>> onOwnAccount(
            Turn turn,
            Dialogue dialogue,
            Situation situation,
            ParsedRequest request,
            AccountMention mention,
            KnownAccount account) {
        List<ParsedRequest> rest = runner.isAction(request.call()) ? List.of(request) : reads(mention, situation);
        if (rest.isEmpty()) {
            return succeededFuture(Optional.empty());
        }
        if (rest.stream()
                .anyMatch(each ->
                        runner.isAction(each.call()) || accountArgument(each).isEmpty())) {
            // An action that takes an account was misread in some other way.
            return succeededFuture(
                    accountArgument(request).isPresent()
                            ? Optional.empty()
                            : Optional.of(new Planned(
                                    Reply.refused(Reason.of("not_offered"), notOn(account, request)),
                                    dialogue.with(Topic.NONE),
                                    true,
                                    runner.isAction(request.call()))));
        }
        return drafts.run(
                        turn,
                        dialogue,
                        rest.stream()
                                .map(each -> each.withCall(
                                        each.call().with(accountArgument(each).orElseThrow(), account.id())))
                                .toList())
                .map(Optional::of);
    }

    /** Money that was to be added to the account can be moved there. */
    private Phrase notOn(KnownAccount account, ParsedRequest request) {
        Phrase refusal = Phrase.of("parser.not_on_account").with("name", account.name());
        return request.call().name().equals(DEPOSIT)
                ? Phrase.sequence(
                        List.of(refusal, Phrase.of("parser.move_instead").with("name", account.name())))
                : refusal;
    }

    private Optional<String> accountArgument(ParsedRequest request) {
        return catalogue.get(request.call().name()).arguments(Tool.Role.ACCOUNT).stream()
                .findFirst();
    }

    /** What the message asks for besides naming the account, if that is only reads. */
    private List<ParsedRequest> reads(AccountMention mention, Situation situation) {
        return parser.loosely(mention.rest(), situation.afresh()) instanceof Understanding.Requests wanted
                        && wanted.requests().stream().noneMatch(each -> runner.isAction(each.call()))
                ? wanted.requests()
                : List.of();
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
        List<ParsedRequest> rest = reads(mention, situation);
        if (rest.isEmpty()) {
            return succeededFuture(Optional.empty());
        }
        // With no result kept, "more" and "and last month?" cannot go on with a read of the wrong account.
        Dialogue after = dialogue.with(new Results(List.of(), dialogue.results().made() + 1));
        return drafts.run(turn.by(turn.caller().as(account.id())), dialogue, rest)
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
                                        RequestResolver.lists(found.reply().tools(), part)))
                        .map(found -> new Planned(
                                found.reply()
                                        .withParts(found.reply().parts().stream()
                                                .map(part -> only(request.left().narrowing(), part))
                                                .toList()),
                                found.dialogue(),
                                true)));
    }

    /** The list of positions, cut down to those that were asked about. */
    private static Part only(List<String> names, Part part) {
        if (!(part instanceof Part.Result listed)) {
            return part;
        }
        ObjectNode result = Json.copy(listed.result());
        result.withArrayProperty(POSITIONS)
                .removeIf(row -> names.stream()
                        .noneMatch(name ->
                                RequestResolver.isCalled(row.path("name").asText(), name)));
        return new Part.Result(listed.call(), result, listed.working());
    }
}
