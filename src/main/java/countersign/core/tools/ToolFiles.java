package countersign.core.tools;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.Schema;
import countersign.infra.config.ConfFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Turns a schema file into a {@link Tool}, or says what is wrong with it. */
final class ToolFiles {
    private static final Consumer<JsonNode> RULES = Schemas.rules("tool.schema.json");
    private static final Pattern NAME = Pattern.compile("[a-z][a-z0-9_]{0,63}");
    private static final Pattern NAMES_THE_CALLER = Pattern.compile(
            "(?i)(acting_?as_?|source_?|from_?)?(user|account|wallet|customer|owner)(_?id)?|acting_?as");

    private ToolFiles() {}

    static Tool read(ConfFiles.File file) {
        if (!NAME.matcher(file.stem()).matches()) {
            throw file.fault("a tool's name is lower-case letters, digits and _, at most 64");
        }
        JsonNode json = file.json();
        try {
            RULES.accept(json);
            Tool tool = compile(file.stem(), json);
            tool.argumentNames().forEach(argument -> check(tool, argument));
            checkNames(json, json.path("properties"));
            checkNames(tool.resultSchema(), tool.resultSchema().path("properties"));
            return tool;
        } catch (RuntimeException e) {
            throw file.fault(String.valueOf(e.getMessage()));
        }
    }

    private static void check(Tool tool, String argument) {
        boolean lookedUp = tool.arguments(Tool.Role.ACCOUNT).contains(argument);
        if (NAMES_THE_CALLER.matcher(argument).matches() && !lookedUp) {
            throw new IllegalArgumentException(
                    "the argument \"" + argument + "\" names whose money it is, which only the token may say");
        }
        if (lookedUp && tool.arguments(Tool.Role.ACCOUNT).size() > 1) {
            throw new IllegalArgumentException("only one argument may have the x-role account");
        }
        if (tool.isProtective() && tool.arguments(Tool.Role.AMOUNT).contains(argument)) {
            throw new IllegalArgumentException("a tool that takes an amount cannot be x-protective");
        }
        if (tool.isAction() && !tool.argument(argument).has("x-role")) {
            throw new IllegalArgumentException("the argument \"" + argument
                    + "\" needs an x-role: amount, recipient, account, note, date or other");
        }
    }

    /** JSON Schema lets a rule name a property that does not exist, and a misspelt one then never or always holds. */
    private static void checkNames(JsonNode schema, JsonNode properties) {
        List<String> names = new ArrayList<>();
        schema.path("required").forEach(name -> names.add(name.asText()));
        schema.path("dependentRequired").forEachEntry((name, others) -> {
            names.add(name);
            others.forEach(other -> names.add(other.asText()));
        });
        schema.path("properties").fieldNames().forEachRemaining(names::add);
        for (String name : names) {
            if (!properties.has(name)) {
                throw new IllegalArgumentException("\"" + name + "\" is required but is not among the properties");
            }
        }
        Stream.of("if", "then").filter(schema::has).forEach(part -> checkNames(schema.get(part), properties));
        schema.path("properties").forEach(field -> {
            JsonNode inner = field.has("items") ? field.get("items") : field;
            checkNames(inner, inner.path("properties"));
        });
    }

    /** Otherwise a misspelt field would make "half" a share of the total. */
    static void checkShares(ConfFiles.File file, Map<String, Tool> tools) {
        JsonNode arguments = requireNonNull(tools.get(file.stem())).schema().path("properties");
        for (JsonNode share : arguments.findValues("x-share-of")) {
            Tool source = tools.get(share.path("tool").asText());
            String field = share.path("field").asText();
            if (source == null || source.isAction()) {
                throw file.fault("x-share-of: there is no read named " + share.path("tool"));
            }
            if (source.resultSchema().findValue(field) == null) {
                throw file.fault("x-share-of: the result of " + source.name() + " has no field \"" + field + "\"");
            }
            if (share.has("item") && !arguments.has(share.get("item").asText())) {
                throw file.fault("x-share-of: there is no argument " + share.get("item"));
            }
        }
    }

    static Tool compile(String name, JsonNode file) {
        Schema arguments = Schemas.compile(file);
        Schema result = Schemas.compile(file.path("x-result"));
        arguments.initializeValidators();
        result.initializeValidators();
        return new Tool(name, file, arguments, result);
    }
}
