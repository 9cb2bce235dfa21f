package countersign.infra.json;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** An enum that appears in lower case in JSON, SQL and metric labels. */
public interface WireName {
    String name();

    @JsonValue
    default String wire() {
        return name().toLowerCase(Locale.ROOT);
    }

    static <E extends Enum<E>> E parse(Class<E> type, String wire) {
        return Enum.valueOf(type, wire.toUpperCase(Locale.ROOT));
    }
}
