package countersign.platform.bindings;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.infra.http.Upstream;
import countersign.infra.json.Json;
import countersign.platform.Refusal;
import io.vertx.core.Future;
import io.vertx.core.MultiMap;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.client.HttpRequest;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One request of a binding, and what each of its responses means. */
final class Exchange {
    private static final List<String> MEANINGS = List.of("result", "refused", "failed", "unknown");

    /** The platform says that it broke down and did nothing. A read that ends so is tried again. */
    static final class NotProcessed extends RuntimeException {
        NotProcessed(String message) {
            super(message, null, false, false);
        }
    }

    /** A response that is no result, if it has a {@code refusal} or is {@code failed}, is definite. */
    record Rule(
            Set<Integer> statuses,
            @Nullable Jq when,
            @Nullable Jq result,
            @Nullable String refusal,
            @Nullable Jq figures,
            boolean failed) {
        boolean saysNotDone() {
            return refusal != null || failed;
        }
    }

    /** A request with all its values worked out, ready to send. */
    interface Prepared {
        /** Gives the result, or fails with a {@link Refusal}, {@link NotProcessed}, or anything else for unknown. */
        Future<JsonNode> send(Upstream http);
    }

    private final String where;
    private final HttpMethod method;
    private final boolean declaredSafe;
    private final Jq path;
    private final Map<String, Jq> query;
    private final Map<String, Jq> headers;
    private final Map<String, Jq> form;
    private final @Nullable Jq body;
    private final List<Rule> rules = new ArrayList<>();

    /** {@code json} holds {@code request} and {@code responses}, and has passed the schema. */
    Exchange(String where, JsonNode json) {
        this.where = where;
        JsonNode request = json.path("request");
        String prefix = where + "request.";
        method = HttpMethod.valueOf(request.path("method").asText());
        declaredSafe = request.path("safe").asBoolean();
        path = Jq.text(prefix + "path", request.path("path").asText(), Jq.Place.PATH);
        query = texts(prefix, request, "query", Jq.Place.FIELD);
        headers = texts(prefix, request, "headers", Jq.Place.HEADER);
        form = texts(prefix, request, "form", Jq.Place.FIELD);
        body = expression(prefix, request, "body");
        if ((body != null ? 1 : 0) + (form.isEmpty() ? 0 : 1) > (method.equals(HttpMethod.GET) ? 0 : 1)) {
            throw new IllegalArgumentException(where + "request may have a body or a form, and a GET neither");
        }
        json.path("responses").forEach(rule -> rules.add(rule(where + "responses[" + rules.size() + "].", rule)));
    }

    private static Rule rule(String where, JsonNode rule) {
        if (MEANINGS.stream().filter(rule::has).count() != 1) {
            throw new IllegalArgumentException(where + " Give exactly one of " + String.join(", ", MEANINGS));
        }
        JsonNode status = rule.path("status");
        return new Rule(
                (status.isArray() ? status.valueStream() : Stream.of(status))
                        .map(JsonNode::asInt)
                        .collect(Collectors.toSet()),
                expression(where, rule, "when"),
                expression(where, rule, "result"),
                Json.text(rule, "refused"),
                expression(where, rule, "figures"),
                rule.has("failed"));
    }

    private static @Nullable Jq expression(String where, JsonNode parent, String name) {
        return parent.has(name) ? new Jq(where + name, parent.get(name).asText()) : null;
    }

    private static Map<String, Jq> texts(String where, JsonNode request, String part, Jq.Place place) {
        Map<String, Jq> texts = new LinkedHashMap<>();
        request.path(part)
                .forEachEntry(
                        (name, text) -> texts.put(name, Jq.text(where + part + "." + name, text.asText(), place)));
        return texts;
    }

    boolean changesNothing() {
        return method.equals(HttpMethod.GET) || declaredSafe;
    }

    List<Rule> rules() {
        return rules;
    }

    /** Whether this field of the input reaches the platform. */
    boolean sends(String field) {
        return requestExpressions().anyMatch(expression -> expression.reads(field));
    }

    /** Throws if the request reads another field of {@code parent}, since that would be null and so left out. */
    void requireKnown(String parent, List<String> fields) {
        requestExpressions().forEach(expression -> expression.requireKnown(parent, fields));
    }

    private Stream<Jq> requestExpressions() {
        return Stream.of(
                        Stream.of(path),
                        Stream.ofNullable(body),
                        query.values().stream(),
                        headers.values().stream(),
                        form.values().stream())
                .flatMap(Function.identity());
    }

    /** Throws if the request cannot be built, and then nothing has left. */
    Prepared prepare(JsonNode input) {
        JsonNode target = path.run(input);
        if (target.isNull()) {
            throw new IllegalStateException(where + "request.path needs a value that is null");
        }
        MultiMap parameters = filled(query, input);
        MultiMap sentHeaders = filled(headers, input);
        MultiMap fields = filled(form, input);
        Buffer json = body == null ? null : Json.buffer(body.run(input));
        return http -> {
            HttpRequest<Buffer> request = http.request(method, target.asText()).putHeaders(sentHeaders);
            parameters.forEach(parameter -> request.addQueryParam(parameter.getKey(), parameter.getValue()));
            if (json != null && !sentHeaders.contains(HttpHeaders.CONTENT_TYPE)) {
                request.putHeader("content-type", "application/json");
            }
            return http.await(
                            json != null
                                    ? request.sendBuffer(json)
                                    : form.isEmpty() ? request.send() : request.sendForm(fields))
                    .map(response -> interpret(input, response));
        };
    }

    private static MultiMap filled(Map<String, Jq> texts, JsonNode input) {
        MultiMap values = MultiMap.caseInsensitiveMultiMap();
        texts.forEach((name, text) ->
                Optional.ofNullable(text.run(input).textValue()).ifPresent(value -> values.add(name, value)));
        return values;
    }

    private JsonNode interpret(JsonNode input, Upstream.Response response) {
        ObjectNode seen = Json.copy(input).put("status", response.status()).set("body", parsed(response));
        ObjectNode received = seen.putObject("headers");
        response.headers().forEach(header -> received.put(header.getKey().toLowerCase(Locale.ROOT), header.getValue()));
        Rule rule = rules.stream()
                .filter(each -> each.statuses().contains(response.status())
                        && (each.when() == null || each.when().run(seen).booleanValue()))
                .findFirst()
                .orElseThrow(() -> response.status() == 401
                        ? new Refusal(Refusal.SIGNED_OUT)
                        : new IllegalStateException(where + "responses has no rule for this " + response.status()));
        if (rule.result() != null) {
            JsonNode result = rule.result().run(seen);
            if (result.isObject()) {
                return result;
            }
        }
        if (rule.refusal() != null) {
            throw new Refusal(
                    rule.refusal(),
                    rule.figures() == null ? Json.EMPTY : rule.figures().run(seen));
        }
        String message = where + "responses gives no result for this " + response.status();
        throw rule.failed() ? new NotProcessed(message) : new IllegalStateException(message);
    }

    // A page of HTML where a result should be is some proxy's, and proves nothing. An error may have any body.
    private static @Nullable JsonNode parsed(Upstream.Response response) {
        try {
            return response.body().length() == 0 ? null : response.json();
        } catch (Json.Malformed e) {
            if (response.ok()) {
                throw e;
            }
            return null;
        }
    }
}
