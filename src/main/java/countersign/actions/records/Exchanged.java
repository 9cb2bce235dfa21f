package countersign.actions.records;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.tools.Worse;
import countersign.infra.json.Json;
import java.util.List;

/** A rate and what arrives at it. They are true only together, so a receipt never takes one of each from two sources. */
final class Exchanged {
    private static final List<String> FIELDS = List.of("rate", "receives");

    private Exchanged() {}

    static boolean isIn(JsonNode fields) {
        return FIELDS.stream().anyMatch(fields::has);
    }

    /** Puts a later report's figures in {@code known}. If it corrects one and leaves the other out, that one goes. */
    static ObjectNode update(ObjectNode known, JsonNode report) {
        if (FIELDS.stream()
                .anyMatch(field -> Worse.CHANGED.between(Json.text(known, field), Json.text(report, field)))) {
            known.remove(FIELDS);
        }
        return known.setAll(Json.copy(report).retain(FIELDS).removeNulls());
    }
}
