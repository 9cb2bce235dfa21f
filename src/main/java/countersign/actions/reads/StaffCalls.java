package countersign.actions.reads;

import countersign.actions.settings.PolicyConfig;
import countersign.actions.Workbench;
import countersign.infra.crypto.Digests;
import countersign.infra.json.Json;
import countersign.core.Turn;
import countersign.infra.http.Upstream;
import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.vertx.core.Future;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpMethod;
import java.time.Duration;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** "Talk to a human": gives the operator's contact, and tells the operator's webhook. It needs no platform. */
final class StaffCalls {
    static final String TOOL = "talk_to_human";

    private static final Logger LOG = LoggerFactory.getLogger(StaffCalls.class);
    private static final Duration TIMEOUT = Duration.ofSeconds(3);

    private final Workbench bench;
    private final PolicyConfig.@Nullable Webhook webhook;
    private final @Nullable Upstream http;
    /** Customers who were announced a moment ago. Asking again does not page anyone again. */
    private final Cache<String, Boolean> announced = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofMinutes(5))
            .maximumSize(10_000)
            .executor(Runnable::run)
            .build();

    StaffCalls(Workbench bench) {
        this.bench = bench;
        webhook = bench.config().policy().supportWebhook();
        http = webhook == null ? null : new Upstream(bench.vertx(), webhook.url(), TIMEOUT, 64 * 1024);
    }

    static Map<String, Set<String>> added(Map<String, Set<String>> platformTools) {
        Map<String, Set<String>> tools = new HashMap<>(platformTools);
        tools.put(TOOL, Set.of());
        return tools;
    }

    Future<JsonNode> ask(Turn turn) {
        return announce(turn).map(notified -> {
            ObjectNode result = Json.object().put("notified", notified);
            String contact = bench.config().policy().supportContact();
            return contact == null ? result : result.put("contact", contact);
        });
    }

    private Future<Boolean> announce(Turn turn) {
        if (webhook == null || http == null) {
            return succeededFuture(false);
        }
        if (announced.getIfPresent(turn.caller().userId()) != null) {
            return succeededFuture(true);
        }
        Upstream operator = http;
        String query =
                webhook.url().getRawQuery() == null ? "" : "?" + webhook.url().getRawQuery();
        Buffer body = Json.buffer(Json.object()
                .put("id", turn.id().toString())
                .put("event", TOOL)
                .put("userId", turn.caller().userId())
                .put("conversationId", turn.conversationId())
                .put("channel", turn.channel().wire()));
        long now = bench.clock().instant().getEpochSecond();
        String signature = "t=" + now + ",v1="
                + HexFormat.of()
                        .formatHex(Digests.hmac(webhook.secret().getBytes(UTF_8))
                                .doFinal((now + "." + body).getBytes(UTF_8)));
        return new Retries(bench.vertx(), TIMEOUT)
                .run(() -> operator.sendJson(
                                operator.request(HttpMethod.POST, query).putHeader("countersign-signature", signature),
                                body)
                        .compose(response ->
                                response.ok() ? succeededFuture(true) : failedFuture("status " + response.status())))
                .onSuccess(sent -> announced.put(turn.caller().userId(), true))
                .otherwise(fault -> {
                    LOG.atWarn()
                            .addKeyValue("requestId", turn.id())
                            .log("The support webhook failed: {}", fault.getMessage());
                    return false;
                });
    }
}
