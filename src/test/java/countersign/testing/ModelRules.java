package countersign.testing;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.infra.crypto.Digests;
import countersign.infra.json.Json;
import io.vertx.core.MultiMap;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What the real model APIs answer with a 400 or a 401. A breach throws. */
final class ModelRules {
    private ModelRules() {}

    static void check(String path, MultiMap headers, JsonNode request) {
        require(
                request.path("model").isTextual() && !request.path("messages").isEmpty(),
                "model and messages are required");
        Stream.of("temperature", "top_p", "top_k", "stop", "n", "thinking")
                .forEach(field -> require(!request.has(field), field + " is refused"));
        request.forEachEntry((field, value) -> require(!value.isNull(), field + " is null"));
        switch (path) {
            case "/v1/messages" -> anthropic(headers, request);
            case "/v1/chat/completions" -> openAi(headers, request);
            default -> require(false, "no such path: " + path);
        }
    }

    /** A thinking block is bound to the system prompt, the tools and every message before it. */
    static String signature(JsonNode request, int messagesBefore) {
        return Digests.sha256Hex(request.path("system").toString()
                + request.path("tools")
                + request.get("messages").valueStream().limit(messagesBefore).toList());
    }

    private static void anthropic(MultiMap headers, JsonNode request) {
        require(
                headers.contains("x-api-key") && headers.contains("anthropic-version"),
                "a key and a version are required");
        require(request.path("max_tokens").isInt(), "max_tokens is required");
        require(
                Set.of("auto", "none").contains(request.at("/tool_choice/type").asText("auto")),
                "a forced tool_choice is refused");
        require(request.findValues("cache_control").size() <= 4, "more than 4 cache marks");
        request.path("tools").forEach(tool -> tool(tool.path("name"), tool.path("input_schema")));
        JsonNode messages = request.get("messages");
        List<String> unanswered = List.of();
        for (int i = 0; i < messages.size(); i++) {
            JsonNode content = messages.get(i).path("content");
            require(
                    Set.of("user", "assistant")
                            .contains(messages.get(i).path("role").asText()),
                    "a role that is not user or assistant");
            require(content.isArray() ? !content.isEmpty() : !content.asText().isBlank(), "empty content");
            require(blocks(content, "text", "text").stream().noneMatch(String::isBlank), "an empty text block");
            require(
                    blocks(content, "tool_result", "tool_use_id").equals(unanswered),
                    "tool_use and tool_result do not pair");
            require(
                    unanswered.isEmpty() || content.at("/0/type").asText().equals("tool_result"),
                    "text before a tool_result");
            unanswered = blocks(content, "tool_use", "id");
            require(
                    unanswered.isEmpty()
                            || blocks(content, "thinking", "signature").equals(List.of(signature(request, i))),
                    "the block is bound to a different conversation");
        }
        require(messages.get(messages.size() - 1).path("role").asText().equals("user"), "prefill is refused");
    }

    private static void openAi(MultiMap headers, JsonNode request) {
        if (request.get("model").asText().startsWith("gpt-")) {
            require(String.valueOf(headers.get("authorization")).startsWith("Bearer "), "a key is required");
            require(
                    request.path("reasoning_effort").asText().equals("none"),
                    "Function tools with reasoning_effort are not supported");
            require(!request.has("max_tokens"), "max_tokens is refused");
        }
        request.path("tools").forEach(tool -> tool(tool.at("/function/name"), tool.at("/function/parameters")));
        Set<String> unanswered = new HashSet<>();
        for (JsonNode message : request.get("messages")) {
            if (message.path("role").asText().equals("tool")) {
                require(unanswered.remove(message.path("tool_call_id").asText()), "a tool message with no call");
                continue;
            }
            require(unanswered.isEmpty(), "a call with no tool message");
            require(message.path("content").isTextual() || message.has("tool_calls"), "content is required");
            for (JsonNode call : message.path("tool_calls")) {
                require(
                        call.at("/function/arguments").isTextual()
                                && Json.parse(call.at("/function/arguments").asText())
                                        .isObject(),
                        "invalid arguments in history");
                require(
                        !call.path("id").asText().isEmpty()
                                && unanswered.add(call.get("id").asText()),
                        "a call needs its own id");
            }
        }
        require(unanswered.isEmpty(), "a call with no tool message");
    }

    private static void tool(JsonNode name, JsonNode schema) {
        require(name.asText().matches("[a-zA-Z0-9_-]{1,64}"), "a bad tool name");
        require(
                schema.path("type").asText().equals("object")
                        && Stream.of("oneOf", "anyOf", "allOf").noneMatch(schema::has),
                "a bad root schema for " + name);
        require(schema.findValues("$ref").isEmpty(), "Ollama drops $ref");
    }

    private static List<String> blocks(JsonNode content, String type, String field) {
        return content.valueStream()
                .filter(block -> block.path("type").asText().equals(type))
                .map(block -> block.path(field).asText())
                .toList();
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
