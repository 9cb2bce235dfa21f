package countersign.edge.channels.link;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import countersign.core.Audience;
import countersign.core.Caller;
import countersign.core.Channel;
import countersign.edge.http.Problem;
import countersign.edge.http.PublicApi;
import countersign.edge.http.RequestBody;
import countersign.identity.Grant;
import countersign.infra.bus.Endpoint;
import countersign.infra.limits.LocalLimiter;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.RoutingContext;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A customer's link codes and links. They answer even when no channel is configured. */
public final class LinkRoutes implements PublicApi.Routes {
    private static final Duration TIMEOUT = Duration.ofSeconds(30);

    /** Each code may take a grant from the provider. */
    private static final int CODES_PER_MINUTE = 30;

    public static final Endpoint<Wanted, Issued> ISSUE = new Endpoint<>("links.issue", TIMEOUT);
    public static final Endpoint<Caller, Listing> LIST = new Endpoint<>("links.list", TIMEOUT);
    public static final Endpoint<Revocation, Boolean> REVOKE = new Endpoint<>("links.revoke", TIMEOUT);

    /**
     * A request for a code, with the locale and time zone that the link is to keep, if any.
     *
     * @param replaces an earlier code that is to stop working
     * @param grant of a login that was made for this link alone
     * @param chatId the only chat that may use the code
     */
    public record Wanted(
            Caller caller,
            @Nullable String locale,
            @Nullable String timeZone,
            @Nullable String replaces,
            @Nullable Grant grant,
            @Nullable Long chatId) {}

    /** {@code deepLinks} is by channel. */
    public record Issued(String code, Instant expiresAt, Map<String, String> deepLinks) {}

    /** {@code channels} are those that are configured. */
    public record Listing(List<Channel> channels, List<LinkStore.Summary> links) {}

    public record Revocation(String userId, String id) {}

    private final LocalLimiter codes;

    public LinkRoutes(Clock clock) {
        codes = new LocalLimiter(Duration.ofMinutes(1), clock);
    }

    @Override
    public void mount(PublicApi api) {
        Vertx vertx = api.vertx();
        api.customer(HttpMethod.POST, "/links", (context, caller) -> {
            long wait = codes.take(caller.userId(), CODES_PER_MINUTE);
            return wait > 0
                    ? failedFuture(new Problem(429, "Too many codes. Try again shortly.", LocalLimiter.seconds(wait)))
                    : ISSUE.ask(vertx, wanted(context, caller));
        });
        api.reader(HttpMethod.GET, "/links", (context, caller) -> LIST.ask(vertx, caller));
        api.reader(
                HttpMethod.DELETE,
                "/links/:id",
                (context, caller) -> REVOKE.ask(vertx, new Revocation(caller.userId(), context.pathParam("id")))
                        .compose(revoked -> revoked
                                ? succeededFuture()
                                : failedFuture(new Problem(404, "You have no link with this id."))));
    }

    private static Wanted wanted(RoutingContext context, Caller caller) {
        if (context.body().isEmpty()) {
            return new Wanted(caller, null, null, null, null, null);
        }
        RequestBody body = RequestBody.of(context);
        Audience audience = body.audience(ZoneOffset.UTC);
        return new Wanted(
                caller,
                audience.locale() == null ? null : audience.locale().toLanguageTag(),
                body.json().hasNonNull("timeZone") ? audience.zone().getId() : null,
                body.optionalId("replaces"),
                null,
                null);
    }
}
