package countersign.edge.channels.link;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import countersign.edge.http.PageSessions;
import countersign.edge.http.PlatformLogins;
import countersign.edge.http.Problem;
import countersign.edge.http.ProviderVisits;
import countersign.edge.http.PublicApi;
import countersign.edge.http.RequestBody;
import countersign.edge.http.SealedTexts;
import countersign.edge.http.SignInConfig;
import countersign.identity.Grant;
import countersign.identity.Keys;
import countersign.identity.SignedIn;
import countersign.identity.StaleLogin;
import countersign.identity.Vault;
import countersign.infra.json.Json;
import io.vertx.core.Future;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.RoutingContext;
import io.vertx.redis.client.RedisOptions;
import java.time.Clock;
import java.time.Duration;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Signing in through the gateway, for the page or to link a chat, and logging out. */
public record SignInRoutes(
        SignInConfig config, SignInPages pages, Keys keys, RedisOptions redis, Duration codeLife, Clock clock)
        implements PublicApi.Routes {

    private static final String LINK = ChatTicket.PATH + ":ticket";

    @Override
    public void mount(PublicApi api) {
        SealedTexts texts = new SealedTexts(new Vault(keys), clock);
        ProviderVisits visits = new ProviderVisits(config, api.tokens(), texts, clock);
        PageSessions sessions = new PageSessions(config, visits, texts);
        api.open(
                HttpMethod.POST,
                "/api/auth/logout",
                context -> api.caller(context).compose(caller -> sessions.logOut(context, caller)));
        api.open(HttpMethod.POST, "/api/auth/session", sessions::renew);
        if (config.way() == SignInConfig.Way.OIDC) {
            throughProvider(api, texts, visits, sessions);
        } else if (config.way() == SignInConfig.Way.PASSWORD) {
            withPassword(api, texts);
        }
    }

    private void throughProvider(PublicApi api, SealedTexts texts, ProviderVisits visits, PageSessions sessions) {
        page(
                api,
                HttpMethod.GET,
                ProviderVisits.SIGN_IN,
                context -> visits.begin(context, null, context.queryParams().contains("fresh")));
        forChat(api, texts, HttpMethod.GET, (context, chat) -> visits.begin(context, Json.write(chat), true));
        page(
                api,
                HttpMethod.GET,
                ProviderVisits.CALLBACK,
                context -> visits.finish(context).compose(back -> {
                    if (back.isEmpty()) {
                        return pages.failure(context, 400, "failed");
                    }
                    String chat = back.get().ticket();
                    return chat == null
                            ? sessions.begin(context, back.get().login())
                            : showCode(
                                    api,
                                    context,
                                    Json.parse(chat, ChatTicket.class),
                                    back.get().login());
                }));
    }

    private void withPassword(PublicApi api, SealedTexts texts) {
        PlatformLogins logins = new PlatformLogins(api, redis, config.addresses(), clock);
        forChat(api, texts, HttpMethod.GET, (context, chat) -> pages.form(context, chat, null));
        forChat(
                api,
                texts,
                HttpMethod.POST,
                (context, chat) -> succeededFuture(new RequestBody(Json.object()
                                .put("email", context.request().getFormAttribute("email"))
                                .put("password", context.request().getFormAttribute("password"))))
                        .compose(form -> logins.withPassword(context, form))
                        .compose(logins::signedIn)
                        .compose(
                                login -> showCode(api, context, chat, login),
                                fault -> fault instanceof Problem refusal
                                        ? pages.form(context, chat, refusal)
                                        : failedFuture(fault)));
    }

    /** The browser's user may not be the chat's, so signing in binds nothing. Only the code does, from that chat. */
    private Future<Void> showCode(PublicApi api, RoutingContext context, ChatTicket chat, SignedIn login) {
        Grant own = login.grant().refreshToken() == null ? null : login.grant();
        return LinkRoutes.ISSUE
                .ask(context.vertx(), new LinkRoutes.Wanted(login.caller(), null, null, null, own, chat.chat()))
                // A code that is never shown runs out, and its grant is then revoked like any other's.
                .compose(issued -> api.admits(login.caller())
                        ? pages.code(context, chat, issued, codeLife)
                        : pages.failure(context, 403, "no_access"));
    }

    private void forChat(
            PublicApi api,
            SealedTexts texts,
            HttpMethod method,
            BiFunction<RoutingContext, ChatTicket, Future<Void>> handler) {
        page(
                api,
                method,
                LINK,
                context -> ChatTicket.open(texts, context.pathParam("ticket"))
                        .map(chat -> handler.apply(context, chat))
                        .orElseGet(() -> pages.failure(context, 404, "expired")));
    }

    /** A person is looking, so even an outage is told as a page. */
    private void page(PublicApi api, HttpMethod method, String path, Function<RoutingContext, Future<Void>> handler) {
        api.open(
                method,
                path,
                context -> handler.apply(context)
                        .recover(fault -> Problem.isOutage(fault)
                                ? pages.failure(context, 503, "unavailable")
                                : fault instanceof StaleLogin
                                        ? pages.failure(context, 400, "not_fresh")
                                        : failedFuture(fault)));
    }
}
