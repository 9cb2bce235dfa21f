package countersign.planner;

import static io.vertx.core.Future.succeededFuture;

import countersign.config.ConfFiles;
import countersign.dialogue.Dialogue;
import countersign.dialogue.Planning;
import countersign.dialogue.Planning.Planned;
import countersign.metrics.Metrics;
import countersign.model.BudgetedModel;
import countersign.model.ModelConfig;
import countersign.model.TokenBudget;
import countersign.parser.RuleParser;
import countersign.store.RedisLink;
import countersign.tools.Catalogue;
import countersign.turn.Channel;
import countersign.turn.Turn;
import countersign.wording.Wording;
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
        Labels labels = new Labels(wording, proseRules);
        Questions questions = new Questions(catalogue, toolsOff, wording);
        Provenance provenance = new Provenance(catalogue, questions, parser.mentions());
        Steps steps = new Steps(vertx, catalogue, toolsOff, wording, labels, provenance, clock);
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
        Planning.PLAN.serve(vertx, request -> plan(request, rules, model));
        return succeededFuture();
    }

    private Future<Planned> plan(Planning.Request request, ParserPlanner rules, Optional<ModelPlanner> model) {
        Turn turn = request.turn();
        Dialogue dialogue = request.dialogue()
                .with(request.dialogue().topic().hearing(turn))
                .spokenBy(false);
        return rules.read(turn, dialogue)
                .compose(parsed -> (parsed.exact() || model.isEmpty()
                                ? parsed.run().get()
                                : model.get().plan(turn, dialogue, request.context(), parsed.run()))
                        .map(planned -> new Conclusions(catalogue).of(planned, parsed.corrects())));
    }
}
