package countersign.planning;

import countersign.core.ToolCall;
import countersign.core.Turn;
import countersign.core.dialogue.Dialogue;
import countersign.core.reply.Reply;
import countersign.core.tools.Tool;
import countersign.planning.parser.Places;
import countersign.planning.parser.RuleParser;
import countersign.planning.provenance.CustomerWords;
import countersign.planning.provenance.Provenance;
import countersign.planning.questions.Questions;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Says so when the customer named an account, a position or a day, and a model read today's figures for the whole account. */
final class ReadScope {
    private static final String BALANCE = "portfolio_value";
    private static final Set<String> ONLY_TODAY = Set.of(BALANCE, "positions");

    private final RuleParser parser;
    private final PlanRunner runner;
    private final Questions questions;

    ReadScope(RuleParser parser, PlanRunner runner, Questions questions) {
        this.parser = parser;
        this.runner = runner;
        this.questions = questions;
    }

    /** {@code reads} are those that the reply rests on. */
    Reply noted(Turn turn, Dialogue dialogue, List<ToolCall> reads, Reply reply) {
        // With the list of accounts, or one of them, at hand, the model has answered for the one that it took to be
        // meant.
        boolean picksAccount = reads.stream()
                .anyMatch(read ->
                        read.name().equals(Tool.LIST_ACCOUNTS) || read.args().has("account"));
        if (reads.isEmpty()
                || picksAccount
                || reply.reason().isPresent()
                || reads.stream().anyMatch(runner::isAction)) {
            return reply;
        }
        Places places = parser.mentions().places(turn.text(), CustomerWords.day(turn));
        boolean onlyToday = reads.stream().allMatch(read -> ONLY_TODAY.contains(read.name()));
        boolean balance = reads.stream().anyMatch(read -> read.name().equals(BALANCE));
        List<String> accounts = places.accounts(balance);
        Optional<String> day = onlyToday ? places.otherDay() : Optional.empty();
        if (accounts.isEmpty() && day.isEmpty()) {
            return reply;
        }
        // A name that a result has, as the positions have Harbor, has been answered. The list of sub-accounts has no
        // figures.
        Stream<String> results = reply.tools().stream()
                .filter(use -> !(balance && use.call().name().equals("list_sub_accounts")))
                .map(use -> String.valueOf(use.result()));
        String covered = (results.toList() + Provenance.accountInUse(dialogue)).toLowerCase(Locale.ROOT);
        List<String> missed = Stream.concat(
                        accounts.stream().filter(name -> !covered.contains(name.toLowerCase(Locale.ROOT))),
                        day.stream())
                .distinct()
                .toList();
        return missed.isEmpty() ? reply : reply.after(questions.leftOut("model.not_narrowed", missed));
    }
}
