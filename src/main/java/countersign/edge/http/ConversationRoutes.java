package countersign.edge.http;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.util.RawValue;
import countersign.core.Audience;
import countersign.core.Channel;
import countersign.core.Turn;
import countersign.core.endpoints.ChatEndpoints;
import countersign.core.endpoints.GateEndpoints;
import countersign.edge.rendering.Renderer;
import countersign.edge.rendering.Wording;
import countersign.infra.json.Uuids;
import countersign.infra.limits.LocalLimiter;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpMethod;
import java.time.Clock;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The caller's conversations: list, read and delete them, and see where an action in one stands. */
public record ConversationRoutes(
        ZoneId defaultZone, Wording wording, Renderer renderer, LocalLimiter counts, Clock clock)
        implements PublicApi.Routes {
    private static final String NOT_FOUND = "You have no conversation with this id.";

    private static final int PAGES_PER_MINUTE = 120;

    record History(
            String conversationId,
            List<RawValue> turns,
            @Nullable String earlier) {}

    @Override
    public void mount(PublicApi api) {
        Vertx vertx = api.vertx();
        RequestLimit limit = new RequestLimit(counts, "conversations", RequestLimit.PER_MINUTE, defaultZone, clock);
        RequestLimit pages = new RequestLimit(counts, "history", PAGES_PER_MINUTE, defaultZone, clock);
        RequestLimit lists = new RequestLimit(counts, "list", PAGES_PER_MINUTE, defaultZone, clock);
        api.reader(HttpMethod.GET, "/conversations", (context, caller) -> {
            lists.count(caller);
            return ChatEndpoints.LIST.ask(vertx, caller).map(list -> Map.of("conversations", list));
        });
        api.reader(
                HttpMethod.GET,
                "/conversations/:id/history",
                (context, caller) -> history(
                        vertx,
                        pages.counted(RequestLimit.ref(context, caller)),
                        context.request().getParam("before")));
        api.reader(
                HttpMethod.DELETE,
                "/conversations/:id",
                (context, caller) -> delete(
                        vertx, limit.pressed(RequestLimit.ref(context, caller), wording.say("conversation.delete"))));
        api.customer(HttpMethod.GET, "/conversations/:id/actions/:action", (context, caller) -> {
            limit.count(caller);
            return action(vertx, RequestLimit.ref(context, caller), context.pathParam("action"));
        });
    }

    private static Future<History> history(Vertx vertx, ChatEndpoints.Ref ref, @Nullable String before) {
        if (before != null && !before.matches("[0-9TZ:.-]{20,30}")) {
            throw new Problem(400, "before must be the \"earlier\" of a page of this history.");
        }
        return ChatEndpoints.HISTORY
                .ask(vertx, new ChatEndpoints.Paging(ref, before))
                .map(page -> {
                    if (page.turns().isEmpty() && before == null) {
                        throw new Problem(404, NOT_FOUND);
                    }
                    return new History(
                            ref.conversationId(),
                            page.turns().stream().map(RawValue::new).toList(),
                            page.earlier());
                });
    }

    private static Future<Void> delete(Vertx vertx, Turn turn) {
        return ChatEndpoints.DELETE
                .ask(vertx, turn)
                .compose(found -> found ? succeededFuture() : failedFuture(new Problem(404, NOT_FOUND)));
    }

    private Future<?> action(Vertx vertx, ChatEndpoints.Ref ref, String id) {
        UUID action = Uuids.parse(id).orElseThrow(() -> new Problem(404, wording.say("action.not_found")));
        return GateEndpoints.LOOK_UP
                .ask(vertx, new GateEndpoints.Lookup(ref.caller(), ref.conversationId(), action))
                .map(reply -> TurnResponses.body(
                        ref.conversationId(),
                        null,
                        renderer.render(reply, new Audience(null, defaultZone), Channel.WEB)));
    }
}
