package countersign.platform.registry;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.ToolCall;
import countersign.infra.config.ConfFiles;
import countersign.infra.json.Json;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An argument that names one item of a list, as its {@code x-item-of} describes it. */
record ItemList(String argument, JsonNode rule) {
    /** By the name of the action. An operator's copy of a tool that lacks the keyword keeps the bundled rule. */
    static Map<String, ItemList> read(List<ConfFiles.File> tools) {
        Map<String, ItemList> lists = new HashMap<>();
        for (ConfFiles.File tool : tools) {
            tool.json().path("properties").forEachEntry((argument, schema) -> {
                if (schema.has("x-item-of")) {
                    lists.put(tool.stem(), new ItemList(argument, schema.get("x-item-of")));
                }
            });
        }
        return Map.copyOf(lists);
    }

    String tool() {
        return rule.get("tool").asText();
    }

    ToolCall call() {
        return new ToolCall(tool(), rule.has("arguments") ? rule.get("arguments") : Json.EMPTY);
    }

    /** Where the list tool's result has the items. */
    String field() {
        return rule.get("field").asText();
    }

    /** The fields that a customer may describe an item by, the most telling first. */
    List<String> by() {
        return rule.get("by").valueStream().map(JsonNode::asText).toList();
    }

    /** Other people name the items, and may use an id as a name. So the platform's own reading comes first. */
    boolean idFirst() {
        return rule.path("idFirst").asBoolean();
    }

    String name(JsonNode item) {
        return item.path(by().get(0)).asText("");
    }

    String id(JsonNode item) {
        return item.path("id").asText(name(item));
    }

    /** Whether the action is of use on it, as a freeze is on an active card. A field that it lacks rules nothing out. */
    boolean suits(JsonNode item) {
        return rule.path("where")
                .propertyStream()
                .allMatch(field -> !item.hasNonNull(field.getKey())
                        || field.getValue().valueStream().anyMatch(item.get(field.getKey())::equals));
    }
}
