package countersign.platform.neurowealth;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.tools.Tool;
import countersign.infra.http.Upstream;
import countersign.infra.json.Json;
import countersign.platform.HistoryMatching;
import countersign.platform.Platform;
import countersign.platform.PlatformAmounts;
import countersign.platform.Refusal;
import io.vertx.core.Future;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.client.HttpRequest;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Clock;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One customer's calls to NeuroWealth: its headers, its errors and its numbers. */
record NeuroWealthApi(Upstream http, NeuroWealth.Config config, Clock clock, Platform.Request request) {
    /** The chain's own precision. */
    static final int DECIMALS = 7;
    /** The most digits that survive its parsing into a JavaScript number. */
    private static final int DIGITS = 15;

    private static final Pattern ID = Pattern.compile("[A-Za-z0-9_-]{1,100}");
    /** Its 4xx answers all come before any work is done. */
    private static final Map<Integer, String> REFUSALS = Map.of(
            400, "rejected",
            403, "not_permitted",
            404, "not_found",
            409, "own_strategy",
            413, "rejected",
            415, "rejected");

    /** It refused the gateway, not the customer. Nothing was done, and the operator must mend it. */
    static final class OriginRefused extends RuntimeException {
        OriginRefused() {
            super(
                    "NeuroWealth refuses our Origin: set COUNTERSIGN_NEUROWEALTH_ORIGIN to one of its CORS_ORIGINS",
                    null,
                    false,
                    false);
        }
    }

    static HttpRequest<Buffer> open(Upstream http, NeuroWealth.Config config, HttpMethod method, String path) {
        HttpRequest<Buffer> request = http.request(method, "/api/v1" + path);
        if (config.origin() != null) {
            request.putHeader("origin", config.origin());
        }
        return config.internalToken() == null ? request : request.putHeader("x-internal-token", config.internalToken());
    }

    /** An id that can stand in a path as it is. */
    static String id(String text) {
        if (!ID.matcher(text).matches()) {
            throw new Refusal("not_found");
        }
        return text;
    }

    String user() {
        return id(request.caller().userId());
    }

    JsonNode args() {
        return request.call().args();
    }

    Future<JsonNode> get(String path) {
        return send(HttpMethod.GET, path);
    }

    Future<JsonNode> send(HttpMethod method, String path) {
        return http.send(authorised(method, path)).map(NeuroWealthApi::body);
    }

    Future<JsonNode> post(String path, JsonNode body) {
        return http.sendJson(authorised(HttpMethod.POST, path), Json.buffer(body))
                .map(NeuroWealthApi::body);
    }

    private HttpRequest<Buffer> authorised(HttpMethod method, String path) {
        return open(http, config, method, path)
                .bearerTokenAuthentication(request.caller().token())
                .putHeader("x-request-id", request.id().toString());
    }

    static JsonNode body(Upstream.Response response) {
        // A 202 says only that the request was taken in.
        if (response.ok() && response.status() != 202) {
            return response.status() == 204 ? Json.EMPTY : response.json();
        }
        if (response.status() == 401 || response.status() == 429) {
            throw new Refusal(response.status() == 401 ? Refusal.SIGNED_OUT : "rate_limited");
        }
        String code = REFUSALS.get(response.status());
        // An unknown route is a 404 too, but in HTML.
        if (code == null || !response.json().has("error")) {
            throw new IllegalStateException("NeuroWealth answered " + response.status());
        }
        throw response.status() == 403 && response.json().has("reason") ? new OriginRefused() : new Refusal(code);
    }

    /** One of its figures, without the noise that floating point leaves below the chain's precision. */
    static BigDecimal figure(JsonNode object, String field) {
        return PlatformAmounts.tidy(PlatformAmounts.of(object, field).setScale(DECIMALS, RoundingMode.HALF_EVEN));
    }

    /** One of the customer's figures, or a refusal if it would not arrive exactly. */
    BigDecimal exact(String argument) {
        BigDecimal amount = PlatformAmounts.exact(PlatformAmounts.of(args(), argument), DECIMALS, config.asset());
        if (amount.stripTrailingZeros().precision() > DIGITS) {
            throw refusal("too_many_digits");
        }
        return amount;
    }

    /** Whether the chain may yet carry out a transaction that was started then. */
    boolean withinChainWindow(Instant started) {
        return started.plus(config.chainWindow()).isAfter(clock.instant());
    }

    Refusal refusal(String code) {
        return new Refusal(code, Json.object().put(Tool.ASSET, config.asset()));
    }

    static Instant time(JsonNode object, String field) {
        return Instant.parse(object.required(field).asText());
    }

    /** Its ids have no order, so a marker is the time of the newest row, by its own clock. */
    static String marker(Stream<Instant> times) {
        return times.max(Comparator.naturalOrder()).orElse(Instant.EPOCH).toString();
    }

    static List<HistoryMatching.Trace> after(String marker, Stream<HistoryMatching.Trace> traces) {
        Instant newest = Instant.parse(marker);
        return traces.filter(trace -> trace.at().isAfter(newest)).toList();
    }
}
