package countersign.cli;

import countersign.config.Settings;
import countersign.demo.DataFolder;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** The settings for a command that works on a running gateway, or on the demo if no secret is given. */
final class OperatorSettings {
    private OperatorSettings() {}

    static Settings read(Map<String, String> environment) {
        Settings given = new Settings(environment);
        if (given.optionalSecret("COUNTERSIGN_SECRET").isPresent()) {
            return given;
        }
        Map<String, String> merged = new HashMap<>(environment);
        merged.putAll(DataFolder.published(Path.of(given.text("data_dir"))));
        return new Settings(merged);
    }
}
