package countersign.edge.channels.whatsapp;

import static java.util.Objects.requireNonNullElse;

import countersign.edge.http.Problem;
import countersign.edge.http.PublicApi;
import countersign.infra.bus.Endpoint;
import countersign.infra.crypto.Secrets;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.handler.BodyHandler;

/** WhatsApp's public routes. A provider without its secrets has none. */
public record Webhooks(WhatsAppConfig config) implements PublicApi.Routes {
    static final String META_PATH = "/hooks/meta";
    static final String TWILIO_PATH = "/hooks/twilio";
    // Meta sends up to 1,000 updates at once, in at most 3 MB.
    private static final int MAX_META_BYTES = 3 * 1024 * 1024;

    @Override
    public void mount(PublicApi api) {
        config.meta().ifPresent(meta -> {
            api.router().get(META_PATH).handler(context -> handshake(context, meta.verifyToken()));
            api.router()
                    .post(META_PATH)
                    .handler(BodyHandler.create(false).setBodyLimit(MAX_META_BYTES))
                    .handler(context -> pass(context, WhatsAppVerticle.META, "x-hub-signature-256", "text/plain", ""));
        });
        // The reply goes out through the REST API, since Twilio waits only 15 seconds for one here.
        config.twilio()
                .ifPresent(twilio -> api.router()
                        .post(TWILIO_PATH)
                        .handler(BodyHandler.create(false).setBodyLimit(PublicApi.MAX_BODY_BYTES))
                        .handler(context -> pass(
                                context, WhatsAppVerticle.TWILIO, "x-twilio-signature", "text/xml", "<Response/>")));
    }

    private static void handshake(RoutingContext context, String verifyToken) {
        HttpServerRequest request = context.request();
        if (!"subscribe".equals(request.getParam("hub.mode"))
                || !Secrets.same(verifyToken, request.getParam("hub.verify_token"))) {
            context.fail(new Problem(403, "The verify token is wrong."));
            return;
        }
        context.response()
                .putHeader("content-type", "text/plain")
                .putHeader("x-content-type-options", "nosniff")
                .end(request.getParam("hub.challenge", ""));
    }

    private static void pass(
            RoutingContext context,
            Endpoint<WhatsAppVerticle.Hook, WhatsAppVerticle.Verdict> verticle,
            String signatureHeader,
            String type,
            String acknowledgement) {
        HttpServerRequest request = context.request();
        WhatsAppVerticle.Hook hook = new WhatsAppVerticle.Hook(
                requireNonNullElse(context.body().buffer(), Buffer.buffer()),
                request.getHeader(signatureHeader),
                request.query(),
                request.getHeader("x-twilio-webhooks-signature-settings"));
        verticle.ask(context.vertx(), hook)
                .onComplete(
                        verdict -> {
                            switch (verdict) {
                                case STORED ->
                                    context.response()
                                            .putHeader("content-type", type)
                                            .end(acknowledgement);
                                case FORGED -> context.fail(new Problem(403, "The signature is missing or wrong."));
                                case MALFORMED -> context.fail(new Problem(400, "The body is not a webhook's."));
                            }
                        },
                        context::fail);
    }
}
