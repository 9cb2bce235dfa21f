package countersign.infra.crypto;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import java.security.MessageDigest;
import org.jspecify.annotations.Nullable;

/** Compares secrets in a time that does not tell how much of a guess was right. */
public final class Secrets {
    private Secrets() {}

    public static boolean same(String expected, @Nullable String given) {
        return given != null && MessageDigest.isEqual(expected.getBytes(UTF_8), given.getBytes(UTF_8));
    }

    public static boolean isBearer(String token, HttpServerRequest request) {
        return same("Bearer " + token, request.getHeader(HttpHeaders.AUTHORIZATION));
    }
}
