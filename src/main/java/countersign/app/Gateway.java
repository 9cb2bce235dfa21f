package countersign.app;

import static java.util.Objects.requireNonNull;

import countersign.actions.ExecutorVerticle;
import countersign.actions.records.UnsettledCustomers;
import countersign.audit.SignOpenProposals;
import countersign.conversation.ConversationVerticle;
import countersign.conversation.CustomerLimits;
import countersign.conversation.TurnLanguages;
import countersign.core.language.Language;
import countersign.core.language.Languages;
import countersign.core.tools.Catalogue;
import countersign.edge.notices.NoticeVerticle;
import countersign.identity.CredentialsVerticle;
import countersign.identity.MoveSealedTokens;
import countersign.identity.TokenWatch;
import countersign.infra.bus.Deployment;
import countersign.infra.bus.Endpoint;
import countersign.infra.metrics.Metrics;
import countersign.infra.store.DatabaseClock;
import countersign.infra.store.Sql;
import countersign.planning.PlannerConfig;
import countersign.planning.PlannerConfigs;
import countersign.planning.PlannerVerticle;
import countersign.planning.help.HelpArticles;
import countersign.planning.model.BudgetVerticle;
import countersign.planning.model.BudgetedModel;
import countersign.support.AdminVerticle;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.vertx.core.Vertx;
import io.vertx.micrometer.Label;
import io.vertx.micrometer.MetricsDomain;
import io.vertx.micrometer.MicrometerMetricsFactory;
import io.vertx.micrometer.MicrometerMetricsOptions;
import java.time.Clock;
import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One running gateway: its verticles, started from the inside out and stopped from the outside in. */
public final class Gateway implements AutoCloseable {
    private final Deployment deployment;
    private final int port;
    private final int adminPort;

    private Gateway(
            GatewayConfig config, Vertx vertx, Clock clock, Deployment deployment, PrometheusMeterRegistry registry) {
        this.deployment = deployment;
        Metrics metrics = new Metrics(registry);
        int loops = config.eventLoops();

        ExecutorVerticle.Shared executors = new ExecutorVerticle.Shared();
        ExecutorVerticle.Stores stores = new ExecutorVerticle.Stores(
                config.database(), Math.max(2, config.executor().connections() / loops), config.redis(), config.keys());
        deployment.addToEachLoop(
                loops,
                () -> new ExecutorVerticle(
                        config.executor(),
                        config.catalogue(),
                        stores,
                        config.renderer()::text,
                        executors,
                        metrics,
                        clock));
        // After the executors, through which it refreshes, so that they are still there while it drains.
        TokenWatch watch = new TokenWatch();
        deployment.add(new CredentialsVerticle(
                new CredentialsVerticle.Config(
                        config.database(),
                        config.keys(),
                        config.http().tokens(),
                        config.executor().platform().timeout(),
                        config.executor().reconcileEvery()),
                watch,
                UnsettledCustomers::new,
                metrics,
                clock));
        HelpArticles articles = config.articles();
        Catalogue supported = executors.offered().await();
        Catalogue offered = articles.isEmpty() ? supported.without(HelpArticles.TOOL) : supported;

        Languages languages = config.wording().languages();
        Map<String, Catalogue> named = languages.all().stream()
                .collect(Collectors.toUnmodifiableMap(
                        Language::tag, language -> config.wording().in(language).naming(offered)));
        PlannerConfigs planner = new PlannerConfigs(config.files(), languages, files -> {
            PlannerConfig read = PlannerConfig.read(
                    files,
                    requireNonNull(named.get(files.language())),
                    offered,
                    config.executor().toolsOff(),
                    articles.in(files),
                    config.executor().policy().reachesStaff());
            config.wording().in(read.proseRules().language()).require(read.remarkKeys());
            return read;
        });
        Optional<PlannerVerticle.Model> model = config.model()
                .map(each -> new PlannerVerticle.Model(each, BudgetedModel.breaker(vertx, each, metrics)));
        deployment.addToEachLoop(loops, () -> new PlannerVerticle(planner, model, config.redis(), metrics, clock));
        deployment.add(new BudgetVerticle(config.budget(), config.redis(), clock));

        CustomerLimits limits = new CustomerLimits(config.conversation(), clock);
        TurnLanguages answers = new TurnLanguages(languages, config.files());
        deployment.addToEachLoop(
                loops,
                () -> new ConversationVerticle(
                        config.conversation(),
                        limits,
                        loops,
                        config.redis(),
                        answers,
                        offered,
                        config.renderer(),
                        metrics,
                        clock));

        config.channels().deploy(deployment, config, metrics, clock);
        deployment.add(new NoticeVerticle(
                config.database(),
                config.channels().noticeDestinations(),
                config.renderer(),
                config.executor().defaultZone(),
                config.executor().reconcileEvery().dividedBy(4).plusMillis(1),
                clock));
        adminPort = deployment
                .add(new AdminVerticle(config.adminHost(), config.adminPort(), registry, config.keys()))
                .port();
        port = WebWiring.deploy(
                deployment, config, offered, named, config.channels().routes(clock), watch, clock);
    }

    /** Migrates the database and returns once the gateway is listening. Blocks. */
    public static Gateway start(GatewayConfig config) {
        return start(config, UnaryOperator.identity());
    }

    /** The gateway keeps PostgreSQL's time, which a test may shift. */
    public static Gateway start(GatewayConfig config, UnaryOperator<Clock> shift) {
        config.database()
                .migrate(Sql.SCHEMA, new SignOpenProposals(config.keys()), new MoveSealedTokens(config.keys()));
        PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
        MicrometerMetricsOptions metrics =
                new MicrometerMetricsOptions().setEnabled(true).setJvmMetricsEnabled(true);
        // The product's own meters cover the calls that it makes, with labels that mean more.
        Stream.of(MetricsDomain.values())
                .filter(domain -> domain != MetricsDomain.HTTP_SERVER)
                .forEach(metrics::addDisabledMetricsCategory);
        Stream.of("sql", "redis").forEach(metrics::addDisabledMetricsCategory);
        // The method is the client's to choose, so as a label it would be unbounded.
        metrics.setLabels(EnumSet.of(Label.HTTP_CODE));

        Vertx vertx = Vertx.builder()
                .with(Deployment.options()
                        .setEventLoopPoolSize(config.eventLoops())
                        .setMetricsOptions(metrics))
                .withMetrics(new MicrometerMetricsFactory(registry))
                .build();
        Endpoint.install(vertx);
        Deployment deployment = new Deployment(vertx);
        try {
            DatabaseClock clock = new DatabaseClock(Clock.systemUTC());
            deployment.add(clock.follower(config.database()));
            return new Gateway(config, vertx, shift.apply(clock), deployment, registry);
        } catch (RuntimeException e) {
            deployment.close();
            throw e;
        }
    }

    public int port() {
        return port;
    }

    public int adminPort() {
        return adminPort;
    }

    @Override
    public void close() {
        deployment.close();
    }
}
