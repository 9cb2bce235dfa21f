package countersign.identity;

import static java.nio.charset.StandardCharsets.UTF_8;

import countersign.infra.crypto.Randomness;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** Encrypts customers' tokens for storage. A sealed token opens only for the owner that it was sealed for. Not thread-safe. */
public final class Vault {
    private static final int NONCE_BYTES = 12;

    /** The current key first. */
    private final List<SecretKeySpec> keys;

    private final Cipher cipher;

    public Vault(Keys keys) {
        this.keys = keys.withRetired().stream()
                .map(each -> new SecretKeySpec(each.derive("credentials"), "AES"))
                .toList();
        try {
            cipher = Cipher.getInstance("AES/GCM/NoPadding");
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    public byte[] seal(String owner, String token) {
        try {
            byte[] nonce = Randomness.bytes(NONCE_BYTES);
            byte[] sealed =
                    cipher(keys.get(0), Cipher.ENCRYPT_MODE, nonce, owner).doFinal(token.getBytes(UTF_8));
            return ByteBuffer.allocate(NONCE_BYTES + sealed.length)
                    .put(nonce)
                    .put(sealed)
                    .array();
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Empty if it was altered, or sealed for another owner or under a secret that we do not have. */
    public Optional<String> open(String owner, byte[] sealed) {
        return keys.stream().flatMap(key -> open(key, owner, sealed).stream()).findFirst();
    }

    private Optional<String> open(SecretKeySpec key, String owner, byte[] sealed) {
        try {
            return Optional.of(new String(
                    cipher(key, Cipher.DECRYPT_MODE, Arrays.copyOf(sealed, NONCE_BYTES), owner)
                            .doFinal(sealed, NONCE_BYTES, sealed.length - NONCE_BYTES),
                    UTF_8));
        } catch (GeneralSecurityException e) {
            return Optional.empty();
        }
    }

    private Cipher cipher(SecretKeySpec key, int mode, byte[] nonce, String owner) throws GeneralSecurityException {
        cipher.init(mode, key, new GCMParameterSpec(128, nonce));
        cipher.updateAAD(owner.getBytes(UTF_8));
        return cipher;
    }
}
