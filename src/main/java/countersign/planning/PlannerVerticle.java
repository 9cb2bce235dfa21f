package countersign.planning;

import static io.vertx.core.Future.succeededFuture;

import countersign.core.endpoints.PlanningEndpoints;
import countersign.core.language.Language;
import countersign.core.tools.Catalogue;
import countersign.infra.metrics.Metrics;
import countersign.infra.store.RedisLink;
import countersign.planning.grounding.Calculator;
import countersign.planning.grounding.CitationLabels;
import countersign.planning.model.BudgetedModel;
import countersign.planning.model.ModelConfig;
import countersign.planning.model.TokenBudget;
import countersign.planning.parser.RuleParser;
import countersign.planning.provenance.Provenance;
import countersign.planning.questions.Questions;
import io.vertx.circuitbreaker.CircuitBreaker;
import io.vertx.core.Future;
import io.vertx.core.VerticleBase;
import io.vertx.redis.client.RedisOptions;
import java.time.Clock;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Turns a message into reads and proposals. It has no way to confirm anything. Each event loop has one. */
public final class PlannerVerticle extends VerticleBase {
    /** A model, with the breaker that all loops share. */
    public record Model(ModelConfig config, CircuitBreaker breaker) {}

    private final PlannerConfigs configs;
    private final Map<String, Future<TurnPlanner>> planners = new HashMap<>();
    private final Optional<Model> model;
    private final RedisOptions redis;
    private final Metrics metrics;
    private final Clock clock;

    public PlannerVerticle(
            PlannerConfigs configs, Optional<Model> model, RedisOptions redis, Metrics metrics, Clock clock) {
        this.configs = configs;
        this.model = model;
        this.redis = redis;
        this.metrics = metrics;
        this.clock = clock;
    }

    @Override
    public Future<?> start() {
        PlannerConfig config = configs.ofDefault();
        Optional<BudgetedModel> budgeted = model.map(each -> new BudgetedModel(
                vertx,
                each.config(),
                each.breaker(),
                config.systemPrompt() + each.config().persona(),
                config.modelTools().specs(),
                new TokenBudget(new RedisLink(vertx, redis), each.config().budget(), clock),
                metrics));
        PlanningEndpoints.PLAN.serve(
                vertx,
                request -> planner(configs.languages().of(request.turn().audience()), budgeted)
                        .compose(planner -> planner.plan(request)));
        return succeededFuture();
    }

    private Future<TurnPlanner> planner(Language language, Optional<BudgetedModel> budgeted) {
        return planners.computeIfAbsent(
                language.tag(), tag -> configs.of(vertx, language).map(config -> planner(config, budgeted)));
    }

    private TurnPlanner planner(PlannerConfig config, Optional<BudgetedModel> budgeted) {
        Catalogue catalogue = config.catalogue();
        RuleParser parser = config.parser();
        CitationLabels labels = new CitationLabels(config.proseRules());
        Questions questions = new Questions(catalogue, config.toolsOff(), parser.helpTopics());
        Provenance provenance = new Provenance(
                catalogue, questions, parser.mentions(), config.proseRules().cues());
        PlanRunner runner = new PlanRunner(
                vertx,
                catalogue,
                config.toolsOff(),
                new Calculator(labels),
                provenance,
                new DerivedAmounts(catalogue, parser.mentions(), questions),
                clock);
        ParserPlanner rules = new ParserPlanner(vertx, clock, catalogue, parser, runner, questions);
        HelpSearch help = new HelpSearch(vertx, config.articles(), questions);
        Optional<ModelPlanner> modelPlanner = budgeted.map(each -> new ModelPlanner(
                metrics,
                each,
                config.modelTools(),
                new Briefing(
                        clock,
                        catalogue,
                        runner,
                        questions,
                        config.proseRules().cues(),
                        config.proseRules().language(),
                        config.articles(),
                        config.staffReachable()),
                runner,
                new PlanChecks(vertx, catalogue, runner, questions, provenance, labels),
                new Grounding(vertx, catalogue, runner, parser.mentions(), labels),
                help,
                new ModelEndings(vertx, metrics, help, new ReadScope(parser, runner, questions)),
                config.retryReasons()));
        return new TurnPlanner(
                rules,
                runner,
                config.answers(),
                modelPlanner,
                help,
                new IntentGuesses(config.intents(), catalogue, parser, rules, questions),
                config.safetySigns(),
                new SafetyNotices(vertx, runner),
                new PlanConclusions(catalogue));
    }
}
