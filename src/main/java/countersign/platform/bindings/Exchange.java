package countersign.platform.bindings;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.infra.http.Upstream;
import countersign.infra.json.Json;
import countersign.platform.Outcome;
import countersign.platform.Refusal;
import io.vertx.core.Future;
import io.vertx.core.MultiMap;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.client.HttpRequest;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One request of a binding, and what each of its responses means. */
final class Exchange {
    /** The platform says that it broke down and did nothing. A read that ends so is tried again. */
    static final class NotProcessed extends RuntimeException {
        NotProcessed(String message) {
            super(message, null, false, false);
        }
    }

    /** A response that is no refusal. {@code next} is the cursor of the page after it, if there is one. */
    record Answer(Outcome outcome, @Nullable JsonNode next) {
        /** Start-up sees to it that whatever is not a payment can only succeed. */
        JsonNode result() {
            return ((Outcome.Succeeded) outcome).result();
        }
    }

    /** A request with all its values worked out, ready to send. */
    interface Prepared {
        /** Fails with a {@link Refusal}, {@link NotProcessed}, or anything else for unknown. */
        Future<Answer> send(Upstream http);
    }

    private final String where;
    private final HttpMethod method;
    private final boolean declaredSafe;
    private final Jq path;
    private final Map<String, Jq> query;
    private final Map<String, Jq> headers;
    private final Map<String, Jq> form;
    private final @Nullable Jq body;
    private final List<ResponseRule> rules;

    /** {@code json} holds {@code request} and {@code responses}, and has passed the schema. */
    Exchange(String where, JsonNode json, Shared shared) {
        this.where = where;
        JsonNode request = json.path("request");
        String prefix = where + "request.";
        method = HttpMethod.valueOf(request.path("method").asText());
        declaredSafe = request.path("safe").asBoolean();
        path = Jq.text(prefix + "path", request.path("path").asText(), Jq.Place.PATH, shared.functions());
        query = texts(prefix + "query.", request.path("query"), Jq.Place.FIELD, shared);
        headers = texts(prefix + "headers.", shared.headersWith(request.path("headers")), Jq.Place.HEADER, shared);
        form = texts(prefix + "form.", request.path("form"), Jq.Place.FIELD, shared);
        body = shared.expression(prefix, request, "body");
        if ((body != null ? 1 : 0) + (form.isEmpty() ? 0 : 1) > (method.equals(HttpMethod.GET) ? 0 : 1)) {
            throw new IllegalArgumentException(where + "request may have a body or a form, and a GET neither");
        }
        rules = shared.rules(where + "responses", json.path("responses"));
    }

    private static Map<String, Jq> texts(String where, JsonNode given, Jq.Place place, Shared shared) {
        Map<String, Jq> texts = new LinkedHashMap<>();
        given.forEachEntry(
                (name, text) -> texts.put(name, Jq.text(where + name, text.asText(), place, shared.functions())));
        return texts;
    }

    /** Its place in its file, to put before the name of a key. */
    String where() {
        return where;
    }

    boolean changesNothing() {
        return method.equals(HttpMethod.GET) || declaredSafe;
    }

    List<ResponseRule> rules() {
        return rules;
    }

    /** Whether one of its own rules gives this refusal. */
    boolean refuses(String code) {
        return rules.stream().anyMatch(rule -> code.equals(rule.refusal()));
    }

    boolean hasCursor() {
        return rules.stream().anyMatch(rule -> rule.next() != null);
    }

    boolean hasInPath(String field) {
        return path.mentions(field);
    }

    boolean sendsCursor() {
        return requestExpressions().anyMatch(expression -> expression.mentions("." + Cursors.CURSOR));
    }

    /** Whether this field of the input reaches the platform. */
    boolean sends(String field) {
        return requestExpressions().anyMatch(expression -> expression.reads(field));
    }

    /** Throws if the request reads another field of {@code parent}. */
    void requireKnown(String parent, Collection<String> fields) {
        requestExpressions().forEach(expression -> expression.requireKnown(parent, fields));
    }

    /** Those of its request and of its responses. */
    Stream<Jq> expressions() {
        return Stream.concat(requestExpressions(), rules.stream().flatMap(ResponseRule::expressions));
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

    private Answer interpret(JsonNode input, Upstream.Response response) {
        ObjectNode seen = Json.copy(input).put("status", response.status()).set("body", parsed(response));
        ObjectNode received = seen.putObject("headers");
        response.headers().forEach(header -> received.put(header.getKey().toLowerCase(Locale.ROOT), header.getValue()));
        return rules.stream()
                .filter(rule -> rule.fits(seen))
                .findFirst()
                .orElseThrow(() -> response.status() == 401
                        ? new Refusal(Refusal.SIGNED_OUT)
                        : new IllegalStateException(where + "responses has no rule for this " + response.status()))
                .apply(seen);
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
