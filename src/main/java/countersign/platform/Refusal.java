package countersign.platform;

import countersign.infra.json.Json;
import countersign.core.tools.Projection;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.regex.Pattern;

/** A definite no. Only a code and a few figures are kept, so that the words the customer reads are always ours. */
public final class Refusal extends RuntimeException {
    public static final JsonNode FIGURES = Json.parse("""
            {"properties": {
              "available": {"type": "string", "x-unit": "money"},
              "maxAmount": {"type": "string", "x-unit": "money"},
              "fee": {"type": "string", "x-unit": "money"},
              "decimals": {"type": "string", "x-unit": "number"},
              "asset": {"type": "string"}}}
            """);
    private static final Pattern CODE = Pattern.compile("[a-z][a-z0-9_]{0,39}");

    private final String code;
    private final transient JsonNode figures;

    public Refusal(String code) {
        this(code, Json.EMPTY);
    }

    /** The code picks the template {@code refusals.<code>}, which may show the {@link #FIGURES}. */
    public Refusal(String code, JsonNode figures) {
        super(safeCode(code), null, false, false);
        this.code = safeCode(code);
        this.figures = Projection.onto(FIGURES, figures);
    }

    /** A platform's code, if it is one and not free text. */
    public static String safeCode(String code) {
        return CODE.matcher(code).matches() ? code : "unspecified";
    }

    public String code() {
        return code;
    }

    public JsonNode figures() {
        return figures;
    }
}
