package countersign.planning;

import countersign.core.Channel;
import countersign.core.tools.Catalogue;
import countersign.infra.config.ConfFiles;
import countersign.planning.grounding.ProseRules;
import countersign.planning.parser.RuleParser;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the planner reads from files. It is read once, off the event loop, and never changes, so all loops share it. */
public record PlannerConfig(
        Catalogue catalogue,
        Map<Channel, Set<String>> toolsOff,
        RuleParser parser,
        ProseRules proseRules,
        String systemPrompt) {
    /** {@code catalogue} holds only the tools that the platform offers. */
    public static PlannerConfig read(ConfFiles files, Catalogue catalogue, Map<Channel, Set<String>> toolsOff) {
        return new PlannerConfig(
                catalogue,
                toolsOff,
                new RuleParser(files, catalogue),
                new ProseRules(files),
                ConfFiles.resource("system-prompt.txt"));
    }

    /** The keys of the messages that the parser's files call for. */
    public List<String> remarkKeys() {
        return parser.remarks().stream().map(ParserPlanner.REMARKS::concat).toList();
    }
}
