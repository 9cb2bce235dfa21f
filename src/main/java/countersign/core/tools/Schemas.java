package countersign.core.tools;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SchemaRegistryConfig;
import com.networknt.schema.SpecificationVersion;
import countersign.infra.config.ConfFiles;
import countersign.infra.json.Json;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** JSON Schema 2020-12, with formats enforced. */
public final class Schemas {
    private static final SchemaRegistry REGISTRY = SchemaRegistry.withDefaultDialect(
            SpecificationVersion.DRAFT_2020_12,
            builder -> builder.schemaRegistryConfig(SchemaRegistryConfig.builder()
                    .formatAssertionsEnabled(true)
                    .locale(Locale.ENGLISH)
                    .build()));

    private Schemas() {}

    static Schema compile(JsonNode schema) {
        return REGISTRY.getSchema(schema);
    }

    /** One of the bundled schemas of an operator's files, as a check that throws with all that is wrong. */
    public static Consumer<JsonNode> rules(String name) {
        Schema rules = compile(Json.parse(ConfFiles.resource("bundled/" + name)));
        return json -> {
            var errors = rules.validate(json);
            if (!errors.isEmpty()) {
                throw new IllegalArgumentException(errors.stream()
                        .map(error -> error.toString().replaceFirst("^: ", ""))
                        .distinct()
                        .collect(Collectors.joining("; ")));
            }
        };
    }
}
