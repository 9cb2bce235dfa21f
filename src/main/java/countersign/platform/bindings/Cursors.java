package countersign.platform.bindings;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.infra.http.Upstream;
import countersign.infra.json.Json;
import countersign.platform.Refusal;
import io.vertx.core.Future;
import org.jspecify.annotations.Nullable;

/**
 * Reads a list that the platform gives in pages, each with the cursor of the next. It always starts at the first, so no
 * cursor is kept, grows stale, or passes through a model.
 */
record Cursors(Upstream http, Exchange exchange, JsonNode input) {
    static final String CURSOR = "cursor";
    static final int MAX_PAGES = 50;

    /** One result whose lists hold the items of every page. */
    Future<JsonNode> all() {
        return fetch(null).compose(first -> gather(Json.copy(first.result()), first.next(), 1));
    }

    private Future<JsonNode> gather(ObjectNode whole, @Nullable JsonNode cursor, int read) {
        if (cursor == null) {
            return succeededFuture(whole);
        }
        if (read == MAX_PAGES) {
            return failedFuture(new Refusal("too_many_pages")); // Part of a list could pass for all of it.
        }
        return fetch(cursor).compose(page -> {
            page.result().forEachEntry((name, items) -> {
                if (items.isArray()) {
                    items.forEach(whole.withArrayProperty(name)::add);
                }
            });
            return gather(whole, page.next(), read + 1);
        });
    }

    /** The first page is 1. */
    Future<JsonNode> page(int wanted) {
        return wanted > MAX_PAGES ? failedFuture(new Refusal("too_many_pages")) : walk(null, 1, wanted);
    }

    private Future<JsonNode> walk(@Nullable JsonNode cursor, int number, int wanted) {
        return fetch(cursor).compose(page -> {
            if (number < wanted && page.next() != null) {
                return walk(page.next(), number + 1, wanted);
            }
            ObjectNode result = Json.object();
            page.result()
                    .forEachEntry((name, value) ->
                            result.set(name, number < wanted && value.isArray() ? Json.array() : value));
            return succeededFuture(result.put("page", wanted).put("more", page.next() != null));
        });
    }

    private Future<Exchange.Answer> fetch(@Nullable JsonNode cursor) {
        return exchange.prepare(cursor == null ? input : Json.copy(input).set(CURSOR, cursor))
                .send(http);
    }
}
