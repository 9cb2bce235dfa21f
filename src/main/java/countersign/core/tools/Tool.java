package countersign.core.tools;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.Schema;
import countersign.core.money.Amount;
import countersign.core.money.Asset;
import countersign.core.money.Money;
import countersign.core.money.Recipient;
import countersign.infra.json.Json;
import countersign.infra.json.WireName;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One tool, as its schema file describes it. */
public final class Tool {
    public enum Role implements WireName {
        AMOUNT,
        RECIPIENT,
        /** One of the caller's own accounts, which the executor looks up in the platform's list. */
        ACCOUNT,
        /** Free text in the customer's own words, such as a memo. */
        NOTE,
        /** The day on which something is to happen. */
        DATE,
        OTHER
    }

    /** The argument, and result field, that names what an amount is counted in. */
    public static final String ASSET = "asset";

    /** As an argument, the name that the customer gave the recipient. As a result field, the platform's name for them. */
    public static final String RECIPIENT_NAME = "recipientName";

    /** Beside an {@code enum}, the name of each value in the customer's language. */
    public static final String VALUE_NAMES = "x-names";

    public static final String LIST_ACCOUNTS = "list_accounts";

    public static final String CALLS_STAFF = "talk_to_human";

    private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

    private final String name;
    private final JsonNode file;
    private final Schema arguments;
    private final Schema result;
    private final boolean action;
    private final List<String> argumentNames;
    private final Map<String, List<String>> argumentsByRole;

    Tool(String name, JsonNode file, Schema arguments, Schema result) {
        this.name = name;
        this.file = file;
        this.arguments = arguments;
        this.result = result;
        action = !file.path("x-kind").asText().equals("read");
        JsonNode properties = file.path("properties");
        argumentNames = properties.propertyStream().map(Map.Entry::getKey).toList();
        argumentsByRole = argumentNames.stream()
                .collect(Collectors.groupingBy(
                        each -> properties.path(each).path("x-role").asText(), Collectors.toUnmodifiableList()));
    }

    Tool reworded(JsonNode other) {
        return new Tool(name, other, arguments, result);
    }

    /** What customers call one of the values of a field's {@code enum}. */
    public static String nameOfValue(JsonNode field, String value) {
        return field.path(VALUE_NAMES).path(value).asText(value);
    }

    public String name() {
        return name;
    }

    public String title() {
        return file.path("title").asText();
    }

    public String description() {
        return file.path("description").asText();
    }

    /** A message that asks for this tool. */
    public String example() {
        return file.path("x-example").asText();
    }

    /** A tool is an action, and so needs a yes, unless its file says that it is a read. */
    public boolean isAction() {
        return action;
    }

    /** It tells the support team, so it runs when it is asked for and is never repeated to refresh a result. */
    public boolean callsStaff() {
        return name.equals(CALLS_STAFF);
    }

    /** It only makes the customer safer, as freezing a card does, so no guard on payments may stand in its way. */
    public boolean isProtective() {
        return file.path("x-protective").asBoolean();
    }

    /** It is about all of a customer's own accounts at once, so no one of them is named beside its answer. */
    public boolean spansAccounts() {
        return file.path("x-spans-accounts").asBoolean();
    }

    public boolean runsInGateway() {
        return file.path("x-runs-in").asText().equals("gateway");
    }

    public String scope() {
        return file.path("x-scope").asText();
    }

    public String permission() {
        return file.path("x-permission").asText();
    }

    /** The whole file, which is also the schema of the arguments. */
    public JsonNode schema() {
        return file;
    }

    public JsonNode resultSchema() {
        return file.path("x-result");
    }

    public JsonNode argument(String argument) {
        return file.path("properties").path(argument);
    }

    public List<String> argumentNames() {
        return argumentNames;
    }

    public List<String> arguments(Role role) {
        return argumentsByRole.getOrDefault(role.wire(), List.of());
    }

    /** The names of those in this role that {@code args} has. */
    public Stream<String> given(Role role, JsonNode args) {
        return arguments(role).stream().filter(args::has);
    }

    /** The sums that {@code args} names. It must hold no share. */
    public List<Money> sums(JsonNode args, Asset asset) {
        return given(Role.AMOUNT, args)
                .map(name -> (Money) Amount.parse(args.get(name).asText(), asset))
                .toList();
    }

    public List<Recipient> recipients(JsonNode args) {
        return given(Role.RECIPIENT, args)
                .map(name -> new Recipient(args.get(name).asText()))
                .toList();
    }

    /** Why the arguments do not fit the schema; empty if they do. */
    public List<String> problems(JsonNode args) {
        // A pattern's $ also matches before a final line break, and no argument has a use for control characters.
        for (JsonNode value : args) {
            if (CONTROL.matcher(value.asText()).find()) {
                return List.of("control character in an argument");
            }
        }
        var errors = arguments.validate(args);
        return errors.isEmpty()
                ? List.of()
                : errors.stream().map(Object::toString).toList();
    }

    /** The arguments still needed, given those that are there, in the file's order. */
    public List<String> missing(JsonNode args) {
        Set<String> required = arguments.validate(args).stream()
                .filter(error -> error.getKeyword().equals("required"))
                .map(error -> error.getProperty())
                .collect(Collectors.toSet());
        return argumentNames().stream().filter(required::contains).toList();
    }

    /** Keeps only the fields that the result schema allows. Throws if what is left does not fit it. */
    public JsonNode project(JsonNode raw) {
        JsonNode projected = Projection.onto(resultSchema(), raw);
        var errors = result.validate(projected);
        if (!errors.isEmpty()) {
            throw new IllegalArgumentException("the result of %s breaks \"%s\" at %s"
                    .formatted(name, errors.get(0).getKeyword(), errors.get(0).getSchemaLocation()));
        }
        return projected;
    }

    /** The arguments' schema as a model is given it: no annotations, and no root keyword that a provider refuses. */
    public ObjectNode modelSchema() {
        ObjectNode schema = Json.object().put("type", "object");
        schema.set("properties", withoutAnnotations(file.path("properties")));
        if (file.has("required")) {
            schema.set("required", file.get("required"));
        }
        return schema.put("additionalProperties", false);
    }

    private static JsonNode withoutAnnotations(JsonNode node) {
        if (!node.isObject()) {
            return node;
        }
        ObjectNode plain = Json.object();
        node.forEachEntry((key, value) -> {
            if (!key.startsWith("x-")) {
                plain.set(key, withoutAnnotations(value));
            }
        });
        return plain;
    }
}
