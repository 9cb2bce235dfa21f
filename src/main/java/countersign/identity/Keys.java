package countersign.identity;

import static java.nio.charset.StandardCharsets.UTF_8;

import countersign.infra.config.Settings;
import countersign.infra.crypto.Digests;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;

/** The gateway's one secret, from which a separate key is derived for each purpose. */
public final class Keys {
    private final byte[] secret;
    private final List<Keys> retired;

    public Keys(String secret, List<String> retired) {
        this.secret = secret.getBytes(UTF_8);
        this.retired = retired.stream().map(old -> new Keys(old, List.of())).toList();
    }

    public static Keys read(Settings settings) {
        return new Keys(
                settings.secret("COUNTERSIGN_SECRET", 32),
                settings.optionalSecret("COUNTERSIGN_OLD_SECRETS")
                        .map(list -> List.of(list.split("\\s*[,\\n]\\s*")))
                        .orElse(List.of()));
    }

    public byte[] derive(String purpose) {
        return Digests.hmac(secret).doFinal(("countersign/" + purpose).getBytes(UTF_8));
    }

    /** Names the secret without revealing it, so that stored data can say which one it needs. */
    public String id() {
        return HexFormat.of().formatHex(derive("id"), 0, 4);
    }

    /** This secret and the earlier ones, which still check and open what they made but make nothing new. */
    public List<Keys> withRetired() {
        return Stream.concat(Stream.of(this), retired.stream()).toList();
    }

    /** The bearer token for the operators' port. */
    public String adminToken() {
        return HexFormat.of().formatHex(derive("admin"));
    }
}
