package countersign.edge.channels.whatsapp;

import static java.nio.charset.StandardCharsets.UTF_8;

import countersign.infra.crypto.Secrets;
import countersign.infra.http.Upstream;
import java.net.URI;
import java.security.GeneralSecurityException;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/** The providers' webhook signatures. Every comparison takes constant time. */
final class WebhookSignatures {
    private WebhookSignatures() {}

    static boolean fromMeta(String appSecret, byte[] body, @Nullable String signature) {
        return Secrets.same("sha256=" + HexFormat.of().formatHex(hmac("HmacSHA256", appSecret, body)), signature);
    }

    /** {@code url} is the configured public one, never one rebuilt from a request that has passed a proxy. */
    static boolean fromTwilio(
            String algorithm,
            String key,
            URI url,
            @Nullable String query,
            Map<String, List<String>> form,
            @Nullable String signature) {
        StringBuilder fields = new StringBuilder(query == null ? "" : "?" + query);
        new TreeMap<>(form)
                .forEach((name, values) -> new TreeSet<>(values)
                        .forEach(value -> fields.append(name).append(value)));
        // Twilio signs the URL sometimes with its port and sometimes without.
        return Stream.of("", ":" + Upstream.port(url))
                .map(suffix -> url.getScheme() + "://" + url.getHost() + suffix + url.getRawPath() + fields)
                .map(signed -> Base64.getEncoder().encodeToString(hmac(algorithm, key, signed.getBytes(UTF_8))))
                .anyMatch(expected -> Secrets.same(expected, signature));
    }

    private static byte[] hmac(String algorithm, String key, byte[] signed) {
        try {
            Mac mac = Mac.getInstance(algorithm);
            mac.init(new SecretKeySpec(key.getBytes(UTF_8), algorithm));
            return mac.doFinal(signed);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }
}
