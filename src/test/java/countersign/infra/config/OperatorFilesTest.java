package countersign.infra.config;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.tools.Catalogue;
import countersign.devtools.eval.Scenario;
import countersign.edge.rendering.Wording;
import countersign.infra.json.Json;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files and variables as people write them: each takes effect, or is named with its fault. */
class OperatorFilesTest {
    private static final Catalogue CATALOGUE = Catalogue.load(new ConfFiles(Path.of("conf")));

    @TempDir
    Path conf;

    @ParameterizedTest
    @ValueSource(strings = {"mine.yaml", "mine.yml", "MINE.YAML"})
    void readsASettingsFileFromWindowsUnderAnyUsualName(String name) throws IOException {
        write("settings/" + name, "\ufeff# mine\r\nport: \"8123\"\r\n");

        assertThat(settings(Map.of()).port("port")).isEqualTo(8123);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            settings/mine.yaml     | prot: 1                | no setting "prot"
            settings/mine.yaml.txt | port: 1                | .txt off
            settings/mine.yaml     | port=1                 | form `key: value`
            settings/mine.yaml     | web: {port: 1}         | web takes a value
            messages/mine.yaml     | ask: {{name}} hi       | put quotes around
            messages/mine.yaml     | ask: {amount: {{x}}}   | line 1: put quotes
            settings/mine.json     | {"port": 1}            | only .yaml files
            settings/mine.yaml     | page_title: “Acme”     | line 1: replace the curly quotes
            settings/mine.yaml     | port: 1;---;host: h    | line 3: a second document
            settings/mine.yaml     | port: 1;port: 2        | line 2: the key "port" is given twice
            settings/mine.yaml     | a:;\tport: 1           | Indent with spaces
            settings/mine.yaml     | \u00a0port: 1          | no-break spaces
            settings/mine.yaml     | a: &a [*a]             | contains itself
            messages/mine.yaml     | ask: {amount: }        | ask.amount has no text
            messages/mine.yaml     | ask: {amount: [Sum]}   | not a list
            messages/mine.yaml     | ask.amont: Sum?        | no argument "amont"
            messages/mine.yaml     | ask.sned.amount: Sum?  | no tool "sned"
            messages/mine.yaml     | ask.risk: Or {{choice}} | no {{choice}}
            messages/mine.yaml     | ask.risk: Or {{>more}} | no {{>more}}
            messages/mine.yaml     | tools.deposit.receipt: In {{ammount}} | no {{ammount}}
            messages/mine.yaml     | tools.depsoit.receipt: In | no tool "depsoit"
            messages/mine.yaml     | tools.deposit.result: In  | has summary and receipt
            settings.yaml          | port: 1                | Move it into
            messages/mine.yaml     | parser: {greting: Hi}  | no message "parser.greting"
            """)
    void namesAFileThatWouldHaveNoEffect(String file, String content, String cause) throws IOException {
        write(file, content.replace(';', '\n'));

        assertThatThrownBy(() -> {
                    Settings settings = settings(Map.of());
                    settings.check();
                    new Wording(settings.files()).check(CATALOGUE);
                })
                .isInstanceOf(SetupException.class)
                .hasMessageContainingAll(file, cause);
    }

    @Test
    void yamlValuesAreReadAsWritten() {
        String yaml =
                "---\nbank: 0123\nversion: 2.10\nanswer: No\ncount: 7\nsafe: true\nfirst: &it “a” b\nsecond: *it\n---\n";
        for (Charset charset : List.of(UTF_8, StandardCharsets.UTF_16)) {
            JsonNode read = new ConfFiles.File("a.yaml", "a.yaml", yaml.getBytes(charset))
                    .yaml(new TypeReference<JsonNode>() {}, Json.EMPTY);
            assertThat(read).isEqualTo(Json.parse("""
                    {"bank": "0123", "version": "2.10", "answer": "No", "count": 7, "safe": true,
                     "first": "“a” b", "second": "“a” b"}"""));
        }
    }

    @Test
    void backupsArePassedOverButACopyThatDisagreesIsNamed() throws IOException {
        for (String backup : List.of("mine.yaml~", "mine.yaml.bak", ".mine.yaml.swp", "._mine.yaml", "#mine.yaml#")) {
            write("settings/" + backup, "port: 1");
        }
        write("settings/mine.yaml", "port: 2");
        write("settings/same.yaml", "port: 2");
        write("settings/shipped.yaml", "port: 8080");
        Settings settings = settings(Map.of());
        settings.check();
        assertThat(settings.port("port")).isEqualTo(2);

        write("settings/mine_old.yaml", "port: 3");
        assertThatThrownBy(settings(Map.of())::check).hasMessageContainingAll("mine.yaml", "mine_old.yaml", "port");
        write("messages/mine.yaml", "ask.amount: Sum?");
        write("messages/mine_old.yaml", "ask.amount: Amount?");
        assertThatThrownBy(() -> new Wording(settings.files()))
                .hasMessageContainingAll("mine.yaml", "mine_old.yaml", "ask.amount");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "title": "Send money"   | "title": "a", "title": "b" | line 3: Duplicate field 'title'
            "Send money"            | “Send money”               | straight quotes
            "maxLength": 100        | "maxLength": "100"         | maxLength: string found
            "field": "available"    | "field": "availble"        | no field "availble"
            "portfolio_value"       | "portfolio"                | no read named "portfolio"
            "amount", "asset"       | "amount", "aset"           | "aset" is required
            "title": "reference"    | "format": "dat"            | reference/format
            "x-scope": "transfer"   | "x-scope": "transfer "     | x-scope
            """)
    void namesASlipInAToolsFile(String right, String wrong, String cause) throws IOException {
        write(
                "tools/mine.json",
                Files.readString(Path.of("schemas/tools/transfer.json")).replace(right, wrong));
        assertThatThrownBy(() -> Catalogue.load(new ConfFiles(conf)))
                .isInstanceOf(SetupException.class)
                .hasMessageContainingAll("mine.json", cause);
    }

    @Test
    void namesAScenarioThatWasCopiedAndNotRenamed() throws IOException {
        write("eval/mine.yml", "scenarios:\n" + "  - {name: a, turns: [{say: help}]}\n".repeat(2));
        assertThatThrownBy(() -> Scenario.read(new ConfFiles(conf).own("eval", ".yaml"), CATALOGUE))
                .hasMessageContainingAll("mine.yml", "two scenarios are named \"a\"");
    }

    @Test
    void namesAMisspeltVariableAndIgnoresThoseOfOtherPrograms() {
        Settings settings = settings(Map.of(
                "COUNTERSIGN_PROT",
                "1",
                "COUNTERSIGN_HOME",
                "/srv",
                "COUNTERSIGN_URL",
                "x",
                "COUNTERSIGN_SECRETS_FILE",
                "x",
                "COUNTERSIGN_SECRET_FILE",
                "secret",
                "COUNTERSIGN_SERVICE_HOST",
                "10.0.0.1",
                "COUNTERSIGN_ADMIN_PORT_9090_TCP_PROTO",
                "tcp"));

        assertThatThrownBy(settings::check)
                .hasMessage("These settings need attention:\n  - COUNTERSIGN_PROT: did you mean COUNTERSIGN_PORT?"
                        + "\n  - COUNTERSIGN_SECRETS_FILE: did you mean COUNTERSIGN_SECRET_FILE?");
    }

    private Settings settings(Map<String, String> variables) {
        Map<String, String> environment = new HashMap<>(variables);
        environment.put("COUNTERSIGN_CONF_DIR", conf.toString());
        return new Settings(environment);
    }

    private void write(String file, String content) throws IOException {
        Files.createDirectories(conf.resolve(file).getParent());
        Files.writeString(conf.resolve(file), content);
    }
}
