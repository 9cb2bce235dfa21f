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
        Map<String, Object> view = about(chat, "form_lead");
        view.put("form", Map.of("email", say("email"), "password", say("password"), "submit", say("submit")));
        if (refusal != null) {
            view.put("alert", String.valueOf(refusal.getMessage()));
        }
        return send(context, refusal == null ? 200 : refusal.status(), view);
    }

    Future<Void> code(RoutingContext context, ChatTicket chat, LinkRoutes.Issued issued, Duration life) {
        Map<String, Object> view = about(chat, "code_lead");
        view.put("alert", say("code_warning"));
        view.put("code", "link " + issued.code());
        view.put("note", wording.say("sign_in.code_expiry", Map.of("minutes", Math.max(1, life.toMinutes()))));
        String deepLink = issued.deepLinks().get(chat.channel().wire());
        if (deepLink != null) {
            view.put("next", Map.of("href", deepLink, "label", say("open_chat")));
        }
        return send(context, 200, view);
    }

    Future<Void> failure(RoutingContext context, int status, String why) {
        return send(
                context,
                status,
                new HashMap<>(Map.of(
                        "title", say("failed_title"),
                        "alert", say(why),
                        "next", Map.of("href", publicUrl + "/", "label", say("open_page")))));
    }

    private Map<String, Object> about(ChatTicket chat, String lead) {
        Map<String, String> names = Map.of("app", say("apps." + chat.channel().wire()), "label", chat.label());
        return new HashMap<>(Map.of("title", say("title"), "lead", wording.say("sign_in." + lead, names)));
    }

    private String say(String key) {
        return wording.say("sign_in." + key);
    }

    private Future<Void> send(RoutingContext context, int status, Map<String, Object> view) {
        view.put("brand", brand);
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
