package countersign.planning.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import countersign.infra.crypto.Randomness;
import countersign.infra.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** OpenAI's Chat Completions, and the servers that copy it, Ollama among them. */
record OpenAiFormat(ModelConfig config) implements ModelFormat {
    @Override
    public String path() {
        return "/chat/completions";
    }

    @Override
    public Map<String, String> headers() {
        return config.key() == null ? Map.of() : Map.of("authorization", "Bearer " + config.key());
    }

    @Override
    public String prefix(String systemPrompt, List<ToolSpec> tools) {
        ObjectNode request = Json.object()
                .put("model", config.name())
                .put(config.maxTokensField(), config.maxTokens())
                .put("store", false);
        if (config.effort() != null) {
            request.put("reasoning_effort", config.effort());
        }
        ArrayNode specs = request.putArray("tools");
        tools.forEach(tool -> specs.addObject()
                .put("type", "function")
                .putObject("function")
                .put("name", tool.name())
                .put("description", tool.description())
                .set("parameters", tool.schema()));
        request.putArray("messages").addObject().put("role", "system").put("content", systemPrompt);
        return ModelFormat.leftOpen(request) + ",";
    }

    @Override
    public ModelReply parse(JsonNode body) {
        JsonNode choice = body.required("choices").required(0);
        JsonNode message = choice.required("message");
        List<ModelReply.Call> calls = new ArrayList<>();
        for (JsonNode call : message.path("tool_calls")) {
            // Some servers leave the id out.
            String id = call.path("id").asText("");
            calls.add(new ModelReply.Call(
                    id.isEmpty() ? "call_" + Randomness.hex(6) : id,
                    call.path("function").path("name").asText(),
                    arguments(call.path("function").path("arguments"))));
        }
        String finish = choice.path("finish_reason").asText();
        boolean finished = (finish.equals("stop") || finish.equals("tool_calls"))
                && message.path("refusal").asText("").isEmpty();
        return new ModelReply(
                message.path("content").asText(""), List.copyOf(calls), !finished, usage(body.path("usage")), message);
    }

    /** Broken arguments are never repaired: a cut-off call must not turn into a valid one. */
    private static JsonNode arguments(JsonNode written) {
        try {
            JsonNode parsed = written.isTextual() ? Json.parse(written.asText()) : written;
            return parsed.isObject() ? parsed : TextNode.valueOf(written.asText());
        } catch (Json.Malformed e) {
            return written;
        }
    }

    private static ModelReply.@Nullable Usage usage(JsonNode usage) {
        long prompt = ModelReply.Usage.count(usage.path("prompt_tokens"));
        long cached = Math.min(
                prompt,
                ModelReply.Usage.count(usage.path("prompt_tokens_details").path("cached_tokens")));
        return usage.hasNonNull("prompt_tokens")
                ? new ModelReply.Usage(
                        prompt - cached, cached, 0, ModelReply.Usage.count(usage.path("completion_tokens")))
                : null;
    }

    @Override
    public String answered(ModelReply reply, List<String> results) {
        ObjectNode asked = Json.object()
                .put("role", "assistant")
                .put("content", reply.text().isEmpty() ? null : reply.text());
        ArrayNode calls = asked.putArray("tool_calls");
        StringBuilder answers = new StringBuilder();
        for (int i = 0; i < results.size(); i++) {
            ModelReply.Call call = reply.calls().get(i);
            calls.addObject()
                    .put("id", call.id())
                    .put("type", "function")
                    .putObject("function")
                    .put("name", call.name())
                    .put("arguments", Json.write(call.args()));
            answers.append(',')
                    .append(Json.write(Json.object()
                            .put("role", "tool")
                            .put("tool_call_id", call.id())
                            .put("content", results.get(i))));
        }
        return Json.write(asked) + answers;
    }
}
