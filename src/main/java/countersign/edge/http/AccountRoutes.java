package countersign.edge.http;

import static io.vertx.core.Future.succeededFuture;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.Account;
import countersign.core.Caller;
import countersign.core.ToolCall;
import countersign.core.Turn;
import countersign.core.endpoints.ChatEndpoints;
import countersign.core.endpoints.ToolEndpoints;
import countersign.core.language.Language;
import countersign.core.reply.Part;
import countersign.core.reply.Reason;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.edge.rendering.Renderer;
import countersign.edge.rendering.Wording;
import countersign.infra.json.Json;
import countersign.infra.limits.LocalLimiter;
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
public record AccountRoutes(
        Catalogue offered,
        Map<String, Catalogue> byLanguage,
        Set<String> toolsOff,
        boolean hasModel,
        ZoneId defaultZone,
        Wording wording,
        Renderer renderer,
        LocalLimiter counts,
        Clock clock)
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
        RequestLimit limit = new RequestLimit(counts, "accounts", RequestLimit.PER_MINUTE, defaultZone, clock);
        api.anyToken(
                HttpMethod.GET,
                "/capabilities",
                (context, caller) -> succeededFuture(new Capabilities(
                        caller.userId(),
                        clock.instant(),
                        hasModel,
                        toolsIn(context.queryParams().get("language")).stream()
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
                                vertx, limit.pressed(new ChatEndpoints.Ref(caller, NO_CONVERSATION), ""))
                        .map(list -> Map.of("subAccounts", list)));
        api.customer(
                HttpMethod.GET,
                "/conversations/:id/account",
                (context, caller) -> ChatEndpoints.ACCOUNT
                        .ask(vertx, limit.counted(RequestLimit.ref(context, caller)))
                        .map(account -> new Chosen(account.orElse(null))));
        api.customer(
                HttpMethod.POST,
                "/conversations/:id/account",
                (context, caller) -> switchTo(
                        vertx,
                        limit.pressed(RequestLimit.ref(context, caller), wording.say("account.switch")),
                        caller.as(RequestBody.of(context).id("accountId")).actingAs()));
    }

    private List<Tool> toolsIn(@Nullable String tag) {
        Language language = wording.languages().find(tag).orElse(wording.language());
        return byLanguage.getOrDefault(language.tag(), offered).all();
    }

    private boolean mayUse(Caller caller, Tool tool) {
        return !toolsOff.contains(tool.name()) && caller.mayUse(tool.name(), tool.scope());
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
                        Part.Refusal refusal = requireNonNull(reading.refusal());
                        throw new Problem(
                                refusal.reason().kind() == Reason.Kind.SIGNED_OUT ? 401 : 502,
                                renderer.say(refusal.phrase(), turn.audience()));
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
                                .map(each -> new Chosen(Account.sub(each)))
                                .findFirst()
                                .orElseThrow(() -> new Problem(404, "You have no sub-account with this id.")));
        return found.compose(chosen -> ChatEndpoints.SWITCH
                .ask(vertx, new ChatEndpoints.Switch(turn, chosen.subAccount()))
                .map(chosen));
    }
}
