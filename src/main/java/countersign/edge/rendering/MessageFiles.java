package countersign.edge.rendering;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import countersign.infra.config.ConfFiles;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One language's messages, by key: those in the jar, and those that the operator changed or added. */
record MessageFiles(Map<String, MessageTemplate> shipped, Map<String, MessageTemplate> own) {
    /** The keys that an operator may add. Any other that is not shipped is misspelt. */
    private static final Pattern OPEN = Pattern.compile(
            "(ask|warnings|refusals|notices|remarks|labels|values)\\..+|tools\\.[^.]+\\.(result|summary|receipt|title|example)");

    /** {@code base} has the keys that there are, unless these are the base language's own files. */
    static MessageFiles read(ConfFiles files, Map<String, MessageTemplate> base) {
        MessageFiles read = new MessageFiles(new TreeMap<>(), new TreeMap<>());
        files.shipped("messages", ".yaml").stream()
                .flatMap(MessageFiles::messages)
                .forEach(message -> read.shipped.put(message.key(), message));
        files.own("messages", ".yaml").stream()
                .flatMap(MessageFiles::messages)
                .forEach(message -> read.addOwn(message, base));
        return read;
    }

    /** What is said: the operator's message where there is one. */
    Map<String, MessageTemplate> inForce() {
        Map<String, MessageTemplate> all = new HashMap<>(shipped);
        all.putAll(own);
        return all;
    }

    private void addOwn(MessageTemplate message, Map<String, MessageTemplate> base) {
        MessageTemplate original = shipped.get(message.key());
        if (original == null
                && !base.containsKey(message.key())
                && !OPEN.matcher(message.key()).matches()) {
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
