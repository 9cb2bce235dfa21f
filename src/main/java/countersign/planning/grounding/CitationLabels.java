package countersign.planning.grounding;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.reply.Phrase;
import countersign.core.reply.Value;
import countersign.infra.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Writes a cited value with the label that says what it is, whatever the words around it claim. */
public final class CitationLabels {
    private static final List<String> DATES = List.of("at", "start");
    private static final Set<String> IDENTIFIERS = Set.of("id", "wallet", "counterparty");
    private static final Pattern IDENTIFIER =
            Pattern.compile("(?:[A-Za-z]{1,8}[-_])?[0-9][0-9a-fA-Fx-]{0,65}|[0-9a-f-]{32,36}");
    private static final int MAX_TEXT = 80;

    private final ProseRules rules;

    public CitationLabels(ProseRules rules) {

        this.rules = rules;
    }

    /** Whether the value may stand in prose. A memo must not say what the model may not. */
    public boolean citable(Citation cited) {
        return !cited.isFreeText()
                || cited.schema().has("enum")
                || safe(cited.field(), cited.value().asText());
    }

    /** Whether the value is an id or wallet number, which has digits but is no figure. */
    public static boolean isIdentifier(String field, String text) {
        return IDENTIFIERS.contains(field) && IDENTIFIER.matcher(text).matches();
    }

    private boolean safe(String field, String text) {
        return isIdentifier(field, text) || (text.length() <= MAX_TEXT && rules.harmless(text));
    }

    /** For prose. A calculated figure is labelled with its working. */
    public Phrase filled(Citation cited) {
        return filled(cited, cited.working() != null ? cited.working() : item(cited));
    }

    /** For a calculation's working, which would otherwise grow with each step. */
    Phrase operand(Citation cited) {
        return filled(cited, item(cited));
    }

    private Phrase filled(Citation cited, Value item) {
        Phrase filled = Phrase.of("citation.filled")
                .with("value", Value.Field.of(cited.schema(), cited.value(), cited.asset()))
                .with(
                        "quoted",
                        cited.isFreeText()
                                && !isIdentifier(cited.field(), cited.value().asText()));
        if (Citation.NAMES.contains(cited.field()) && !cited.field().equals("id")) {
            return filled;
        }
        Phrase label = Phrase.of("citation.label")
                .with("title", new Value.Verbatim(cited.schema().path("title").asText(cited.field())))
                .with("item", item);
        for (String end : List.of("from", "to")) {
            Optional<Value> date = date(cited.tool().resultSchema(), cited.result(), end, cited);
            label = date.isPresent() ? label.with(end, date.get()) : label;
        }
        return filled.with("label", label);
    }

    /** Which item of a list the value belongs to: its name and, if it has them, its kind, date and state. */
    private Value item(Citation cited) {
        JsonNode holder = cited.holder();
        List<Value> parts = new ArrayList<>();
        if (!holder.equals(cited.result())) {
            text(cited, "type").ifPresent(parts::add);
            Citation.NAMES.stream()
                    .flatMap(name -> text(cited, name).stream())
                    .findFirst()
                    .ifPresent(parts::add);
            DATES.forEach(
                    field -> date(cited.holderSchema(), holder, field, cited).ifPresent(parts::add));
            String status = holder.path("status").asText("completed");
            if (cited.holderSchema().at("/properties/status").has("enum")
                    && !cited.field().equals("status")
                    && !status.equals("completed")) {
                parts.add(new Value.Outside(status));
            }
        }
        return new Value.Joined(", ", parts);
    }

    private Optional<Value> text(Citation cited, String field) {
        return Optional.ofNullable(Json.text(cited.holder(), field))
                .filter(text -> !text.isEmpty() && !field.equals(cited.field()) && safe(field, text))
                .map(Value.Name::new);
    }

    private static Optional<Value> date(JsonNode schema, JsonNode object, String field, Citation cited) {
        JsonNode property = schema.path("properties").path(field);
        return object.has(field)
                        && !field.equals(cited.field())
                        && property.path("format").asText().startsWith("date")
                ? Optional.of(Value.Field.of(property, object.get(field), null))
                : Optional.empty();
    }
}
