package countersign.platform;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.reply.Part;
import countersign.core.reply.Reason;
import countersign.core.tools.Projection;
import countersign.infra.json.Json;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A definite no. Only a code and a few figures are kept, so that the words the customer reads are always ours. */
public final class Refusal extends RuntimeException {

    /** The platform does not accept the customer's token. */
    public static final String SIGNED_OUT = Reason.Kind.SIGNED_OUT.wire();

    private static final Pattern CODE = Pattern.compile("[a-z][a-z0-9_]{0,39}");

    private final String code;
    private final transient JsonNode figures;
    private final transient Part.@Nullable Result choices;

    public Refusal(String code) {
        this(code, Json.EMPTY);
    }

    /** The code picks the template {@code refusals.<code>}, which may show the {@link Reason#FIGURES}. */
    public Refusal(String code, JsonNode figures) {
        this(code, figures, null);
    }

    /** {@code choices} is a list tool's result, cut down to the items that the customer may have meant. */
    public Refusal(String code, JsonNode figures, Part.@Nullable Result choices) {
        super(safeCode(code), null, false, false);
        this.code = safeCode(code);
        this.figures = Projection.onto(Reason.FIGURES, figures);
        this.choices = choices;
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

    public Part.@Nullable Result choices() {
        return choices;
    }

    public Reason reason() {
        return Reason.of(code, figures);
    }
}
