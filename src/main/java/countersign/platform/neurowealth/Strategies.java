package countersign.platform.neurowealth;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.infra.json.Json;
import countersign.infra.json.Uuids;
import countersign.platform.HistoryMatching;
import countersign.platform.Platform;
import countersign.platform.Refusal;
import io.vertx.core.Future;
import io.vertx.core.http.HttpMethod;
import java.text.Normalizer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The strategies that NeuroWealth's users publish and follow. Their labels are other people's text. */
record Strategies(NeuroWealthApi api) {
    private static final int LISTED = 20;
    private static final int PAGE = 50;
    private static final int MAX_PAGES = 20;
    private static final Pattern UNSEEN = Pattern.compile("[\"'\\p{Pi}\\p{Pf}\\p{Z}\\p{C}]");

    private record Follow(String strategy, String label, Instant at) {
        ObjectNode result() {
            return Json.object().put("strategy", strategy).put("label", label);
        }
    }

    /** A follow outlives its strategy, and then has no id to show or to unfollow. */
    private Future<Optional<Follow>> current() {
        return api.get("/strategies/following")
                .map(body -> Optional.of(body.required("follow"))
                        .filter(follow -> follow.hasNonNull("strategyId"))
                        .map(follow -> new Follow(
                                follow.get("strategyId").asText(),
                                follow.path("strategy")
                                        .path("label")
                                        .asText(follow.get("strategyId").asText()),
                                NeuroWealthApi.time(follow, "followedAt"))));
    }

    Future<JsonNode> followed() {
        return current()
                .map(current -> current.map(follow -> Json.object()
                                .<JsonNode>set(
                                        "strategy",
                                        Json.object()
                                                .put("id", follow.strategy())
                                                .put("label", follow.label())
                                                .put("followedAt", follow.at().toString())))
                        .orElse(Json.EMPTY));
    }

    Future<JsonNode> list() {
        return marketplace(1, LISTED).map(body -> {
            ObjectNode result = Json.object();
            ArrayNode strategies = result.putArray("strategies");
            body.required("strategies")
                    .forEach(row -> strategies
                            .addObject()
                            .put("id", row.required("strategyId").asText())
                            .put("label", row.required("label").asText())
                            .put("apy", row.hasNonNull("apy") ? NeuroWealthApi.figure(row, "apy") : null));
            return result;
        });
    }

    private Future<JsonNode> marketplace(int page, int limit) {
        return api.get("/strategies/marketplace?page=" + page + "&limit=" + limit);
    }

    // An id is matched only against ids, or anyone could draw a customer to a strategy by labelling it with that id.
    private Future<ObjectNode> find(String name, int page, List<JsonNode> found) {
        boolean byId = Uuids.parse(name).isPresent();
        return marketplace(page, PAGE).compose(body -> {
            body.required("strategies")
                    .valueStream()
                    .filter(row -> sameName(
                            name, row.path(byId ? "strategyId" : "label").asText()))
                    .forEach(found::add);
            if (!(byId && !found.isEmpty())
                    && page < MAX_PAGES
                    && (long) page * PAGE < body.path("total").asLong()) {
                return find(name, page + 1, found);
            }
            if (found.size() == 1) {
                return succeededFuture(Json.object()
                        .put("strategy", found.get(0).required("strategyId").asText())
                        .put("label", Json.text(found.get(0), "label")));
            }
            // The marketplace leaves out published strategies that have no track record yet.
            return byId
                    ? succeededFuture(Json.object().put("strategy", name.toLowerCase(Locale.ROOT)))
                    : failedFuture(api.refusal(found.isEmpty() ? "unknown_strategy" : "which_one"));
        });
    }

    /** A label is listed in quotes, with its own quotes changed, and nobody can see how it is spaced. */
    private static boolean sameName(String one, String other) {
        return bare(one).equalsIgnoreCase(bare(other));
    }

    private static String bare(String name) {
        return UNSEEN.matcher(Normalizer.normalize(name, Normalizer.Form.NFKC)).replaceAll("");
    }

    private Future<JsonNode> post(JsonNode expected, String verb, String ifMissing) {
        return api.send(
                        HttpMethod.POST,
                        "/strategies/"
                                + NeuroWealthApi.id(expected.path("strategy").asText()) + "/" + verb)
                .compose(
                        done -> succeededFuture(expected),
                        fault -> failedFuture(
                                fault instanceof Refusal refusal
                                                && refusal.code().equals("not_found")
                                        ? api.refusal(ifMissing)
                                        : fault));
    }

    private static Platform.Preview previewOf(JsonNode expected, Optional<Follow> current) {
        return new Platform.Preview(
                expected,
                null,
                List.of(),
                NeuroWealthApi.marker(current.stream().map(Follow::at)));
    }

    NeuroWealthAction follow() {
        return new NeuroWealthAction() {
            @Override
            public Future<Platform.Preview> preview(Platform.RecentActions recent) {
                return find(api.args().path("strategy").asText().strip(), 1, new ArrayList<>())
                        .compose(wanted -> current().map(current -> {
                            if (current.filter(follow -> follow.strategy()
                                            .equals(wanted.path("strategy").asText()))
                                    .isPresent()) {
                                throw api.refusal("no_change");
                            }
                            return previewOf(
                                    wanted.put(
                                                    "replaces",
                                                    current.map(Follow::strategy)
                                                            .orElse(null))
                                            .put(
                                                    "replacesLabel",
                                                    current.map(Follow::label).orElse(null)),
                                    current);
                        }));
            }

            @Override
            public Future<JsonNode> send(JsonNode expected) {
                return post(expected, "follow", "unknown_strategy");
            }

            @Override
            public Future<List<HistoryMatching.Trace>> traces(String marker, Instant earliest) {
                return current()
                        .map(current -> NeuroWealthApi.after(
                                marker,
                                current.stream()
                                        .map(follow -> new HistoryMatching.Trace(
                                                follow.strategy(),
                                                follow.at(),
                                                call -> call.name().equals("follow_strategy")
                                                        && call.args()
                                                                .path("strategy")
                                                                .asText()
                                                                .equals(follow.strategy()),
                                                follow.result()))));
            }
        };
    }

    NeuroWealthAction unfollow() {
        return new NeuroWealthAction() {
            @Override
            public Future<Platform.Preview> preview(Platform.RecentActions recent) {
                String name = Json.text(api.args(), "strategy");
                return current()
                        .map(current -> previewOf(
                                current.filter(follow -> name == null
                                                || name.equalsIgnoreCase(follow.strategy())
                                                || sameName(name, follow.label()))
                                        .orElseThrow(() -> api.refusal("not_following"))
                                        .result(),
                                current));
            }

            @Override
            public Future<JsonNode> send(JsonNode expected) {
                return post(expected, "unfollow", "not_following");
            }
        };
    }
}
