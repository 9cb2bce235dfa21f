package countersign.edge.http;

import countersign.core.endpoints.ChatEndpoints;
import countersign.core.endpoints.ToolEndpoints;
import countersign.infra.json.Json;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.core.Account;
import countersign.core.Caller;
import countersign.core.reply.Reply;
import countersign.core.ToolCall;
import countersign.core.Turn;
import countersign.edge.rendering.Formats;
import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpMethod;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the caller can do here, and on which accounts.  */
public record AccountRoutes(Catalogue offered, Set<String> toolsOff, boolean hasModel, ZoneId defaultZone, Clock clock)
        implements PublicApi.Routes {
    private static final ToolCall SUB_ACCOUNTS = new ToolCall("list_sub_accounts", Json.EMPTY);
    /** The conversation in the audit record of a listing that belongs to none. */
    private static final String NO_CONVERSATION = "-";

    /** {@code now} lets a client count down to an expiry even if its own clock is wrong. */
    record Capabilities(String userId, Instant now, boolean model, List<Offer> tools) {}

    record Offer(String name, String title, String example, boolean action, JsonNode result) {}

    record Chosen(@Nullable Account subAccount) {}

    @Override
    public void mount(PublicApi api) {
        Vertx vertx = api.vertx();
        RequestLimit visits = new RequestLimit(defaultZone, clock, RequestLimit.PER_MINUTE);
        api.customer(
                HttpMethod.GET,
                "/capabilities",
                (context, caller) -> succeededFuture(new Capabilities(
                        caller.userId(),
                        clock.instant(),
                        hasModel,
                        offered.all().stream()
                                .filter(tool -> mayUse(caller, tool))
                                .map(tool -> new Offer(
                                        tool.name(),
                                        tool.title(),
                                        tool.example(),
                                        tool.isAction(),
                                        tool.resultSchema()))
                                .toList())));
        api.customer(
                HttpMethod.GET,
                "/sub-accounts",
                (context, caller) -> subAccounts(
                                vertx, visits.pressed(new ChatEndpoints.Ref(caller, NO_CONVERSATION), ""))
                        .map(list -> Map.of("subAccounts", list)));
        api.customer(
                HttpMethod.GET,
                "/conversations/:id/account",
                (context, caller) -> ChatEndpoints.ACCOUNT
                        .ask(vertx, visits.counted(RequestLimit.ref(context, caller)))
                        .map(account -> new Chosen(account.orElse(null))));
        api.customer(
                HttpMethod.POST,
                "/conversations/:id/account",
                (context, caller) -> switchTo(
                        vertx,
                        visits.pressed(RequestLimit.ref(context, caller), ""),
                        caller.as(RequestBody.of(context).id("accountId")).actingAs()));
    }

    private boolean mayUse(Caller caller, Tool tool) {
        Set<String> scopes = caller.scopes();
        return !toolsOff.contains(tool.name()) && (scopes == null || scopes.contains(tool.scope()));
    }

    private Future<List<JsonNode>> subAccounts(Vertx vertx, Turn turn) {
        if (offered.find(SUB_ACCOUNTS.name())
                .filter(tool -> mayUse(turn.caller(), tool))
                .isEmpty()) {
            return succeededFuture(List.of());
        }
        return ToolEndpoints.READ
                .ask(vertx, new ToolEndpoints.Calls(turn, List.of(SUB_ACCOUNTS)))
                .map(readings -> {
                    ToolEndpoints.Reading reading = readings.get(0);
                    JsonNode result = reading.result();
                    if (result == null) {
                        throw new Problem(Reply.SIGNED_OUT.equals(reading.refusal()) ? 401 : 502, reading.text());
                    }
                    return result.path("subAccounts").valueStream().toList();
                });
    }

    private Future<Chosen> switchTo(Vertx vertx, Turn turn, @Nullable String subAccount) {
        Future<Chosen> found = subAccount == null
                ? succeededFuture(new Chosen(null))
                : subAccounts(vertx, turn)
                        .map(list -> list.stream()
                                .filter(each -> each.path("id").asText().equals(subAccount))
                                .map(each -> new Chosen(new Account(
                                        subAccount,
                                        Formats.inline(each.path("name").asText()))))
                                .findFirst()
                                .orElseThrow(() -> new Problem(404, "You have no sub-account with this id.")));
        return found.compose(chosen -> ChatEndpoints.SWITCH
                .ask(vertx, new ChatEndpoints.Switch(turn, chosen.subAccount()))
                .map(chosen));
    }
}
