package countersign.infra.json;

import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;

/** Reads a UUID from outside. {@link UUID#fromString} alone would also take {@code 1-2-3-4-5}. */
public final class Uuids {
    public static final String FORM = "\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}";
    private static final Pattern PATTERN = Pattern.compile(FORM);

    private Uuids() {}

    public static Optional<UUID> parse(String text) {
        return PATTERN.matcher(text).matches() ? Optional.of(UUID.fromString(text)) : Optional.empty();
    }
}
