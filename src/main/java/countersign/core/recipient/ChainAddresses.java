package countersign.core.recipient;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.bouncycastle.crypto.Digest;
import org.bouncycastle.crypto.digests.KeccakDigest;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.util.BigIntegers;

/** Blockchain addresses that carry a checksum. Any other is left to the platform, as it was typed. */
final class ChainAddresses {
    /** A few characters too many or too few are a slip. The 64 digits of some other chains are not. */
    private static final Pattern EVM = Pattern.compile("0[xX][0-9a-zA-Z]{36,44}");

    private static final Pattern BECH32 = Pattern.compile("(?i)(bc|tb|bcrt|ltc|tltc|cosmos)1[0-9a-z]{30,80}");

    /** Bitcoin, Litecoin, Dogecoin and Tron. */
    private static final Pattern BASE58 = Pattern.compile("[13LMDT][0-9a-zA-Z]{25,34}");

    private static final String BECH32_DIGITS = "qpzry9x8gf2tvdw0s3jn54khce6mua7l";
    private static final int[] BECH32_GENERATOR = {0x3b6a57b2, 0x26508e6d, 0x1ea119fa, 0x3d4233dd, 0x2a1462b3};
    private static final int BECH32M = 0x2bc830a3;
    private static final String BASE58_DIGITS = "123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz";
    private static final int BASE58_BYTES = 25;
    private static final int BASE58_USUAL_LENGTH = 33;

    private ChainAddresses() {}

    static Optional<Identifier> read(String text) {
        if (EVM.matcher(text).matches()) {
            return Optional.of(evm(text.substring(2)));
        }
        if (BECH32.matcher(text).matches()) {
            String lower = text.toLowerCase(Locale.ROOT);
            return Optional.of(address(lower, isBech32(lower)));
        }
        if (!BASE58.matcher(text).matches()) {
            return Optional.empty();
        }
        // It has no prefix to go by, so only what looks just like one is called a mistyped address.
        boolean valid = isBase58Check(text);
        return valid || (text.length() >= BASE58_USUAL_LENGTH && mixesCase(text.substring(1)))
                ? Optional.of(address(text, valid))
                : Optional.empty();
    }

    /** EIP-55: the case of the letters is the checksum. An address in one case has none. */
    private static Identifier evm(String digits) {
        String lower = digits.toLowerCase(Locale.ROOT);
        if (!lower.matches("[0-9a-f]{40}")) {
            return address("0x" + digits, false);
        }
        String hash = HexFormat.of().formatHex(hash(new KeccakDigest(256), lower.getBytes(US_ASCII)));
        StringBuilder cased = new StringBuilder();
        for (int at = 0; at < lower.length(); at++) {
            cased.append(hash.charAt(at) >= '8' ? Character.toUpperCase(lower.charAt(at)) : lower.charAt(at));
        }
        boolean valid = !mixesCase(digits) || digits.contentEquals(cased);
        return address("0x" + (valid ? cased : digits), valid);
    }

    /** BIP 173, and BIP 350 for the later versions of an address. */
    private static boolean isBech32(String address) {
        int split = address.indexOf('1');
        String prefix = address.substring(0, split);
        int sum = 1;
        for (int at = 0; at < split; at++) {
            sum = step(sum, prefix.charAt(at) >> 5);
        }
        sum = step(sum, 0);
        for (int at = 0; at < split; at++) {
            sum = step(sum, prefix.charAt(at) & 31);
        }
        for (int at = split + 1; at < address.length(); at++) {
            int digit = BECH32_DIGITS.indexOf(address.charAt(at));
            if (digit < 0) {
                return false;
            }
            sum = step(sum, digit);
        }
        return sum == (prefix.equals("cosmos") || address.charAt(split + 1) == 'q' ? 1 : BECH32M);
    }

    private static int step(int sum, int digit) {
        int next = ((sum & 0x1ffffff) << 5) ^ digit;
        for (int bit = 0; bit < BECH32_GENERATOR.length; bit++) {
            next ^= ((sum >> (25 + bit)) & 1) == 0 ? 0 : BECH32_GENERATOR[bit];
        }
        return next;
    }

    private static boolean isBase58Check(String address) {
        BigInteger number = BigInteger.ZERO;
        for (int at = 0; at < address.length(); at++) {
            int digit = BASE58_DIGITS.indexOf(address.charAt(at));
            if (digit < 0) {
                return false;
            }
            number = number.multiply(BigInteger.valueOf(58)).add(BigInteger.valueOf(digit));
        }
        int zeroBytes = (int) address.chars().takeWhile(sign -> sign == '1').count();
        if (zeroBytes + BigIntegers.getUnsignedByteLength(number) != BASE58_BYTES) {
            return false;
        }
        byte[] bytes = BigIntegers.asUnsignedByteArray(BASE58_BYTES, number);
        byte[] sum = hash(new SHA256Digest(), hash(new SHA256Digest(), Arrays.copyOf(bytes, BASE58_BYTES - 4)));
        return Arrays.equals(sum, 0, 4, bytes, BASE58_BYTES - 4, BASE58_BYTES);
    }

    private static byte[] hash(Digest digest, byte[] bytes) {
        byte[] hash = new byte[digest.getDigestSize()];
        digest.update(bytes, 0, bytes.length);
        digest.doFinal(hash, 0);
        return hash;
    }

    private static boolean mixesCase(String text) {
        return text.chars().anyMatch(Character::isLowerCase) && text.chars().anyMatch(Character::isUpperCase);
    }

    private static Identifier address(String value, boolean valid) {
        return new Identifier(Identifier.Kind.CHAIN_ADDRESS, value, valid);
    }
}
