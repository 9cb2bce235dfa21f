package countersign.planning.grounding;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.reply.Phrase;
import countersign.core.reply.Value;
import countersign.infra.json.Json;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Says what a cited value is, whatever the words around it claim. */
public record CitationLabels(ProseRules rules) {
    private static final Set<String> IDENTIFIERS =
            Set.of("id", "wallet", "counterparty", "recipient", "reference", "last4");
    private static final Pattern IDENTIFIER =
            Pattern.compile("(?:[A-Za-z]{1,8}[-_])?[0-9][0-9a-fA-Fx-]{0,65}|[0-9a-f-]{32,36}|" + ProseForms.BANK_ID);
    private static final Set<String> PERIOD_ARGUMENTS =
            Set.of("from", "to", "days", "period", "page", "limit", "groupBy", "account");
    private static final int MAX_TEXT = 80;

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

    /** Whether a customer's words name the value's item and its field, whatever else they name. */
    public boolean isPointedAt(Citation cited, List<String> words) {
        return new RecordNaming(rules.cues()).isAmong(cited, words);
    }

    /** The value as it stands in prose. A memo has quotes around it. */
    Phrase bare(Citation cited) {
        return Phrase.of("citation.filled")
                .with("value", cited.shown())
                .with("quoted", cited.field().equals("memo"));
    }

    /** The value with a short label, for a calculation's working. */
    Phrase operand(Citation cited) {
        // Whether a step's answer is money or months is known only once a sentence says so.
        if (cited.source().working() != null) {
            return bare(cited)
                    .with("value", new Value.Field(cited.unit(), cited.value().asText(), null));
        }
        if (cited.isOfRow() && cited.field().equals("amount")) {
            return bare(cited)
                    .with(
                            "label",
                            Phrase.of("citation.row")
                                    .with(
                                            "item",
                                            new Value.Joined(
                                                    ", ",
                                                    Stream.of("counterpartyName", "memo", "type")
                                                            .flatMap(name -> text(cited.holder(), name).stream())
                                                            .limit(1)
                                                            .toList()))
                                    .with(
                                            "date",
                                            new Value.Field(
                                                    "date-time",
                                                    cited.holder().path("at").asText(),
                                                    null)));
        }
        Phrase label = inAccount(cited, Phrase.of("citation.label"))
                .with("title", title(cited))
                .with("item", new Value.Joined("", item(cited).stream().toList()));
        return bare(cited)
                .with("label", cited.isOfHistory() && !cited.isOfRow() ? label.with("scope", scope(cited)) : label);
    }

    /** One line that says what the value is: its transaction, its working, or its field. */
    public Phrase source(Citation cited) {
        Phrase working = cited.source().working();
        if (working != null) {
            return Phrase.of("sources.calculation")
                    .with("working", working)
                    .with("rounded", cited.holder().path("rounded").asBoolean())
                    .with("years", cited.field().equals("years"))
                    .with("value", cited.shown());
        }
        Phrase field = Phrase.of("sources.field")
                .with("item", new Value.Joined("", item(cited).stream().toList()))
                .with("title", title(cited))
                .with("value", cited.shown());
        if (text(cited.holder(), "last4").isPresent()) {
            field = field.with(
                    "last4", new Value.Name(cited.holder().get("last4").asText()));
        }
        return inAccount(
                cited, cited.isOfRow() ? row(cited) : cited.isOfHistory() ? field.with("scope", scope(cited)) : field);
    }

    /** For a total under another of the same result, whose line has their period and filters. */
    Phrase sourceWithinScope(Citation cited) {
        return month(cited).isPresent() ? source(cited) : source(cited).with("scope", false);
    }

    private static Phrase inAccount(Citation cited, Phrase line) {
        return cited.account()
                .map(name -> line.with("account", new Value.Name(name)))
                .orElse(line);
    }

    private Phrase row(Citation cited) {
        JsonNode row = cited.holder();
        Phrase line = Phrase.of("sources.row")
                .with("date", new Value.Field("date-time", row.path("at").asText(), null))
                .with("amount", new Value.Field("money", row.path("amount").asText(), cited.asset()))
                .with("in", row.path("direction").asText().equals("in"));
        Map<String, Optional<Value>> known = Map.of(
                "party",
                text(row, "counterpartyName").or(() -> text(row, "counterparty")),
                "type",
                text(row, "type"),
                "memo",
                text(row, "memo").map(safe -> new Value.Outside(row.get("memo").asText())),
                "status",
                cited.status().filter(status -> !cited.isRecord()).map(Value.Outside::new),
                "fee",
                Optional.<Value>of(cited.shown()).filter(fee -> cited.field().equals("fee")));
        for (Map.Entry<String, Optional<Value>> each : known.entrySet()) {
            line = each.getValue().isPresent()
                    ? line.with(each.getKey(), each.getValue().get())
                    : line;
        }
        return line;
    }

    /** Which transactions a total counts. */
    private Phrase scope(Citation cited) {
        List<Value> filters = cited.source()
                .call()
                .args()
                .propertyStream()
                .filter(argument -> !PERIOD_ARGUMENTS.contains(argument.getKey())
                        && !(argument.getKey().equals("direction")
                                && argument.getValue().asText().equals(cited.field())))
                // A model chose these words, so they get the check that its prose gets.
                .<Value>map(argument -> Phrase.of("sources.filter")
                        .with("name", new Value.Verbatim(argument.getKey()))
                        .with(
                                "value",
                                argument.getValue().asText().matches("[0-9.]{1,20}")
                                                || safe("", argument.getValue().asText())
                                        ? argument.getValue().asText()
                                        : "…"))
                .toList();
        Phrase scope = Phrase.of("sources.scope").with("filters", new Value.Joined(", ", filters));
        return month(cited)
                .map(month -> scope.with("month", new Value.Verbatim(month)))
                .orElseGet(() -> withPeriod(scope, cited));
    }

    private static Optional<String> month(Citation cited) {
        return Optional.of(cited.holder()
                        .path("start")
                        .asText(cited.holder().path("name").asText()))
                .filter(start -> start.matches("[0-9]{4}-[0-9]{2}(-01)?"))
                .map(start -> start.substring(0, "2000-01".length()));
    }

    private static Phrase withPeriod(Phrase phrase, Citation cited) {
        Phrase dated = phrase;
        for (String end : List.of("from", "to")) {
            JsonNode schema = cited.tool().resultSchema().path("properties").path(end);
            JsonNode date = cited.source().value().path(end);
            dated = date.isTextual() && schema.has("format") && !cited.isOfRow()
                    ? dated.with(end, Value.Field.of(schema, date, null))
                    : dated;
        }
        return dated;
    }

    private static Value title(Citation cited) {
        return new Value.Verbatim(cited.schema().path("title").asText(cited.field()));
    }

    /** Which item of a list the value belongs to. */
    private Optional<Value> item(Citation cited) {
        JsonNode holder = cited.holder();
        return Citation.NAMES.stream()
                .filter(name -> !name.equals("account") || cited.list().isArray())
                .flatMap(name -> text(holder, name).stream())
                .findFirst()
                .or(() -> Optional.ofNullable(Json.text(holder, "start"))
                        .filter(start -> month(cited).isEmpty())
                        .map(start -> new Value.Field("date", start, null)));
    }

    private Optional<Value> text(JsonNode holder, String field) {
        return Optional.ofNullable(Json.text(holder, field))
                .filter(text -> !text.isEmpty() && safe(field, text))
                .map(Value.Name::new);
    }
}
