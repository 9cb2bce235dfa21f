package countersign.platform;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.reply.Part;
import countersign.core.reply.Reason;
import countersign.core.tools.Projection;
import countersign.infra.json.Json;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A definite no. Only a code and a few figures are kept, so that the words the customer reads are always ours. */
public final class Refusal extends RuntimeException {

    /** The platform does not accept the customer's token. */
    public static final String SIGNED_OUT = Reason.Kind.SIGNED_OUT.wire();

    private static final Pattern CODE = Pattern.compile("[a-z][a-z0-9_]{0,39}");

    private static final int MAX_CANDIDATES = 10;

    private final String code;
    private final transient JsonNode figures;
    private final transient Part.@Nullable Result choices;
    private final transient List<Part.Option> candidates;
    private final @Nullable String argument;

    public Refusal(String code) {
        this(code, Json.EMPTY);
    }

    /** The code picks the template {@code refusals.<code>}, which may show the {@link Reason#FIGURES}. Beside them may
     * stand {@code candidates}, each with an {@code id}, a {@code name} and a {@code detail}, for the customer to choose from. */
    public Refusal(String code, JsonNode figures) {
        this(code, figures, null);
    }

    /** {@code choices} is a list tool's result, cut down to the items that the customer may have meant. */
    public Refusal(String code, JsonNode figures, Part.@Nullable Result choices) {
        this(code, figures, choices, null, candidates(figures));
    }

    private Refusal(
            String code,
            JsonNode figures,
            Part.@Nullable Result choices,
            @Nullable String argument,
            List<Part.Option> candidates) {
        super(safeCode(code), null, false, false);
        this.code = safeCode(code);
        this.figures = Projection.onto(Reason.FIGURES, figures);
        this.choices = choices;
        this.argument = argument;
        this.candidates = candidates.stream().limit(MAX_CANDIDATES).toList();
    }

    private static List<Part.Option> candidates(JsonNode figures) {
        return figures.path("candidates")
                .valueStream()
                .filter(each -> !each.path("id").asText("").isBlank())
                .map(each -> new Part.Option(
                        each.get("id").asText(),
                        each.path("name").asText(each.get("id").asText()),
                        each.path("detail").asText("")))
                .toList();
    }

    /** The same refusal as a question about the argument {@code asked}, with the options for it if there are any. */
    public Refusal among(String asked, List<Part.Option> options) {
        return new Refusal(code, figures, choices, asked, options);
    }

    public List<Part.Option> candidates() {
        return candidates;
    }

    /** The argument that the candidates are for, unless that is the recipient. */
    public @Nullable String argument() {
        return argument;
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
