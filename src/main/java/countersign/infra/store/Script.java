package countersign.infra.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import countersign.infra.config.ConfFiles;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.HexFormat;

/** A Lua script from {@code lua/} on the class path. */
public record Script(String source, String sha) {
    public static Script load(String name) {
        String source = ConfFiles.resource("lua/" + name + ".lua");
        try {
            return new Script(
                    source,
                    HexFormat.of().formatHex(MessageDigest.getInstance("SHA-1").digest(source.getBytes(UTF_8))));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }
}
