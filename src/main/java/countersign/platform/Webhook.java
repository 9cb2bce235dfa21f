package countersign.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import countersign.infra.crypto.Digests;
import countersign.infra.crypto.Secrets;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A request to the gateway's webhook, which anyone may have sent, and what is needed to check it.
 *
 * @param headers by their names in lower case
 * @param secret {@code COUNTERSIGN_PLATFORM_WEBHOOK_SECRET}
 */
public record Webhook(Map<String, String> headers, String body, String secret, Instant now) {
    private static final Duration TOLERANCE = Duration.ofMinutes(5);

    /** The request does not prove that the platform sent it just now. */
    public static final class BadSignature extends RuntimeException {
        public BadSignature() {
            super("bad signature", null, false, false);
        }
    }

    /** The header's value, or nothing at all. */
    public String header(String name) {
        return headers.getOrDefault(name, "");
    }

    /** The HMAC-SHA256 of a text, whose key is the secret as it is written. */
    public byte[] hmac(String signed) {
        return Digests.hmac(secret.getBytes(UTF_8)).doFinal(signed.getBytes(UTF_8));
    }

    /** Refuses a signed time, in seconds since 1970, that is more than five minutes from now. */
    public void requireRecent(String seconds) {
        if (!seconds.matches("[0-9]{1,12}")
                || Math.abs(now.getEpochSecond() - Long.parseLong(seconds)) > TOLERANCE.toSeconds()) {
            throw new BadSignature();
        }
    }

    /** The scheme of Standard Webhooks. Several signatures may be given, so that the secret can be changed. */
    public void requireStandardSignature() {
        String time = header("webhook-timestamp");
        requireRecent(time);
        String expected =
                "v1," + Base64.getEncoder().encodeToString(hmac(header("webhook-id") + "." + time + "." + body));
        if (Stream.of(header("webhook-signature").split(" ")).noneMatch(given -> Secrets.same(expected, given))) {
            throw new BadSignature();
        }
    }

    @Override
    public String toString() {
        return "Webhook";
    }
}
