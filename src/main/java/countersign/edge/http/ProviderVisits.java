package countersign.edge.http;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import countersign.identity.OidcSignIn;
import countersign.identity.ProviderDown;
import countersign.identity.SignedIn;
import countersign.identity.StaleLogin;
import countersign.identity.Tokens;
import countersign.infra.crypto.Secrets;
import io.vertx.core.Future;
import io.vertx.core.http.Cookie;
import io.vertx.core.http.CookieSameSite;
import io.vertx.core.http.HttpHeaders;
import io.vertx.ext.web.RoutingContext;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sends a browser to the OpenID Connect provider and takes it back. A cookie ties the two ends to one browser. */
public final class ProviderVisits {
    public static final String SIGN_IN = "/auth/sign-in";
    public static final String CALLBACK = "/auth/callback";

    private static final Logger LOG = LoggerFactory.getLogger(ProviderVisits.class);
    private static final Duration TIME_TO_SIGN_IN = Duration.ofMinutes(15);
    private static final String COOKIE = "countersign-visit";

    /** A browser that is back, signed in. {@code ticket} is what {@link #begin} was given. */
    public record Return(SignedIn login, @Nullable String ticket) {}

    private final SignInConfig config;
    private final OidcSignIn provider;
    private final SealedTexts texts;

    public ProviderVisits(SignInConfig config, Tokens tokens, SealedTexts texts, Clock clock) {
        this.config = config;
        this.texts = texts;
        provider = new OidcSignIn(tokens, config.at(CALLBACK), clock);
    }

    public Future<Void> begin(RoutingContext context, @Nullable String ticket, boolean fresh) {
        OidcSignIn.Attempt attempt = provider.begin(ticket, fresh);
        return provider.address(attempt).compose(address -> {
            remember(context, COOKIE, attempt, TIME_TO_SIGN_IN);
            return redirect(context, address);
        });
    }

    /** Empty if this browser began no such visit, or did not sign in. */
    public Future<Optional<Return>> finish(RoutingContext context) {
        String code = context.request().getParam("code", "");
        return take(context, COOKIE, OidcSignIn.Attempt.class)
                .filter(attempt -> !code.isBlank()
                        && Secrets.same(attempt.state(), context.request().getParam("state")))
                .map(attempt -> provider.finish(attempt, code)
                        .map(login -> Optional.of(new Return(login, attempt.ticket())))
                        .recover(fault -> {
                            LOG.warn("A sign-in failed: {}", fault.getMessage());
                            return fault instanceof ProviderDown || fault instanceof StaleLogin
                                    ? failedFuture(fault)
                                    : succeededFuture(Optional.empty());
                        }))
                .orElse(succeededFuture(Optional.empty()));
    }

    void remember(RoutingContext context, String name, Object value, Duration life) {
        context.response().addCookie(cookie(name, texts.seal(name, value, life), life));
    }

    /** Reads what {@link #remember} set, and has the browser forget it. */
    <T> Optional<T> take(RoutingContext context, String name, Class<T> type) {
        Cookie blank = cookie(name, "", Duration.ZERO);
        Cookie sent = context.request().getCookie(blank.getName());
        Optional<T> value = texts.open(name, sent == null ? null : sent.getValue(), type);
        context.response().addCookie(blank);
        return value;
    }

    /** The prefix keeps a neighbouring subdomain from planting one. */
    private Cookie cookie(String name, String value, Duration life) {
        boolean secure = config.publicUrl().getScheme().equals("https");
        return Cookie.cookie(secure ? "__Host-" + name : name, value)
                .setPath("/")
                .setMaxAge(life.toSeconds())
                .setHttpOnly(true)
                .setSecure(secure)
                .setSameSite(CookieSameSite.LAX);
    }

    static Future<Void> redirect(RoutingContext context, URI address) {
        return context.response()
                .setStatusCode(302)
                .putHeader(HttpHeaders.LOCATION, address.toString())
                .putHeader(HttpHeaders.CACHE_CONTROL, "no-store")
                .putHeader("referrer-policy", "no-referrer")
                .end();
    }
}
