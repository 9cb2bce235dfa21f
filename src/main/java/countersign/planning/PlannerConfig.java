package countersign.planning;

import countersign.core.Channel;
import countersign.core.language.YesNoReader;
import countersign.core.tools.Catalogue;
import countersign.infra.config.ConfFiles;
import countersign.infra.json.Json;
import countersign.planning.grounding.ProseRules;
import countersign.planning.help.HelpArticles;
import countersign.planning.intents.IntentMatcher;
import countersign.planning.parser.RuleParser;
import countersign.planning.safety.SafetySigns;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** What the planner reads from files for one language. It is read once, off the event loop, and never changes, so all loops share it. */
public record PlannerConfig(
        Catalogue catalogue,
        Map<Channel, Set<String>> toolsOff,
        RuleParser parser,
        YesNoReader answers,
        ProseRules proseRules,
        String systemPrompt,
        ModelTools modelTools,
        Map<String, String> retryReasons,
        HelpArticles articles,
        IntentMatcher intents,
        SafetySigns safetySigns,
        boolean staffReachable) {
    /**
     * Both catalogues hold only the tools that the platform offers, and {@code catalogue} has the language's names for them.
     * The model sees {@code offered}, which is the same in every language, so that a provider can cache it.
     */
    public static PlannerConfig read(
            ConfFiles files,
            Catalogue catalogue,
            Catalogue offered,
            Map<Channel, Set<String>> toolsOff,
            HelpArticles articles,
            boolean staffReachable) {
        return new PlannerConfig(
                catalogue,
                toolsOff,
                new RuleParser(files, catalogue),
                new YesNoReader(files),
                new ProseRules(files),
                ConfFiles.resource("system-prompt.txt"),
                new ModelTools(offered),
                Json.parse(ConfFiles.resource("retry-reasons.json"))
                        .propertyStream()
                        .collect(Collectors.toUnmodifiableMap(
                                Map.Entry::getKey, reason -> reason.getValue().asText())),
                articles,
                new IntentMatcher(files, catalogue),
                new SafetySigns(files),
                staffReachable);
    }

    /** The keys of the messages that the parser's files call for. */
    public List<String> remarkKeys() {
        return parser.remarks().stream().map(ParserPlanner.REMARKS::concat).toList();
    }
}
