package countersign.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.infra.config.Settings;
import countersign.infra.config.SetupException;
import countersign.infra.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Settings and files as people write them: the same result, or a message that names the file and the cause. */
class SetupTest {
    @TempDir
    Path conf;

    private Settings settings(String... more) {
        Map<String, String> environment = new HashMap<>(Map.of("COUNTERSIGN_CONF_DIR", conf.toString()));
        for (int i = 0; i < more.length; i += 2) {
            environment.put(more[i], more[i + 1]);
        }
        return new Settings(environment);
    }

    private void write(String file, String content) throws IOException {
        Files.createDirectories(conf.resolve(file).getParent());
        Files.writeString(conf.resolve(file), content);
    }

    @Test
    void everyMissingOrWrongSettingIsListedAtOnce() throws IOException {
        write("settings/mine.yaml", "mesages_per_minute: 5\n");

        assertThatThrownBy(() -> GatewayConfig.read(settings(
                        "COUNTERSIGN_PORT",
                        "http",
                        "COUNTERSIGN_JWT_KEY",
                        "short",
                        "REDIS_URL",
                        "localhost",
                        "COUNTERSIGN_MODEL_PROVIDER",
                        "anthropic")))
                .isInstanceOf(SetupException.class)
                .hasMessageContainingAll(
                        "mine.yaml",
                        "mesages_per_minute",
                        "COUNTERSIGN_PORT",
                        "COUNTERSIGN_JWT_KEY",
                        "COUNTERSIGN_JWT_ISSUER",
                        "DATABASE_URL",
                        "REDIS_URL",
                        "COUNTERSIGN_SECRET",
                        "COUNTERSIGN_PLATFORM_URL",
                        "ANTHROPIC_API_KEY")
                .hasMessageNotContaining("short");
    }

    @Test
    void aFileSavedOnWindowsReadsTheSameAndTheEnvironmentWins() throws IOException {
        write("settings/mine.yaml", "\uFEFFport: \"8181\"\r\nadmin_port: 9191\r\ndollar_assets: [USD, NO]\r\n");
        write("key", "from-a-file\r\n");

        Settings settings = settings(
                "COUNTERSIGN_ADMIN_PORT",
                "9292",
                "COUNTERSIGN_SECRET_FILE",
                conf.resolve("key").toString());

        assertThat(List.of(settings.port("port"), settings.port("admin_port"))).containsExactly(8181, 9292);
        assertThat(settings.list("dollar_assets")).containsExactly("USD", "NO");
        assertThat(settings.optionalSecret("COUNTERSIGN_SECRET")).contains("from-a-file");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "x-kind": "action"            | "x-kind": "read"             | cannot be turned into a read
            "x-kind": "action"            | "x-confirm": false           | x-confirm
            "x-role": "recipient"         | "x-redact": false            | needs an x-role
            "x-role": "recipient"         | "x-rol": "recipient"         | x-rol
            "asset": {                    | "userId": {                  | only the token may say
            "additionalProperties": false | "additionalProperties": true | additionalProperties
            "title": "Send money",        | "title": "Send money"        | not valid JSON at line
            """)
    void aBadToolFileStopsStartUpWithItsNameAndTheCause(String good, String bad, String cause) throws IOException {
        write(
                "tools/transfer.json",
                Files.readString(Path.of("schemas/tools/transfer.json")).replace(good, bad));

        assertThatThrownBy(() -> Catalogue.load(settings().files()))
                .isInstanceOf(SetupException.class)
                .hasMessageContainingAll("transfer.json", cause);
    }

    @Test
    void aPreviewMayNotHideAnArgument() throws IOException {
        write("messages/mine.yaml", "tools: {transfer: {summary: 'Send {{amount}}'}}");

        assertThatThrownBy(() -> GatewayConfig.read(settings())).hasMessageContaining("must show {{recipient}}");
    }

    @Test
    void aResultKeepsOnlyTheFieldsThatItsSchemaNames() {
        Tool transfer = Catalogue.load(settings().files()).get("transfer");

        JsonNode result = transfer.project(
                Json.parse("{\"amount\":0.10,\"asset\":\"ILS\",\"recipient\":42,\"toBalanceAfter\":640}"));

        assertThat(Json.write(result)).isEqualTo("{\"amount\":\"0.10\",\"asset\":\"ILS\",\"recipient\":\"42\"}");
    }
}
