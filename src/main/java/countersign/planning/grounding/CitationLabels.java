package countersign.planning.grounding;

import countersign.infra.json.Json;
import countersign.core.Audience;
import countersign.edge.rendering.Formats;
import countersign.edge.rendering.Wording;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Writes a cited value with the label that says what it is, whatever the words around it claim. */
final class CitationLabels {
    private static final List<String> DATES = List.of("at", "start");
    private static final Set<String> IDENTIFIERS = Set.of("id", "wallet", "counterparty");
    private static final Pattern IDENTIFIER =
            Pattern.compile("(?:[A-Za-z]{1,8}[-_])?[0-9][0-9a-fA-Fx-]{0,65}|[0-9a-f-]{32,36}");
    private static final int MAX_TEXT = 80;

    private final Wording wording;
    private final ProseRules rules;

    CitationLabels(Wording wording, ProseRules rules) {
        this.wording = wording;
        this.rules = rules;
    }

    /** Whether the value may stand in prose. A memo must not say what the model may not. */
    boolean citable(Citation cited) {
        return !cited.isFreeText()
                || cited.schema().has("enum")
                || safe(cited.field(), cited.value().asText());
    }

    /** Whether the value is an id or wallet number, which has digits but is no figure. */
    static boolean isIdentifier(String field, String text) {
        return IDENTIFIERS.contains(field) && IDENTIFIER.matcher(text).matches();
    }

    private boolean safe(String field, String text) {
        return isIdentifier(field, text) || (text.length() <= MAX_TEXT && rules.harmless(text));
    }

    /** For prose. A calculated figure is labelled with its working. */
    String filled(Citation cited, Audience audience) {
        return filled(
                cited,
                cited.tool().runsInGateway() ? cited.result().path("working").asText() : item(cited, audience),
                audience);
    }

    /** For a calculation's working, which would otherwise grow with each step. */
    String operand(Citation cited, Audience audience) {
        return filled(cited, item(cited, audience), audience);
    }

    private String filled(Citation cited, String item, Audience audience) {
        boolean ownName =
                Citation.NAMES.contains(cited.field()) && !cited.field().equals("id");
        String label = ownName
                ? ""
                : wording.say(
                        "citation.label",
                        Map.of(
                                "title", cited.schema().path("title").asText(cited.field()),
                                "item", item,
                                "from", date(cited.tool().resultSchema(), cited.result(), "from", cited, audience),
                                "to", date(cited.tool().resultSchema(), cited.result(), "to", cited, audience)));
        return wording.say(
                "citation.filled",
                Map.of(
                        "value",
                        Formats.of(audience).field(cited.schema(), cited.value(), cited.asset(), audience.zone()),
                        "quoted",
                        cited.isFreeText()
                                && !isIdentifier(cited.field(), cited.value().asText()),
                        "label",
                        label));
    }

    /** Which item of a list the value belongs to: its name and, if it has them, its kind, date and state. */
    private String item(Citation cited, Audience audience) {
        JsonNode holder = cited.holder();
        if (holder.equals(cited.result())) {
            return "";
        }
        List<String> parts = new ArrayList<>();
        text(cited, "type").ifPresent(parts::add);
        Citation.NAMES.stream()
                .flatMap(name -> text(cited, name).stream())
                .findFirst()
                .ifPresent(parts::add);
        DATES.forEach(field -> parts.add(date(cited.holderSchema(), holder, field, cited, audience)));
        if (cited.holderSchema().at("/properties/status").has("enum")
                && !cited.field().equals("status")) {
            parts.add(holder.path("status").asText().replace("completed", ""));
        }
        parts.removeIf(String::isEmpty);
        return String.join(", ", parts);
    }

    private Optional<String> text(Citation cited, String field) {
        return Optional.ofNullable(Json.text(cited.holder(), field))
                .filter(text -> !field.equals(cited.field()) && safe(field, text))
                .map(Formats::name);
    }

    private static String date(JsonNode schema, JsonNode object, String field, Citation cited, Audience audience) {
        JsonNode property = schema.path("properties").path(field);
        return object.has(field)
                        && !field.equals(cited.field())
                        && property.path("format").asText().startsWith("date")
                ? Formats.of(audience).field(property, object.get(field), null, audience.zone())
                : "";
    }
}
