package countersign.conversation;

import static io.vertx.core.Future.succeededFuture;
import static java.util.Objects.requireNonNullElse;

import countersign.core.Account;
import countersign.core.Turn;
import countersign.core.dialogue.Dialogue;
import countersign.core.endpoints.ChatEndpoints;
import countersign.core.endpoints.GateEndpoints;
import countersign.core.endpoints.PlanningEndpoints;
import countersign.core.reply.Rendered;
import countersign.core.reply.Reply;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which account a conversation works on. PostgreSQL decides that, and the dialogue only carries a copy through a turn. */
record AccountChoices(Vertx vertx, ConversationMemory memory, Catalogue catalogue) {
    /** The sub-account that the conversation is on, if it is on one. */
    Future<Optional<Account>> current(ChatEndpoints.Ref ref) {
        return chosen(ref)
                .compose(chosen -> chosen.isPresent()
                        ? succeededFuture(chosen.filter(account -> !account.isMain()))
                        : memory.dialogue(ref)
                                .otherwise(Dialogue.NEW)
                                .map(dialogue -> Optional.ofNullable(dialogue.subAccount())));
    }

    private Future<Optional<Account>> chosen(ChatEndpoints.Ref ref) {
        return GateEndpoints.CHOSEN.ask(vertx, new GateEndpoints.Lookup(ref.caller(), ref.conversationId(), null));
    }

    Future<Dialogue> apply(Turn turn, Dialogue remembered) {
        return chosen(new ChatEndpoints.Ref(turn.caller(), turn.conversationId()))
                .compose(chosen -> apply(turn, remembered, chosen.orElse(null)));
    }

    /** The dialogue on the account that PostgreSQL names. A choice that 0.2.0 kept in Redis alone is moved there. */
    Future<Dialogue> apply(Turn turn, Dialogue remembered, @Nullable Account chosen) {
        if (chosen == null) {
            return remembered.subAccount() == null
                    ? succeededFuture(remembered)
                    : store(turn, remembered, null).map(remembered);
        }
        Account sub = chosen.isMain() ? null : chosen;
        return succeededFuture(Objects.equals(sub, remembered.subAccount()) ? remembered : remembered.switchedTo(sub));
    }

    /** Makes the dialogue's account the conversation's. */
    Future<Void> store(Turn turn, Dialogue dialogue, @Nullable Rendered notice) {
        return GateEndpoints.CHOOSE.ask(
                vertx,
                new GateEndpoints.Choice(
                        turn,
                        requireNonNullElse(
                                dialogue.subAccount(),
                                Account.mainOf(turn.caller().userId())),
                        notice == null ? null : notice.json()));
    }

    Future<Void> forget(Turn turn) {
        return GateEndpoints.CHOOSE.ask(vertx, new GateEndpoints.Choice(turn, null, null));
    }

    /** Adds the account to a reply that shows its figures. Previews and receipts come with theirs. */
    Future<Reply> name(Turn turn, PlanningEndpoints.Plan plan) {
        Reply reply = plan.reply();
        if (!plan.showsAccountData()
                || reply.account() != null
                || reply.preview().isPresent()
                || reply.receipt().isPresent()) {
            return succeededFuture(reply);
        }
        List<Optional<Account>> named = reply.tools().stream()
                .filter(use -> !use.call().name().equals("calculate")
                        && !use.call().name().equals("search_help"))
                .flatMap(use -> Stream.ofNullable(use.result()))
                .map(Account::of)
                .distinct()
                .toList();
        if (named.stream().allMatch(Optional::isEmpty)) {
            return usual(turn, reply).map(account -> reply.on(account.orElse(null)));
        }
        // Results about several accounts each name their own.
        return succeededFuture(named.size() == 1 ? reply.on(named.get(0).orElseThrow()) : reply);
    }

    private Future<Optional<Account>> usual(Turn turn, Reply reply) {
        List<String> tools =
                reply.tools().stream().map(use -> use.call().name()).toList();
        if (tools.equals(List.of(Tool.LIST_ACCOUNTS))) {
            return succeededFuture(Optional.empty());
        }
        boolean spanning = !tools.isEmpty()
                && tools.stream()
                        .allMatch(name -> catalogue
                                .findKnown(name)
                                .filter(Tool::spansAccounts)
                                .isPresent());
        return (spanning ? GateEndpoints.NAME_BESIDE_SUBS : GateEndpoints.NAME).ask(vertx, turn);
    }

    /** The request's sub-account wins over the one that the customer switched to. */
    static Turn actingAs(Turn turn, Dialogue dialogue) {
        Account chosen = dialogue.subAccount();
        return chosen == null || turn.caller().actingAs() != null
                ? turn
                : turn.by(turn.caller().as(chosen.id()));
    }
}
