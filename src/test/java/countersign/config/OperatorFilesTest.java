package countersign.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import countersign.wording.Wording;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files and variables as people write them: each takes effect, or is named with its fault. */
class OperatorFilesTest {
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
            messages/mine.yaml     | ask: {{name}} hi       | line 1: put quotes
            settings.yaml          | port: 1                | Move it into
            messages/mine.yaml     | parser: {greting: Hi}  | no message "parser.greting"
            """)
    void namesAFileThatWouldHaveNoEffect(String file, String content, String cause) throws IOException {
        write(file, content);

        assertThatThrownBy(() -> {
                    Settings settings = settings(Map.of());
                    settings.check();
                    new Wording(settings.files()).say("parser.greeting");
                })
                .isInstanceOf(SetupException.class)
                .hasMessageContainingAll(file, cause);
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
