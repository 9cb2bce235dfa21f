package countersign.devtools.eval;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import countersign.infra.config.ConfFiles;
import countersign.infra.config.Settings;
import countersign.planning.model.ModelConfig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The environment that an evaluation runs in. It has the operator's model, wording, rules and articles and none of their other
 * settings, so that a scenario's "yes" can never reach a real platform, store or chat channel.
 */
public final class EvalEnvironment {
    private static final List<String> KEYS = ModelConfig.Provider.keyVariables();
    private static final List<String> FOLDERS =
            List.of("messages", "tools", "parser", "grounding", "knowledge", "languages");
    private static final String PLENTY = "1000000000000";

    private EvalEnvironment() {}

    /** Keeps its data and its view of the operator's files in {@code scratch}, an empty folder. */
    public static Map<String, String> environment(Settings given, Path scratch) throws IOException {
        Map<String, String> environment = new HashMap<>();
        ConfFiles.bundled("settings", ".yaml").stream()
                .flatMap(file -> file.yaml(new TypeReference<Map<String, JsonNode>>() {}, Map.of()).keySet().stream())
                .filter(key -> key.startsWith("model_"))
                .forEach(key -> given.optional(key).ifPresent(value -> environment.put(Settings.variable(key), value)));
        KEYS.forEach(key -> given.optionalSecret(key).ifPresent(value -> environment.put(key, value)));

        Path conf = Files.createDirectory(scratch.resolve("conf"));
        for (String name : FOLDERS) {
            Files.createSymbolicLink(
                    conf.resolve(name), given.files().folder().resolve(name).toAbsolutePath());
        }
        Map.of(
                        "conf_dir",
                        conf.toString(),
                        "data_dir",
                        scratch.resolve("data").toString(),
                        "port",
                        "0",
                        "admin_port",
                        "0",
                        "messages_per_minute",
                        "100000",
                        "budget_user_tokens",
                        PLENTY,
                        "budget_global_tokens",
                        PLENTY)
                .forEach((key, value) -> environment.put(Settings.variable(key), value));
        return environment;
    }
}
