package countersign.edge.http;

import countersign.identity.Vault;
import countersign.infra.json.Json;
import java.time.Clock;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Values that a browser or a chat carries for us and can neither read nor change, so that no replica has to remember them. */
public record SealedTexts(Vault vault, Clock clock) {
    /** The digits of a nonce and a tag. */
    private static final int SHORTEST = 56;

    /** In hexadecimal, which no chat app takes for markup. */
    public String seal(String purpose, Object value, Duration life) {
        return HexFormat.of()
                .formatHex(vault.seal(purpose, clock.instant().plus(life).getEpochSecond() + " " + Json.write(value)));
    }

    /** Empty if it has expired, or is anything but what {@link #seal} gave for this purpose. */
    public <T> Optional<T> open(String purpose, @Nullable String sealed, Class<T> type) {
        return Optional.ofNullable(sealed)
                .filter(text -> text.length() >= SHORTEST
                        && text.length() % 2 == 0
                        && text.chars().allMatch(HexFormat::isHexDigit))
                .flatMap(text -> vault.open(purpose, HexFormat.of().parseHex(text)))
                .map(opened -> opened.split(" ", 2))
                .filter(parts -> clock.instant().getEpochSecond() < Long.parseLong(parts[0]))
                .map(parts -> Json.parse(parts[1], type));
    }
}
