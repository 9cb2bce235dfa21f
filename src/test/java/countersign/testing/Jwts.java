package countersign.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSObject;
import com.nimbusds.jose.Payload;
import com.nimbusds.jose.crypto.MACSigner;
import com.nimbusds.jose.crypto.MACVerifier;
import countersign.infra.json.Json;
import java.text.ParseException;
import java.util.Map;

/** HS256 tokens that hold exactly the claims given. */
public final class Jwts {
    private Jwts() {}

    public static String sign(String key, Map<String, ?> claims) {
        try {
            JWSObject token = new JWSObject(new JWSHeader(JWSAlgorithm.HS256), new Payload(Json.write(claims)));
            token.sign(new MACSigner(key.getBytes(UTF_8)));
            return token.serialize();
        } catch (JOSEException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Checks the signature alone, and no claim. */
    public static boolean isSignedWith(String key, String token) {
        try {
            return JWSObject.parse(token).verify(new MACVerifier(key.getBytes(UTF_8)));
        } catch (JOSEException | ParseException e) {
            return false;
        }
    }
}
