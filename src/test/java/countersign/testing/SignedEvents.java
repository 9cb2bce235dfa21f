package countersign.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import countersign.infra.crypto.Digests;
import java.time.Instant;
import java.util.Base64;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;

/** Signs events as a platform on the native contract does. */
public final class SignedEvents {
    public static final String PATH = "/hooks/platform";
    public static final String VARIABLE = "COUNTERSIGN_PLATFORM_WEBHOOK_SECRET";
    public static final String SECRET = "made-up-webhook-secret-0123456789";

    private SignedEvents() {}

    public static Map<String, String> headers(String secret, Instant at, String body) {
        String id = UUID.randomUUID().toString();
        byte[] mac = Digests.hmac(secret.getBytes(UTF_8))
                .doFinal((id + "." + at.getEpochSecond() + "." + body).getBytes(UTF_8));
        return Map.of(
                "webhook-id",
                id,
                "webhook-timestamp",
                Long.toString(at.getEpochSecond()),
                "webhook-signature",
                "v1," + Base64.getEncoder().encodeToString(mac));
    }

    public static Http.Response post(int port, String body, Map<String, String> headers) {
        return Http.send(
                "POST",
                port,
                PATH,
                body,
                headers.entrySet().stream()
                        .flatMap(header -> Stream.of(header.getKey(), header.getValue()))
                        .toArray(String[]::new));
    }
}
