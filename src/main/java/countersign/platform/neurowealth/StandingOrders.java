package countersign.platform.neurowealth;

import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.infra.json.Json;
import countersign.platform.HistoryMatching;
import countersign.platform.Platform;
import io.vertx.core.Future;
import io.vertx.core.http.HttpMethod;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;

/** Something that a customer sets up on NeuroWealth, and can list and cancel: recurring deposits, or alerts. */
record StandingOrders(NeuroWealthApi api, Kind kind) {
    /** What differs between the two. */
    interface Kind {
        /** The argument and result field that holds an item's id. */
        String idField();

        /** Where items are created, and under which each is deleted. */
        String path();

        /** The items that are active or paused, as NeuroWealth gives them. */
        Future<List<JsonNode>> rows();

        /** An item in the fields of its tools. */
        ObjectNode item(JsonNode row);

        /** The item that the call asks for, or a refusal. */
        Future<ObjectNode> wanted();

        JsonNode body(JsonNode wanted);

        /** The arguments on which two items are the same. */
        List<String> terms();
    }

    Future<JsonNode> list(String field) {
        return kind.rows().map(rows -> {
            ObjectNode result = Json.object();
            ArrayNode items = result.putArray(field);
            rows.forEach(
                    row -> items.add(kind.item(row).put("id", row.required("id").asText())));
            return result;
        });
    }

    private ObjectNode result(JsonNode row) {
        return kind.item(row).put(kind.idField(), row.required("id").asText());
    }

    private static String marker(List<JsonNode> rows) {
        return NeuroWealthApi.marker(rows.stream().map(row -> NeuroWealthApi.time(row, "createdAt")));
    }

    NeuroWealthAction create() {
        return new NeuroWealthAction() {
            @Override
            public Future<Platform.Preview> preview(Platform.RecentActions recent) {
                return kind.wanted()
                        .compose(wanted -> kind.rows()
                                .compose(rows -> portfolio(wanted)
                                        .map(value -> new Platform.Preview(wanted, value, List.of(), marker(rows)))));
            }

            @Override
            public Future<JsonNode> send(JsonNode expected) {
                // A plan comes in a wrapper, and a rule bare.
                return api.post(kind.path(), kind.body(expected))
                        .map(made -> result(made.has("plan") ? made.get("plan") : made));
            }

            @Override
            public Future<List<HistoryMatching.Trace>> traces(String marker, Instant earliest) {
                return kind.rows()
                        .map(rows -> NeuroWealthApi.after(marker, rows.stream().map(StandingOrders.this::trace)));
            }
        };
    }

    private Future<BigDecimal> portfolio(JsonNode wanted) {
        return wanted.has("amount") ? new Balances(api).total() : succeededFuture(BigDecimal.ZERO);
    }

    private HistoryMatching.Trace trace(JsonNode row) {
        JsonNode result = result(row);
        return new HistoryMatching.Trace(
                row.required("id").asText(),
                NeuroWealthApi.time(row, "createdAt"),
                call -> kind.terms().stream()
                        .allMatch(term -> result.path(term)
                                .asText()
                                .equals(call.args().path(term).asText())),
                result);
    }

    NeuroWealthAction cancel() {
        return new NeuroWealthAction() {
            @Override
            public Future<Platform.Preview> preview(Platform.RecentActions recent) {
                String id = Json.text(api.args(), kind.idField());
                return kind.rows().map(rows -> {
                    List<JsonNode> meant = rows.stream()
                            .filter(row -> id == null
                                    || id.equalsIgnoreCase(row.path("id").asText()))
                            .toList();
                    if (meant.size() != 1) {
                        throw api.refusal(meant.isEmpty() ? "not_found" : "which_one");
                    }
                    return new Platform.Preview(result(meant.get(0)), null, List.of(), marker(rows));
                });
            }

            @Override
            public Future<JsonNode> send(JsonNode expected) {
                return api.send(
                                HttpMethod.DELETE,
                                kind.path() + "/"
                                        + NeuroWealthApi.id(
                                                expected.path(kind.idField()).asText()))
                        .map(expected);
            }
        };
    }
}
