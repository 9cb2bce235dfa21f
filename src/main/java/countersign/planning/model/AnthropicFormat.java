package countersign.planning.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.infra.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Anthropic's Messages API. It sends no sampling, thinking or tool-choice setting, which newer models refuse. */
record AnthropicFormat(ModelConfig config) implements ModelFormat {
    @Override
    public String path() {
        return "/messages";
    }

    @Override
    public Map<String, String> headers() {
        return config.key() == null
                ? Map.of("anthropic-version", config.anthropicVersion())
                : Map.of("anthropic-version", config.anthropicVersion(), "x-api-key", config.key());
    }

    @Override
    public String prefix(String systemPrompt, List<ToolSpec> tools) {
        ObjectNode request = Json.object().put("model", config.name()).put("max_tokens", config.maxTokens());
        if (config.effort() != null) {
            request.putObject("output_config").put("effort", config.effort());
        }
        // The cached prefix runs tools first, then system, so this one mark covers both.
        request.putArray("system")
                .addObject()
                .put("type", "text")
                .put("text", systemPrompt)
                .putObject("cache_control")
                .put("type", "ephemeral");
        ArrayNode specs = request.putArray("tools");
        tools.forEach(tool -> specs.addObject()
                .put("name", tool.name())
                .put("description", tool.description())
                .set("input_schema", tool.schema()));
        request.putArray("messages");
        return ModelFormat.leftOpen(request);
    }

    @Override
    public ModelReply parse(JsonNode body) {
        StringBuilder text = new StringBuilder();
        List<ModelReply.Call> calls = new ArrayList<>();
        for (JsonNode block : body.required("content")) {
            switch (block.path("type").asText()) {
                case "text" -> text.append(block.path("text").asText());
                case "tool_use" ->
                    calls.add(new ModelReply.Call(
                            block.path("id").asText(), block.path("name").asText(), block.path("input")));
                default -> {} // Thinking, and block types that are newer than this code.
            }
        }
        String stop = body.required("stop_reason").asText();
        boolean finished =
                calls.isEmpty() ? stop.equals("end_turn") || stop.equals("stop_sequence") : stop.equals("tool_use");
        return new ModelReply(
                text.toString(), List.copyOf(calls), !finished, usage(body.path("usage")), body.get("content"));
    }

    private static ModelReply.@Nullable Usage usage(JsonNode usage) {
        return usage.hasNonNull("input_tokens")
                ? new ModelReply.Usage(
                        ModelReply.Usage.count(usage.path("input_tokens")),
                        ModelReply.Usage.count(usage.path("cache_read_input_tokens")),
                        ModelReply.Usage.count(usage.path("cache_creation_input_tokens")),
                        ModelReply.Usage.count(usage.path("output_tokens")))
                : null;
    }

    @Override
    public String answered(ModelReply reply, List<String> results) {
        ObjectNode answers = Json.object().put("role", "user");
        ArrayNode blocks = answers.putArray("content");
        for (int i = 0; i < results.size(); i++) {
            blocks.addObject()
                    .put("type", "tool_result")
                    .put("tool_use_id", reply.calls().get(i).id())
                    .put("content", results.get(i));
        }
        // Thinking blocks are signed, so the content goes back unchanged.
        return Json.write(Json.object().put("role", "assistant").set("content", reply.message())) + ","
                + Json.write(answers);
    }
}
