package countersign.devtools.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.tools.Catalogue;
import countersign.infra.config.Settings;
import countersign.testing.Http;
import countersign.testing.OpenApi;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * Calls the sandbox as the gateway would, with arguments in single-quoted JSON. Every answer is held against the
 * contract, and every result against its tool's schema.
 */
record SandboxClient(int port, String token, List<String> headers) {
    private static final OpenApi CONTRACT = OpenApi.load("docs/platform-openapi.yaml");
    private static final Catalogue TOOLS = Catalogue.load(new Settings(Map.of()).files());

    SandboxClient(int port, String token) {
        this(port, token, List.of("authorization", "Bearer " + token));
    }

    SandboxClient with(String header, String value) {
        return new SandboxClient(
                port,
                token,
                Stream.concat(headers.stream(), Stream.of(header, value)).toList());
    }

    JsonNode read(String tool, String arguments) {
        JsonNode result = post("/v1/reads/{tool}", tool, arguments, 200);
        return fitting(tool, result);
    }

    JsonNode dryRun(String tool, String arguments) {
        JsonNode answer = post("/v1/dry-runs/{tool}", tool, arguments, 200);
        fitting(tool, answer.get("result"));
        return answer;
    }

    JsonNode refusal(String tool, String arguments) {
        return post("/v1/dry-runs/{tool}", tool, arguments, 422);
    }

    String refusalCode(String tool, String arguments) {
        return refusal(tool, arguments).get("code").asText();
    }

    JsonNode run(String tool, String arguments) {
        return execute(UUID.randomUUID().toString(), tool, arguments, 200).get("result");
    }

    JsonNode execute(String key, String tool, String arguments, int status) {
        return with("idempotency-key", key)
                .with("fee-ceiling", "5")
                .post("/v1/actions/{tool}", tool, arguments, status);
    }

    JsonNode resolve(String key) {
        return post("/v1/keys/{key}/resolve", key, "{}", 200);
    }

    private static JsonNode fitting(String tool, JsonNode result) {
        assertThat(TOOLS.get(tool).project(result)).as("what the schema keeps").isEqualTo(result);
        return result;
    }

    private JsonNode post(String template, String filler, String arguments, int status) {
        Http.Response response = Http.send(
                "POST",
                port,
                template.replaceFirst("\\{\\w+}", filler),
                arguments.replace('\'', '"'),
                headers.toArray(String[]::new));
        assertThat(response.code()).as(response.body()).isEqualTo(status);
        return CONTRACT.check("POST", template, response).json();
    }
}
