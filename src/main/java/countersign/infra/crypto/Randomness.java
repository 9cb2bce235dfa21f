package countersign.infra.crypto;

import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.time.Instant;
import java.util.HexFormat;
import java.util.UUID;

/** Unguessable ids, salts and secrets. */
public final class Randomness {
    private static final SecureRandom RANDOM = new SecureRandom();

    private Randomness() {}

    public static byte[] bytes(int count) {
        byte[] bytes = new byte[count];
        RANDOM.nextBytes(bytes);
        return bytes;
    }

    public static String hex(int bytes) {
        return HexFormat.of().formatHex(bytes(bytes));
    }

    public static char oneOf(String alphabet) {
        return alphabet.charAt(RANDOM.nextInt(alphabet.length()));
    }

    /** A version 7 UUID. Its leading time keeps new rows together in an index. */
    public static UUID id(Instant now) {
        ByteBuffer random = ByteBuffer.wrap(bytes(10));
        return new UUID(
                (now.toEpochMilli() << 16) | 0x7000 | (random.getShort() & 0x0fff),
                (random.getLong() >>> 2) | Long.MIN_VALUE);
    }

    /** When an id from {@link #id} was made. */
    public static Instant timeOf(UUID id) {
        return Instant.ofEpochMilli(id.getMostSignificantBits() >>> 16);
    }
}
