package countersign.planning;

import countersign.infra.metrics.Metrics;
import countersign.planning.parser.RuleParser;
import countersign.planning.questions.Questions;
import countersign.core.tools.Catalogue;
import countersign.edge.rendering.Wording;
import io.vertx.core.Vertx;
import java.time.Clock;

/** What both ways of planning work with. */
record PlannerParts(
        Vertx vertx,
        Clock clock,
        Catalogue catalogue,
        Wording wording,
        RuleParser parser,
        PlanRunner steps,
        Questions questions,
        Metrics metrics) {}
