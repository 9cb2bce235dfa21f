package countersign.platform.bindings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.platform.Webhook;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.MessageDigest;
import java.security.Signature;
import java.security.SignatureException;
import java.security.spec.X509EncodedKeySpec;
import java.util.Base64;
import java.util.HexFormat;
import java.util.stream.Stream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * How a platform signs its webhook requests.
 *
 * @param given gives the request's signature, or a list of which one must be right
 * @param signed gives the text that was signed
 * @param time gives when it was signed, in seconds since 1970
 */
record EventSignature(
        String algorithm,
        boolean hex,
        Jq given,
        Jq signed,
        @Nullable Jq time) {
    private static final Logger LOG = LoggerFactory.getLogger(EventSignature.class);
    /** Enough for a change of secret. Each one costs a check, and anyone may send them. */
    private static final int MAX_SIGNATURES = 5;

    static EventSignature read(String where, JsonNode json, Shared shared) {
        Jq signed = requireNonNull(shared.expression(where, json, "signed"));
        BindingRules.demand(
                signed.reads(".text"), where + "signed must hold .text, or the body could be changed on its way");
        return new EventSignature(
                json.path("algorithm").asText(),
                json.path("encoding").asText().equals("hex"),
                requireNonNull(shared.expression(where, json, "given")),
                signed,
                shared.expression(where, json, "time"));
    }

    void require(Webhook webhook, JsonNode input) {
        if (time != null) {
            webhook.requireRecent(value(time, input).asText());
        }
        String text = value(signed, input).asText();
        JsonNode signatures = value(given, input);
        // An expression that lacks a header may give a text without the body.
        if (!text.contains(webhook.body())
                || (signatures.isArray() ? signatures.valueStream() : Stream.of(signatures))
                        .limit(MAX_SIGNATURES)
                        .noneMatch(each -> holds(each.asText(), text.getBytes(UTF_8), webhook.secret()))) {
            throw new Webhook.BadSignature();
        }
    }

    private static JsonNode value(Jq expression, JsonNode input) {
        try {
            return expression.run(input);
        } catch (IllegalStateException e) {
            throw new Webhook.BadSignature();
        }
    }

    private boolean holds(String written, byte[] text, String secret) {
        try {
            byte[] signature =
                    hex ? HexFormat.of().parseHex(written) : Base64.getDecoder().decode(written);
            return switch (algorithm) {
                case "hmac-sha256" -> MessageDigest.isEqual(hmac("HmacSHA256", secret, text), signature);
                case "hmac-sha512" -> MessageDigest.isEqual(hmac("HmacSHA512", secret, text), signature);
                default -> verifiedByRsa(secret, text, signature);
            };
        } catch (IllegalArgumentException | SignatureException e) {
            return false;
        } catch (GeneralSecurityException e) {
            LOG.warn("COUNTERSIGN_PLATFORM_WEBHOOK_SECRET is not a key for {}", algorithm);
            return false;
        }
    }

    private static byte[] hmac(String name, String secret, byte[] text) throws GeneralSecurityException {
        Mac mac = Mac.getInstance(name);
        mac.init(new SecretKeySpec(secret.getBytes(UTF_8), name));
        return mac.doFinal(text);
    }

    private static boolean verifiedByRsa(String pem, byte[] text, byte[] signature) throws GeneralSecurityException {
        byte[] key = Base64.getMimeDecoder().decode(pem.replaceAll("-----[A-Z ]+-----", ""));
        Signature verifier = Signature.getInstance("SHA256withRSA");
        verifier.initVerify(KeyFactory.getInstance("RSA").generatePublic(new X509EncodedKeySpec(key)));
        verifier.update(text);
        return verifier.verify(signature);
    }
}
