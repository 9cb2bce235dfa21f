package countersign;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.infra.config.ConfFiles;
import countersign.infra.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The reference tables end their pages and come from their sources. {@code -Ddocs.update} writes them again. */
class ReferenceDocsTest {
    private static final String MARK = "by ReferenceDocsTest. -->\n";

    @Test
    void theSettingsTableMatchesTheShippedFiles() throws IOException {
        StringBuilder tables = new StringBuilder();
        for (ConfFiles.File file : ConfFiles.bundled("settings", ".yaml")) {
            tables.append("\n### ").append(file.name()).append("\n\n| Key | Default | Meaning |\n|---|---|---|\n");
            List<String> comment = new ArrayList<>();
            for (String line : new String(file.content(), UTF_8).lines().toList()) {
                if (line.startsWith("#")) {
                    comment.add(line.substring(1).strip());
                    continue;
                }
                if (!line.isBlank()) {
                    String[] setting = line.split(":", 2);
                    String value = setting[1].strip().replace("\"", "");
                    tables.append("| `%s` | %s | %s |\n"
                            .formatted(
                                    setting[0],
                                    value.isEmpty() ? "" : "`" + value + "`",
                                    comment.isEmpty() ? "See above." : String.join(" ", comment)));
                }
                comment.clear();
            }
        }
        check("docs/configuration.md", tables.toString());
    }

    @Test
    void theToolsTableMatchesTheSchemaFiles() throws IOException {
        StringBuilder table = new StringBuilder(
                "\n| Tool | Kind | Arguments | Scope | Permission | Try |\n|---|---|---|---|---|---|\n");
        for (Tool tool : Catalogue.load(new ConfFiles(Path.of("conf"))).all()) {
            List<String> required = tool.missing(Json.EMPTY);
            String arguments = tool.argumentNames().stream()
                    .map(name -> (required.contains(name) ? "**" + name + "**" : name) + choices(tool.argument(name)))
                    .collect(Collectors.joining(", "));
            table.append("| `%s` | %s | %s | %s | %s | %s |\n"
                    .formatted(
                            tool.name(),
                            tool.isAction() ? "action" : "read",
                            arguments,
                            tool.scope(),
                            tool.permission(),
                            tool.example()));
        }
        check("docs/tools.md", table.toString());
    }

    @Test
    void everyLinkBetweenPagesLeadsSomewhere() throws IOException {
        try (Stream<Path> docs = Files.list(Path.of("docs"))) {
            for (Path page : Stream.concat(
                            Stream.of(Path.of("./README.md")),
                            docs.filter(path -> path.toString().endsWith(".md")))
                    .toList()) {
                Pattern.compile("]\\(([^)#:]+)[)#]")
                        .matcher(Files.readString(page))
                        .results()
                        .forEach(link -> assertThat(page.resolveSibling(link.group(1)))
                                .as("a link in %s", page)
                                .exists());
            }
        }
    }

    private static String choices(JsonNode argument) {
        return argument.has("enum")
                ? argument.get("enum").valueStream().map(JsonNode::asText).collect(Collectors.joining(", ", " (", ")"))
                : "";
    }

    private static void check(String page, String table) throws IOException {
        String text = Files.readString(Path.of(page));
        String current = text.substring(0, text.indexOf(MARK) + MARK.length()) + table;
        if (Boolean.getBoolean("docs.update")) {
            Files.writeString(Path.of(page), current);
        }
        assertThat(Files.readString(Path.of(page)))
                .as("%s; run mvn test -Dtest=ReferenceDocsTest -Ddocs.update", page)
                .isEqualTo(current);
    }
}
