package countersign.edge.channels.link;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import countersign.edge.http.Problem;
import countersign.edge.http.PublicApi;
import countersign.edge.rendering.Wording;
import countersign.infra.config.ConfFiles;
import io.vertx.core.Future;
import io.vertx.core.http.HttpHeaders;
import io.vertx.ext.web.RoutingContext;
import java.net.URI;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a browser is shown on the way to a chat's link. The pages hold no script, and their words are under {@code sign_in}. */
public final class SignInPages {
    private static final String POLICY = "default-src 'none'; style-src 'self'; img-src 'self'; base-uri 'none'; "
            + "form-action 'self'; frame-ancestors 'none'";

    private final Template page = Mustache.compiler().compile(ConfFiles.resource("page/sign-in.html"));
    private final Wording wording;
    private final String brand;
    private final URI publicUrl;

    /** Reads a file, so call it off the event loop. */
    public SignInPages(Wording wording, String brand, URI publicUrl) {
        this.wording = wording;
        this.brand = brand;
        this.publicUrl = publicUrl;
    }

    Future<Void> form(RoutingContext context, ChatTicket chat, @Nullable Problem refusal) {
        Map<String, Object> view = about(context, chat, "form_lead");
        view.put(
                "form",
                Map.of(
                        "email",
                        say(context, "email"),
                        "password",
                        say(context, "password"),
                        "submit",
                        say(context, "submit")));
        if (refusal != null) {
            view.put("alert", String.valueOf(refusal.getMessage()));
        }
        return send(context, refusal == null ? 200 : refusal.status(), view);
    }

    Future<Void> code(RoutingContext context, ChatTicket chat, LinkRoutes.Issued issued, Duration life) {
        Map<String, Object> view = about(context, chat, "code_lead");
        view.put("alert", say(context, "code_warning"));
        view.put("code", "link " + issued.code());
        view.put(
                "note",
                wordingOf(context).say("sign_in.code_expiry", Map.of("minutes", Math.max(1, life.toMinutes()))));
        String deepLink = issued.deepLinks().get(chat.channel().wire());
        if (deepLink != null) {
            view.put("next", Map.of("href", deepLink, "label", say(context, "open_chat")));
        }
        return send(context, 200, view);
    }

    Future<Void> failure(RoutingContext context, int status, String why) {
        return send(
                context,
                status,
                new HashMap<>(Map.of(
                        "title", say(context, "failed_title"),
                        "alert", say(context, why),
                        "next", Map.of("href", publicUrl + "/", "label", say(context, "open_page")))));
    }

    private Map<String, Object> about(RoutingContext context, ChatTicket chat, String lead) {
        Map<String, String> names =
                Map.of("app", say(context, "apps." + chat.channel().wire()), "label", chat.label());
        return new HashMap<>(Map.of(
                "title", say(context, "title"), "lead", wordingOf(context).say("sign_in." + lead, names)));
    }

    private String say(RoutingContext context, String key) {
        return wordingOf(context).say("sign_in." + key);
    }

    /** In the first of the browser's languages that is offered. */
    private Wording wordingOf(RoutingContext context) {
        return context.acceptableLanguages().stream()
                .flatMap(accepted -> wording.languages().find(accepted.tag()).stream())
                .findFirst()
                .map(wording::in)
                .orElse(wording);
    }

    private Future<Void> send(RoutingContext context, int status, Map<String, Object> view) {
        view.put("brand", brand);
        view.put("language", wordingOf(context).language().tag());
        view.put("base", publicUrl.getRawPath());
        return context.response()
                .setStatusCode(status)
                .putHeader(HttpHeaders.CONTENT_TYPE, "text/html; charset=utf-8")
                .putHeader(HttpHeaders.CACHE_CONTROL, "no-store")
                .putHeader(PublicApi.NO_SNIFFING, "nosniff")
                .putHeader("content-security-policy", POLICY)
                .putHeader("referrer-policy", "no-referrer")
                .end(page.execute(view));
    }
}
