package countersign.planner;

import countersign.metrics.Metrics;
import countersign.parser.RuleParser;
import countersign.tools.Catalogue;
import countersign.wording.Wording;
import io.vertx.core.Vertx;
import java.time.Clock;

/** What both ways of planning work with. */
record PlannerParts(
        Vertx vertx,
        Clock clock,
        Catalogue catalogue,
        Wording wording,
        RuleParser parser,
        Steps steps,
        Questions questions,
        Metrics metrics) {}
