package countersign.planning.parser;

import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.language.Lexicon.Group;
import countersign.core.language.Phrases;
import countersign.core.tools.Tool;
import countersign.planning.parser.ParsedRequest.Flaw;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** An alert watches the whole balance or a rate. One on cash or on a position is told so, and offered the nearest. */
record AlertSubjects(Coverage coverage) {
    private static final String TOOL = "create_alert_rule";
    private static final String METRIC = "metric";
    private static final String PROTOCOL = "protocol";
    private static final String THRESHOLD = "threshold";
    private static final String RATE = "protocol_apy";
    private static final BigDecimal HIGHEST_RATE = BigDecimal.valueOf(100);

    /** Ticks off the words for a part of the balance, and says whether there were any. */
    boolean tickPart() {
        Phrases<Boolean> parts = coverage.grammar().lexicon.get(Group.PART_OF_BALANCE);
        boolean found = isAlert() && parts.find(coverage.words(), coverage.from(), coverage.to()) >= 0;
        if (found) {
            coverage.tick(parts);
        }
        return found;
    }

    /** Why the alert cannot be set as asked, once {@code args} have been made the nearest that can. */
    @Nullable
    Flaw settle(ObjectNode args, boolean onAPart) {
        boolean onAPosition = args.has(PROTOCOL) && args.has(THRESHOLD) && !args.has(METRIC);
        if (!isAlert()
                || !(onAPart || onAPosition)
                || args.path(METRIC).asText().equals(RATE)) {
            return null;
        }
        if (!onAPart
                && !args.has(Tool.ASSET)
                && new BigDecimal(args.path(THRESHOLD).asText()).compareTo(HIGHEST_RATE) < 0) {
            args.put(METRIC, RATE);
            return Flaw.ALERT_ON_RATE;
        }
        args.put(METRIC, Antecedent.BALANCE_TOOL).remove(PROTOCOL);
        return Flaw.ALERT_ON_TOTAL;
    }

    private boolean isAlert() {
        return coverage.rule().tool.name().equals(TOOL);
    }
}
