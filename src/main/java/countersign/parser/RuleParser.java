package countersign.parser;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.config.ConfFiles;
import countersign.json.Json;
import countersign.tools.Catalogue;
import countersign.tools.Tool;
import countersign.turn.ToolCall;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Understands plain commands with no model. */
public final class RuleParser {
    private static final String AMOUNT = "(?<dollar>\\$)?(?<amount>[0-9]+(\\.[0-9]+)?%?)( (?<asset>USDC|EUR|ILS))?";

    private final Map<Pattern, Tool> commands = new LinkedHashMap<>();

    public RuleParser(ConfFiles files, Catalogue catalogue) {
        for (ConfFiles.File file : files.all("parser", ".yaml")) {
            file.yaml(new TypeReference<Map<String, List<String>>>() {}, Map.of())
                    .forEach((tool, patterns) -> patterns.forEach(pattern -> commands.put(
                            Pattern.compile("(?i)" + pattern.replace("AMOUNT", AMOUNT) + "[?.!]*"),
                            catalogue.get(tool))));
        }
    }

    public List<ToolCall> parse(String message) {
        List<ToolCall> calls = Stream.of(message.strip().split(" and then "))
                .flatMap(part -> command(part).stream())
                .toList();
        return calls.size() == message.split(" and then ").length ? calls : List.of();
    }

    private Optional<ToolCall> command(String text) {
        for (Map.Entry<Pattern, Tool> command : commands.entrySet()) {
            Matcher match = command.getKey().matcher(text);
            if (match.matches()) {
                ObjectNode args = Json.object();
                for (String name : command.getValue().argumentNames()) {
                    if (command.getKey().pattern().contains("<" + name + ">") && match.group(name) != null) {
                        args.put(name, match.group(name));
                    }
                }
                if (args.has("amount") && match.group("dollar") != null) {
                    args.put(Tool.ASSET, "USD");
                }
                return Optional.of(new ToolCall(command.getValue().name(), args));
            }
        }
        return Optional.empty();
    }
}
