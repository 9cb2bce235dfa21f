package countersign.core;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.infra.json.Json;

public record ToolCall(String name, JsonNode args) {
    public ToolCall with(String argument, String value) {
        return new ToolCall(name, Json.copy(args).put(argument, value));
    }

    public ToolCall without(String argument) {
        return new ToolCall(name, Json.copy(args).without(argument));
    }
}
