package countersign.identity;

import static java.nio.charset.StandardCharsets.UTF_8;

import countersign.config.Settings;
import java.util.HexFormat;

/** The gateway's one secret, from which a separate key is derived for each purpose. */
public final class Keys {
    private final byte[] secret;

    public Keys(String secret) {
        this.secret = secret.getBytes(UTF_8);
    }

    public static Keys read(Settings settings) {
        return new Keys(settings.secret("COUNTERSIGN_SECRET", 32));
    }

    public byte[] derive(String purpose) {
        return Digests.hmac(secret).doFinal(("countersign/" + purpose).getBytes(UTF_8));
    }

    /** Names the secret without revealing it, so that stored data can say which one it needs. */
    public String id() {
        return HexFormat.of().formatHex(derive("id"), 0, 4);
    }
}
