package countersign.edge.http;

import static io.vertx.core.Future.succeededFuture;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import countersign.infra.config.ConfFiles;
import countersign.infra.crypto.Digests;
import io.vertx.core.MultiMap;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import java.util.List;
import java.util.Map;

/** The chat page's files, from memory, and its settings. */
public final class PageRoutes implements PublicApi.Routes {
    private static final String INDEX = "index.html";
    private static final List<String> FILES = List.of(
            INDEX,
            "icon.svg",
            "base.css",
            "layout.css",
            "cards.css",
            "account.js",
            "app.js",
            "api.js",
            "card.js",
            "chat.js",
            "conversation.js",
            "dom.js",
            "events.js",
            "format.js",
            "history.js",
            "links.js",
            "lists.js",
            "login.js",
            "parts.js",
            "reload.js",
            "response.js",
            "results.js",
            "sidebar.js",
            "terms.js",
            "transcript.js",
            "wording.js");
    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");

    // With no Trusted Types policy allowed, the browser itself refuses to turn any string into markup.
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
            + "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
            + "require-trusted-types-for 'script'; trusted-types 'none'";

    private record File(String path, Buffer content, String tag, MultiMap headers) {}

    /** Pages on the {@code hosts} may hand the chat page a token. */
    record Shown(@JsonUnwrapped PageConfig page, List<String> hosts) {}

    private final List<File> files = FILES.stream().map(PageRoutes::load).toList();
    private final Shown settings;

    /** Reads the files, so call it off the event loop. */
    public PageRoutes(PageConfig config, List<String> hosts) {
        settings = new Shown(config, hosts);
    }

    private static File load(String name) {
        String text = ConfFiles.resource("page/" + name);
        String tag = '"' + Digests.sha256Hex(text).substring(0, 20) + '"';
        MultiMap headers = HttpHeaders.headers()
                .set("content-type", TYPES.get(name.substring(name.lastIndexOf('.') + 1)) + "; charset=utf-8")
                .set("cache-control", "no-cache")
                .set("etag", tag)
                .set("content-security-policy", POLICY)
                .set("x-frame-options", "DENY")
                .set(PublicApi.NO_SNIFFING, "nosniff")
                .set("referrer-policy", "no-referrer")
                .set("cross-origin-resource-policy", "same-origin")
                .set("permissions-policy", "camera=(), microphone=(), geolocation=(), payment=()");
        return new File(name.equals(INDEX) ? "/" : "/" + name, Buffer.buffer(text), tag, headers);
    }

    @Override
    public void mount(PublicApi api) {
        api.open(HttpMethod.GET, "/api/page", context -> succeededFuture(settings));
        files.forEach(file -> api.router()
                .route(file.path())
                .method(HttpMethod.GET)
                .method(HttpMethod.HEAD)
                .handler(context -> send(context, file)));
    }

    private static void send(RoutingContext context, File file) {
        HttpServerResponse response = context.response();
        response.headers().addAll(file.headers());
        if (requireNonNullElse(context.request().getHeader(HttpHeaders.IF_NONE_MATCH), "")
                .contains(file.tag())) {
            response.setStatusCode(304).end();
        } else {
            response.end(file.content());
        }
    }
}
