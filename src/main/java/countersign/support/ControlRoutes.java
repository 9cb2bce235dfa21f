package countersign.support;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.endpoints.OperatorEndpoints;
import countersign.core.endpoints.OperatorEndpoints.Control;
import countersign.core.endpoints.OperatorEndpoints.Done;
import countersign.core.endpoints.OperatorEndpoints.Use;
import countersign.edge.http.Problem;
import countersign.edge.http.PublicApi;
import countersign.edge.http.RequestBody;
import countersign.infra.bus.Endpoint;
import countersign.infra.crypto.Secrets;
import countersign.infra.json.Json;
import countersign.infra.json.Uuids;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpHeaders;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.handler.BodyHandler;
import java.util.stream.Stream;

/** {@code POST /admin/<control>}: checks the token and the request, then takes it to whoever owns the data. */
record ControlRoutes(String token) {
    private static final String ID = "[\\x21-\\x7e]{1,200}";

    void mount(Vertx vertx, Router router) {
        for (Control control : Control.values()) {
            router.post("/admin/" + control.wire())
                    .handler(BodyHandler.create(false).setBodyLimit(PublicApi.MAX_BODY_BYTES))
                    .handler(context -> {
                        authenticate(context);
                        run(vertx, read(control, RequestBody.of(context)))
                                .onComplete(
                                        body -> context.response()
                                                .putHeader(HttpHeaders.CONTENT_TYPE, "application/json")
                                                .end(Json.buffer(body)),
                                        context::fail);
                    });
        }
    }

    private void authenticate(RoutingContext context) {
        if (!Secrets.isBearer(token, context.request())) {
            throw new Problem(401, "That is not this gateway's admin token. Check COUNTERSIGN_SECRET.");
        }
    }

    private static Use read(Control control, RequestBody body) {
        String target = switch (control) {
            case LIST_UNKNOWN, LIST_PENDING, LIST_SWITCHES, LIST_DEAD, TOKEN_SPEND -> "";
            case RESOLVE, REVOKE_LINK -> field(body, "target", Uuids.FORM, "a UUID");
            case PAUSE, RESUME ->
                field(body, "target", "all|(tool|user) " + ID, "\"all\", \"tool <name>\" or \"user <id>\"");
            case ERASE, LIST_LINKS, RETRY_MESSAGE -> field(body, "target", ID, "an id");
        };
        ObjectNode options = Json.object().put("reason", body.optionalText("reason", 500));
        if (control == Control.RESOLVE) {
            options.put("outcome", field(body, "outcome", "succeeded|failed|returned", "succeeded, failed or returned"))
                    .put("code", body.optionalId("code"))
                    .put("reference", body.optionalId("reference"));
        }
        return new Use(body.id("operator"), control, target, options.removeNulls());
    }

    private static String field(RequestBody body, String name, String form, String described) {
        String value = body.text(name, 220);
        if (!value.matches(form)) {
            throw new Problem(400, name + " must be " + described + ".");
        }
        return value;
    }

    private static Future<JsonNode> run(Vertx vertx, Use use) {
        return ask(vertx, OperatorEndpoints.EXECUTOR, use).compose(answer -> switch (use.control()) {
            case LIST_UNKNOWN, LIST_PENDING, RESOLVE, LIST_SWITCHES, PAUSE, RESUME -> succeededFuture(answer);
            case LIST_DEAD, RETRY_MESSAGE, LIST_LINKS, REVOKE_LINK -> ask(vertx, OperatorEndpoints.CHANNELS, use);
            case TOKEN_SPEND -> ask(vertx, OperatorEndpoints.BUDGET, use);
            // Each part can be repeated, so an erasure that fails half way is simply run again.
            case ERASE ->
                Future.all(Stream.of(
                                        OperatorEndpoints.CHANNELS,
                                        OperatorEndpoints.CONVERSATIONS,
                                        OperatorEndpoints.BUDGET)
                                .map(part -> ask(vertx, part, use))
                                .toList())
                        .map(answer);
        });
    }

    private static Future<JsonNode> ask(Vertx vertx, Endpoint<Use, Done> owner, Use use) {
        return owner.ask(vertx, use)
                .compose(done -> done.status() == 200
                        ? succeededFuture(done.body())
                        : failedFuture(new Problem(done.status(), done.body().asText())));
    }
}
