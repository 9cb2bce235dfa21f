package countersign.tools;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.Schema;
import countersign.config.ConfFiles;
import countersign.json.Json;
import java.util.function.Consumer;
import java.util.regex.Pattern;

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
        try {
            JsonNode json = Json.parse(file.content());
            RULES.accept(json);
            Tool tool = compile(file.stem(), json);
            tool.argumentNames().forEach(argument -> check(tool, argument));
            for (JsonNode required : json.path("required")) {
                if (tool.argument(required.asText()).isMissingNode()) {
                    throw new IllegalArgumentException(required + " is required but is not among the properties");
                }
            }
            return tool;
        } catch (RuntimeException e) {
            throw file.fault(String.valueOf(e.getMessage()));
        }
    }

    private static void check(Tool tool, String argument) {
        if (NAMES_THE_CALLER.matcher(argument).matches()) {
            throw new IllegalArgumentException(
                    "the argument \"" + argument + "\" names whose money it is, which only the token may say");
        }
        if (tool.isAction() && !tool.argument(argument).has("x-role")) {
            throw new IllegalArgumentException(
                    "the argument \"" + argument + "\" needs an x-role: amount, recipient or other");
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
