package countersign.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SchemaRegistryConfig;
import com.networknt.schema.SpecificationVersion;
import countersign.infra.json.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Locale;

/** Holds real responses against an OpenAPI document. */
public record OpenApi(JsonNode document) {
    private static final SchemaRegistry SCHEMAS = SchemaRegistry.withDefaultDialect(
            SpecificationVersion.DRAFT_2020_12,
            builder -> builder.schemaRegistryConfig(
                    SchemaRegistryConfig.builder().formatAssertionsEnabled(true).build()));

    public static OpenApi load(String path) {
        try {
            return new OpenApi(new YAMLMapper().readTree(Path.of(path).toFile()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Fails unless the document describes this status, content type and body. Gives the response back. */
    public Http.Response check(String method, String pathTemplate, Http.Response response) {
        String call = method + " " + pathTemplate + " " + response.code();
        JsonNode responses = document.path("paths")
                .path(pathTemplate)
                .path(method.toLowerCase(Locale.ROOT))
                .path("responses");
        JsonNode described = responses.path(
                responses.has("" + response.code()) || response.code() < 400 ? "" + response.code() : "default");
        if (described.has("$ref")) {
            described = document.at(described.get("$ref").asText().substring(1));
        }
        assertThat(described.isObject()).as("%s is documented", call).isTrue();
        if (!described.has("content")) {
            assertThat(response.body()).as(call).isEmpty();
            return response;
        }
        JsonNode schema =
                described.get("content").path(response.header("content-type")).path("schema");
        assertThat(schema.isObject())
                .as("%s is documented as %s", call, response.header("content-type"))
                .isTrue();
        JsonNode withComponents = Json.copy(schema).set("components", document.get("components"));
        assertThat(SCHEMAS.getSchema(withComponents).validate(response.json()))
                .as("%s: %s", call, response.body())
                .isEmpty();
        return response;
    }
}
