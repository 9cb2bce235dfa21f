package countersign.planner;

import countersign.dialogue.Results;
import countersign.tools.Catalogue;
import countersign.turn.Turn;
import countersign.wording.View;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Decides whether a model's prose may reach the customer. */
final class Grounding {
    private static final Pattern CITATION = Pattern.compile("\\{\\{(r[0-9]+)\\.(\\w+)}}");
    private static final Pattern OF_ITS_OWN =
            Pattern.compile("(?i)\\p{N}|://|www\\.|\\{\\{|\\b(sent|done|transferred|moved)\\b");

    private final Catalogue catalogue;

    Grounding(PlannerParts parts) {
        catalogue = parts.catalogue();
    }

    /** The prose with its citations filled in, or empty if it is withheld. */
    Optional<String> check(Turn turn, Results results, String prose) {
        if (OF_ITS_OWN.matcher(CITATION.matcher(prose).replaceAll("")).find()) {
            return Optional.empty();
        }
        String filled = CITATION.matcher(prose)
                .replaceAll(cited -> Matcher.quoteReplacement(results.latest().stream()
                        .filter(result -> result.ref().equals(cited.group(1))
                                && result.value().has(cited.group(2)))
                        .map(result -> String.valueOf(View.of(
                                        catalogue.get(result.call().name()).resultSchema(),
                                        result.value(),
                                        turn.audience())
                                .get(cited.group(2))))
                        .findFirst()
                        .orElse("{{")));
        return Optional.of(filled).filter(text -> !text.contains("{{"));
    }
}
