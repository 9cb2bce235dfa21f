package countersign.bench;

import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.tools.Catalogue;
import countersign.infra.bus.Deployment;
import countersign.infra.config.ConfFiles;
import countersign.infra.json.Json;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.http.HttpServerRequest;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A model and a native platform that cost almost nothing, in a process of their own. A user's balance is their id plus
 * 0.56, so a reply that reaches the wrong customer is noticed.
 */
public final class StandIn {
    /** A message with this word makes the model ask to see the result, and so costs two calls. */
    static final String TWO_CALLS = "explain";

    private static final int TAIL_BYTES = 700;
    private static final Pattern REF = Pattern.compile("\\\\\"(r[0-9]+)\\\\\"");

    private final Vertx vertx = Vertx.vertx(Deployment.options());
    private final Map<String, String> users = new HashMap<>();
    private final String capabilities;
    private long delayMs;
    private long modelCalls;
    private long modelBytes;
    private long orders;

    private StandIn() {
        ObjectNode tools = Json.object();
        Catalogue.load(new ConfFiles(Path.of("conf")))
                .all()
                .forEach(tool -> tools.set(tool.name(), Json.tree(tool.argumentNames())));
        capabilities = Json.write(Map.of("tools", tools));
    }

    public static void main(String[] args) {
        StandIn standIn = new StandIn();
        standIn.vertx
                .createHttpServer(
                        new HttpServerOptions().setHttp2ClearTextEnabled(false).setAcceptBacklog(8192))
                .requestHandler(request -> request.body().onSuccess(body -> standIn.handle(request, body)))
                .listen(Integer.parseInt(args[0]), "127.0.0.1")
                .await();
    }

    private void handle(HttpServerRequest request, Buffer body) {
        String answer = switch (request.path()) {
            case "/v1/chat/completions" -> complete(body);
            case "/v1/capabilities" -> capabilities;
            case "/v1/reads/portfolio_value" -> "{\"total\":\"" + user(request) + ".56\",\"asset\":\"USDC\"}";
            case "/v1/reads/list_accounts" ->
                "{\"accounts\":[{\"id\":\"main\",\"name\":\"Main\",\"kind\":\"own\",\"asset\":\"USDC\",\"primary\":true}]}";
            case "/v1/reads/list_sub_accounts" -> "{\"subAccounts\":[]}";
            case "/v1/dry-runs/transfer" ->
                "{\"portfolioValue\":\"900000\",\"warnings\":[],\"result\":{" + transfer(body) + "}}";
            case "/v1/actions/transfer" ->
                "{\"result\":{\"reference\":\"tx-" + ++orders + "\"," + transfer(body) + "}}";
            case "/stats" -> Json.write(Map.of("modelCalls", modelCalls, "modelBytes", modelBytes, "orders", orders));
            case "/delay" -> {
                delayMs = Long.parseLong(request.getParam("ms"));
                yield "{}";
            }
            default -> throw new IllegalArgumentException(request.path());
        };
        request.response().putHeader(HttpHeaders.CONTENT_TYPE, "application/json");
        if (delayMs > 0 && request.path().equals("/v1/chat/completions")) {
            vertx.setTimer(delayMs, timer -> request.response().end(answer));
        } else {
            request.response().end(answer);
        }
    }

    private String user(HttpServerRequest request) {
        return users.computeIfAbsent(
                request.getHeader(HttpHeaders.AUTHORIZATION),
                token -> Json.parse(Base64.getUrlDecoder().decode(token.split("\\.", 3)[1]))
                        .get("sub")
                        .asText());
    }

    private static String transfer(Buffer body) {
        return "\"amount\":" + Json.parse(body.getBytes()).get("amount")
                + ",\"asset\":\"USDC\",\"recipient\":\"42\",\"fee\":\"0.10\",\"balanceAfter\":\"5000.00\"";
    }

    private String complete(Buffer body) {
        modelCalls++;
        modelBytes += body.length();
        String tail = body.getString(body.length() - TAIL_BYTES, body.length());
        String last = tail.substring(Math.max(0, tail.lastIndexOf("{\"role\":")));
        Matcher ref = REF.matcher(last);
        String choice = last.startsWith("{\"role\":\"tool\"") && ref.find()
                ? "\"finish_reason\":\"stop\",\"message\":{\"role\":\"assistant\",\"content\":\"Right now you have {{"
                        + ref.group(1) + ".total}} across your account.\"}"
                : "\"finish_reason\":\"tool_calls\",\"message\":{\"role\":\"assistant\",\"content\":null,\"tool_calls\":[{\"id\":\"call_"
                        + modelCalls
                        + "\",\"type\":\"function\",\"function\":{\"name\":\"portfolio_value\",\"arguments\":\""
                        + (last.contains(TWO_CALLS) ? "{\\\"needResult\\\":true}" : "{}") + "\"}}]}";
        return "{\"id\":\"chatcmpl-" + modelCalls
                + "\",\"object\":\"chat.completion\",\"created\":1700000000,\"model\":\"stand-in\",\"choices\":[{\"index\":0,"
                + choice + "}],\"usage\":{\"prompt_tokens\":1500,\"completion_tokens\":20,\"total_tokens\":1520}}";
    }
}
