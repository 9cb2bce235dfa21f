package countersign.planning;

import countersign.infra.config.ConfFiles;
import countersign.core.dialogue.Dialogue;
import countersign.core.endpoints.PlanningEndpoints;
import countersign.infra.metrics.Metrics;
import countersign.planning.model.BudgetedModel;
import countersign.planning.model.ModelConfig;
import countersign.planning.model.TokenBudget;
import countersign.planning.parser.RuleParser;
import countersign.planning.grounding.CitationLabels;
import countersign.planning.grounding.ProseRules;
import countersign.planning.provenance.Provenance;
import countersign.planning.questions.Questions;
import countersign.infra.store.RedisLink;
import countersign.core.tools.Catalogue;
import countersign.core.Channel;
import countersign.core.Turn;
import countersign.edge.rendering.Wording;
import static io.vertx.core.Future.succeededFuture;

import countersign.core.endpoints.PlanningEndpoints.Planned;
import io.vertx.core.Future;
import io.vertx.core.VerticleBase;
import io.vertx.redis.client.RedisOptions;
import java.time.Clock;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Turns a message into reads and proposals. It has no way to confirm anything. */
public final class PlannerVerticle extends VerticleBase {

    private final String systemPrompt = ConfFiles.resource("system-prompt.txt");
    private final Optional<ModelConfig> modelConfig;
    private final Catalogue catalogue;
    private final Map<Channel, Set<String>> toolsOff;
    private final RuleParser parser;
    private final ProseRules proseRules;
    private final Wording wording;
    private final RedisOptions redis;
    private final Metrics metrics;
    private final Clock clock;

    /** Reads the parser's and grounding's files, so call it off the event loop. */
    public PlannerVerticle(
            Optional<ModelConfig> modelConfig,
            ConfFiles files,
            Catalogue catalogue,
            Map<Channel, Set<String>> toolsOff,
            Wording wording,
            RedisOptions redis,
            Metrics metrics,
            Clock clock) {
        this.modelConfig = modelConfig;
        this.catalogue = catalogue;
        this.toolsOff = toolsOff;
        this.parser = new RuleParser(files, catalogue);
        this.proseRules = new ProseRules(files);
        this.wording = wording;
        this.redis = redis;
        this.metrics = metrics;
        this.clock = clock;
    }

    @Override
    public Future<?> start() {
        CitationLabels labels = new CitationLabels(wording, proseRules);
        Questions questions = new Questions(catalogue, toolsOff, wording);
        Provenance provenance = new Provenance(catalogue, questions, parser.mentions());
        PlanRunner steps = new PlanRunner(vertx, catalogue, toolsOff, wording, labels, provenance, clock);
        PlannerParts parts = new PlannerParts(vertx, clock, catalogue, wording, parser, steps, questions, metrics);
        ParserPlanner rules = new ParserPlanner(parts);
        Optional<ModelPlanner> model = modelConfig.map(config -> new ModelPlanner(
                parts,
                new BudgetedModel(
                        vertx,
                        config,
                        systemPrompt,
                        ModelPlanner.specs(catalogue),
                        new TokenBudget(new RedisLink(vertx, redis), config.budget(), clock),
                        metrics),
                provenance,
                new Grounding(parts, proseRules, labels)));
        PlanningEndpoints.PLAN.serve(vertx, request -> plan(request, rules, model));
        return succeededFuture();
    }

    private Future<Planned> plan(PlanningEndpoints.Request request, ParserPlanner rules, Optional<ModelPlanner> model) {
        Turn turn = request.turn();
        Dialogue dialogue = request.dialogue()
                .with(request.dialogue().topic().hearing(turn))
                .spokenBy(false);
        return rules.read(turn, dialogue)
                .compose(parsed -> (parsed.exact() || model.isEmpty()
                                ? parsed.run().get()
                                : model.get().plan(turn, dialogue, request.context(), parsed.run()))
                        .map(planned -> new PlanConclusions(catalogue).of(planned, parsed.corrects())));
    }
}
