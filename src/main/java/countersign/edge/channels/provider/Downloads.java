package countersign.edge.channels.provider;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;
import static java.util.Objects.requireNonNullElse;

import countersign.infra.http.Upstream;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.client.HttpRequest;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Fetches media under a size cap, from a provider's API or from wherever that API says it is. */
public final class Downloads {
    private static final Duration TIMEOUT = Duration.ofSeconds(20);
    // Fresh media can be missing for a moment.
    private static final List<Duration> PAUSES = List.of(Duration.ofSeconds(1), Duration.ofSeconds(3));

    private final Vertx vertx;
    private final URI api;
    private final Upstream client;

    public Downloads(Vertx vertx, URI api, int maxBytes) {
        this.vertx = vertx;
        this.api = api;
        client = new Upstream(vertx, URI.create(api.getScheme() + "://" + api.getRawAuthority()), TIMEOUT, maxBytes);
    }

    public boolean onApiOrigin(URI url) {
        return api.getScheme().equals(url.getScheme())
                && api.getHost().equalsIgnoreCase(url.getHost())
                && Upstream.port(api) == Upstream.port(url);
    }

    /** Follows no redirect, so the {@code authorization} goes to this URL alone. */
    public Future<Upstream.Response> get(URI url, @Nullable String authorization) {
        if (url.getHost() == null
                || !("https".equals(url.getScheme()) || api.getScheme().equals(url.getScheme()))) {
            return failedFuture("the media URL is not https");
        }
        return get(url, authorization, 0);
    }

    private Future<Upstream.Response> get(URI url, @Nullable String authorization, int tries) {
        HttpRequest<Buffer> request = client.request(
                        HttpMethod.GET, url.getRawPath() + (url.getRawQuery() == null ? "" : "?" + url.getRawQuery()))
                .host(url.getHost())
                .port(Upstream.port(url))
                .ssl(url.getScheme().equals("https"));
        if (authorization != null) {
            request.putHeader("authorization", authorization);
        }
        return client.send(request)
                .compose(response -> response.status() == 404 && tries < PAUSES.size()
                        ? vertx.timer(PAUSES.get(tries).toMillis())
                                .compose(paused -> get(url, authorization, tries + 1))
                        : succeededFuture(response));
    }

    /** The body of a successful download. */
    public static Provider.Audio audio(Upstream.Response response, @Nullable String mediaType) {
        if (!response.ok()) {
            throw new IllegalStateException("the download gave HTTP " + response.status());
        }
        return new Provider.Audio(response.body(), requireNonNullElse(mediaType, "audio/ogg"));
    }

    /** The exception of {@link URI#create} would quote the URL, which may be signed. */
    public static URI parse(String url) {
        try {
            return new URI(url);
        } catch (URISyntaxException e) {
            throw new IllegalArgumentException("the media URL is malformed: " + e.getReason());
        }
    }
}
