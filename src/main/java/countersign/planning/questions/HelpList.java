package countersign.planning.questions;

import countersign.core.reply.Phrase;
import countersign.core.reply.Value;
import countersign.core.tools.Tool;
import java.util.List;
import java.util.Map;

/** Lays out what can be asked for: a line for each topic, and the tools of one topic on request. */
record HelpList(List<Tool> tools, Map<String, String> topicOfTool) {
    /** A tool with no topic, as an operator's own is, has its own line. */
    Phrase overview() {
        List<Value.Group> topics = topicOfTool.values().stream()
                .distinct()
                .filter(topic -> !of(topic).isEmpty())
                .map(topic -> new Value.Group(Map.of(
                        "topic",
                        Phrase.of("help_topics." + topic, "help_topics.other").with("name", new Value.Verbatim(topic)),
                        "examples",
                        rows(of(topic).stream().limit(2).toList()))))
                .toList();
        return Phrase.of("parser.help")
                .with("topics", new Value.Items(topics))
                .with(
                        "others",
                        rows(tools.stream()
                                .filter(tool -> !topicOfTool.containsKey(tool.name()))
                                .toList()))
                .with("tools", rows(tools));
    }

    /** Every tool, if none is of this topic. */
    Phrase details(String topic) {
        return Phrase.of("parser.help_in_full").with("tools", rows(of(topic).isEmpty() ? tools : of(topic)));
    }

    private List<Tool> of(String topic) {
        return topicOfTool.entrySet().stream()
                .filter(entry -> entry.getValue().equals(topic))
                .flatMap(entry -> tools.stream().filter(tool -> tool.name().equals(entry.getKey())))
                .toList();
    }

    private static Value.Items rows(List<Tool> listed) {
        return new Value.Items(listed.stream()
                .map(tool -> new Value.Group(Map.of(
                        "title", new Value.Verbatim(tool.title()), "example", new Value.Verbatim(tool.example()))))
                .toList());
    }
}
