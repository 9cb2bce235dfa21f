package countersign.conversation;

import countersign.core.endpoints.ChatEndpoints;
import countersign.core.endpoints.GateEndpoints;
import countersign.core.dialogue.Dialogue;
import countersign.core.Account;
import countersign.core.reply.Reply;
import countersign.core.Turn;
import countersign.edge.rendering.Formats;
import countersign.edge.rendering.Wording;
import static io.vertx.core.Future.succeededFuture;

import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which account a conversation works on. PostgreSQL decides that, and the dialogue only carries a copy through a turn. */
final class AccountChoices {
    /** Results that are about the customer, and not about one of their accounts. */
    private static final Set<String> OF_NO_ACCOUNT = Set.of("list_sub_accounts", "talk_to_human");

    private final Vertx vertx;
    private final ConversationMemory memory;
    private final Wording wording;

    AccountChoices(Vertx vertx, ConversationMemory memory, Wording wording) {
        this.vertx = vertx;
        this.memory = memory;
        this.wording = wording;
    }

    /** The sub-account that the conversation is on, if it is on one. */
    Future<Optional<Account>> current(ChatEndpoints.Ref ref) {
        return chosen(ref)
                .compose(chosen -> chosen.isPresent()
                        ? succeededFuture(chosen)
                        : memory.dialogue(ref)
                                .otherwise(Dialogue.NEW)
                                .map(dialogue -> Optional.ofNullable(dialogue.subAccount())
                                        .map(AccountChoices::account)))
                .map(account ->
                        account.filter(each -> !each.id().equals(ref.caller().userId())));
    }

    Future<Optional<Account>> chosen(ChatEndpoints.Ref ref) {
        return GateEndpoints.CHOSEN.ask(vertx, new GateEndpoints.Lookup(ref.caller(), ref.conversationId(), null));
    }

    /** The dialogue on the account that PostgreSQL names. A choice that 0.2.0 kept in Redis alone is moved there. */
    Future<Dialogue> apply(Turn turn, Dialogue remembered, @Nullable Account chosen) {
        if (chosen == null) {
            return remembered.subAccount() == null
                    ? succeededFuture(remembered)
                    : store(turn, remembered, null).map(remembered);
        }
        Dialogue.SubAccount sub = subAccount(turn, chosen);
        return succeededFuture(Objects.equals(sub, remembered.subAccount()) ? remembered : remembered.switchedTo(sub));
    }

    /** Makes the dialogue's account the conversation's. */
    Future<Void> store(Turn turn, Dialogue dialogue, @Nullable Reply notice) {
        Dialogue.SubAccount sub = dialogue.subAccount();
        Account account = sub == null ? new Account(turn.caller().userId(), wording.say("account.main")) : account(sub);
        return GateEndpoints.CHOOSE.ask(vertx, new GateEndpoints.Choice(turn, account, notice));
    }

    Future<Void> forget(Turn turn) {
        return GateEndpoints.CHOOSE.ask(vertx, new GateEndpoints.Choice(turn, null, null));
    }

    /** Adds the account's name to a reply that shows results. Previews and receipts come with theirs. */
    Future<Reply> name(Turn turn, Reply reply, boolean prose) {
        boolean showsResults =
                reply.tools().stream().anyMatch(use -> use.result() != null && !OF_NO_ACCOUNT.contains(use.name()))
                        || (prose && reply.text().chars().anyMatch(Character::isDigit));
        if (!showsResults || reply.confirmation() != null || reply.action() != null) {
            return succeededFuture(reply);
        }
        return (reply.account() != null
                        ? succeededFuture(Optional.of(reply.account()))
                        : GateEndpoints.NAME.ask(vertx, turn))
                .map(account -> account.map(named -> reply.on(named)
                                .withText(reply.text() + "\n"
                                        + wording.say("account.named", Map.of("name", named.name()))))
                        .orElse(reply));
    }

    /** The request's sub-account wins over the one that the customer switched to. */
    static Turn actingAs(Turn turn, Dialogue dialogue) {
        Dialogue.SubAccount chosen = dialogue.subAccount();
        return chosen == null || turn.caller().actingAs() != null
                ? turn
                : turn.by(turn.caller().as(chosen.id()));
    }

    static Dialogue.@Nullable SubAccount subAccount(Turn turn, @Nullable Account account) {
        return account == null || account.id().equals(turn.caller().userId())
                ? null
                : new Dialogue.SubAccount(account.id(), account.name());
    }

    private static Account account(Dialogue.SubAccount sub) {
        return new Account(sub.id(), Formats.inline(sub.name()));
    }
}
