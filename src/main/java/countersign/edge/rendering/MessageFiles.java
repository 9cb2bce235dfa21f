package countersign.edge.rendering;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import countersign.infra.config.ConfFiles;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The messages in {@code conf/messages}, by key: those in the jar, and those that the operator changed or added. */
record MessageFiles(Map<String, MessageTemplate> shipped, Map<String, MessageTemplate> own) {
    /** The keys that an operator may add. Any other that is not shipped is misspelt. */
    private static final Pattern OPEN =
            Pattern.compile("(ask|warnings|refusals|notices|remarks)\\..+|tools\\.[^.]+\\.(result|summary|receipt)");

    static MessageFiles read(ConfFiles files) {
        MessageFiles read = new MessageFiles(new TreeMap<>(), new TreeMap<>());
        files.shipped("messages", ".yaml").stream()
                .flatMap(MessageFiles::messages)
                .forEach(message -> read.shipped.put(message.key(), message));
        files.own("messages", ".yaml").stream().flatMap(MessageFiles::messages).forEach(read::addOwn);
        return read;
    }

    /** What is said: the operator's message where there is one. */
    Map<String, MessageTemplate> inForce() {
        Map<String, MessageTemplate> all = new HashMap<>(shipped);
        all.putAll(own);
        return all;
    }

    private void addOwn(MessageTemplate message) {
        MessageTemplate original = shipped.get(message.key());
        if (original == null && !OPEN.matcher(message.key()).matches()) {
            throw message.file().fault("there is no message \"" + message.key() + "\"");
        }
        // A copy of a shipped file must not undo a change made in another.
        if (original == null || !original.source().equals(message.source())) {
            MessageTemplate rival = own.put(message.key(), message);
            if (rival != null && !rival.source().equals(message.source())) {
                throw message.fault("is worded differently in " + rival.file().path() + ". Keep one");
            }
        }
    }

    private static Stream<MessageTemplate> messages(ConfFiles.File file) {
        return under("", file.yaml(new TypeReference<Map<String, JsonNode>>() {}, Map.of()).entrySet().stream(), file);
    }

    private static Stream<MessageTemplate> under(
            String prefix, Stream<Map.Entry<String, JsonNode>> entries, ConfFiles.File file) {
        return entries.flatMap(entry -> {
            String key = prefix + entry.getKey();
            JsonNode value = entry.getValue();
            if (value.isNull()) {
                throw file.fault(key + " has no text. Remove it, or write \"\" to say nothing");
            }
            if (value.isArray()) {
                throw file.fault(key + " takes one text, not a list. Put quotes around a text that starts with [");
            }
            return value.isObject()
                    ? under(key + ".", value.propertyStream(), file)
                    : Stream.of(MessageTemplate.compile(key, value.asText(), file));
        });
    }
}
