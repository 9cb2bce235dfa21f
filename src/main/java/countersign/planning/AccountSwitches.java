package countersign.planning;

import countersign.core.dialogue.Dialogue;
import countersign.infra.json.Json;
import countersign.core.language.Words;
import countersign.core.reply.Reply;
import countersign.core.ToolCall;
import countersign.core.Turn;
import countersign.edge.rendering.Formats;
import countersign.edge.rendering.Wording;
import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.endpoints.PlanningEndpoints.Planned;
import io.vertx.core.Future;
import java.util.List;
import java.util.Map;

/** "Switch to Kids" and "back to my account". */
record AccountSwitches(PlannerParts parts, Wording wording) {
    private static final ToolCall SUB_ACCOUNTS = new ToolCall("list_sub_accounts", Json.EMPTY);

    Future<Planned> switchTo(Turn turn, Dialogue dialogue, String name) {
        if (!parts.questions().offered(turn, SUB_ACCOUNTS.name())) {
            return RequestResolver.refuse(dialogue, "not_offered", wording.say("refusals.not_offered"));
        }
        if (fixedByRequest(turn, dialogue)) {
            return RequestResolver.refuse(dialogue, "not_offered", wording.say("parser.account_fixed"));
        }
        return parts.steps()
                .read(turn.by(turn.caller().as(null)), dialogue, List.of(SUB_ACCOUNTS))
                .map(read -> {
                    Reply listed = PlanRunner.shown(read.readings());
                    JsonNode result = read.readings().get(0).result();
                    if (result == null) {
                        return new Planned(listed, dialogue, true);
                    }
                    List<Dialogue.SubAccount> matches = result.path("subAccounts")
                            .valueStream()
                            .map(account -> new Dialogue.SubAccount(
                                    account.path("id").asText(),
                                    account.path("name").asText()))
                            .filter(account -> account.id().equals(name)
                                    || new Words(account.name()).keys().equals(new Words(name).keys()))
                            .toList();
                    if (matches.size() != 1) {
                        String note = wording.say("parser.no_such_account", Map.of("name", Formats.inline(name)));
                        return new Planned(listed.withText(note + "\n" + listed.text()), read.dialogue(), true);
                    }
                    String text = wording.say(
                            "parser.switched",
                            Map.of("name", Formats.inline(matches.get(0).name())));
                    return new Planned(listed.withText(text), read.dialogue().switchedTo(matches.get(0)), true);
                });
    }

    Future<Planned> switchBack(Turn turn, Dialogue dialogue) {
        return fixedByRequest(turn, dialogue)
                ? RequestResolver.refuse(dialogue, "not_offered", wording.say("parser.account_fixed"))
                : ParserPlanner.answer(dialogue.switchedTo(null), wording.say("parser.switched_back"));
    }

    /** A sub-account named by the request wins over any choice, so a switch would only seem to work. */
    private static boolean fixedByRequest(Turn turn, Dialogue dialogue) {
        String acting = turn.caller().actingAs();
        return acting != null
                && (dialogue.subAccount() == null || !dialogue.subAccount().id().equals(acting));
    }
}
