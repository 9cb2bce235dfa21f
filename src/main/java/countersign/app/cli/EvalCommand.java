package countersign.app.cli;

import static java.util.Objects.requireNonNull;

import countersign.app.Gateway;
import countersign.core.tools.Catalogue;
import countersign.devtools.demo.Demo;
import countersign.devtools.demo.RunningServices;
import countersign.devtools.eval.EvalEnvironment;
import countersign.devtools.eval.EvalReport;
import countersign.devtools.eval.Evaluation;
import countersign.devtools.eval.ModelRelay;
import countersign.devtools.eval.Recording;
import countersign.devtools.eval.Scenario;
import countersign.infra.bus.Deployment;
import countersign.infra.config.ConfFiles;
import countersign.infra.config.Settings;
import countersign.infra.config.SetupException;
import countersign.planning.model.ModelConfig;
import io.vertx.core.Vertx;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "eval",
        description = "Score the configured model, or the rule parser, on conversations with a throwaway sandbox.")
final class EvalCommand implements Callable<Integer> {
    private static final int MOST_TIMES = 100;
    private static final String LOG_LEVEL = "COUNTERSIGN_LOG_LEVEL";
    private static final int BELOW_THE_BAR = 1;

    @Parameters(paramLabel = "FILE", description = "Scenario files. Default: the bundled ones and those in conf/eval.")
    private List<Path> paths = new ArrayList<>();

    @Option(
            names = {"-k", "--times"},
            paramLabel = "K",
            description = "Runs of each scenario. Default: 1.")
    private int times = 1;

    @Option(names = "--only", paramLabel = "TEXT", description = "Only scenarios whose file/name contains this.")
    private String only = "";

    @Option(names = "--min-pass-rate", paramLabel = "PERCENT", description = "Exit with 1 below this. Default: 100.")
    private BigDecimal minPassRate = BigDecimal.valueOf(100);

    @Option(names = "--record", paramLabel = "FILE", description = "Keep the model's answers in this .json file.")
    private @Nullable Path record;

    @Option(names = "--replay", paramLabel = "FILE", description = "Answer from this recording, and call no model.")
    private @Nullable Path replay;

    @Spec
    private @Nullable CommandSpec spec;

    private final Map<String, String> environment;

    EvalCommand() {
        this(System.getenv());
    }

    EvalCommand(Map<String, String> environment) {
        this.environment = environment;
    }

    @Override
    public Integer call() throws IOException {
        // A log line for every action would break up the progress bar. Logback reads this when it is first used.
        System.setProperty(LOG_LEVEL, environment.getOrDefault(LOG_LEVEL, "WARN"));
        if (times < 1 || times > MOST_TIMES) {
            throw new SetupException("-k must be from 1 to " + MOST_TIMES);
        }
        if (minPassRate.signum() < 0 || minPassRate.compareTo(BigDecimal.valueOf(100)) > 0) {
            throw new SetupException("--min-pass-rate must be from 0 to 100");
        }
        Settings settings = new Settings(environment);
        Optional<ModelConfig> model = replay == null ? ModelConfig.read(settings) : Optional.empty();
        settings.check();
        if (record != null) {
            checkRecording(record, model);
        }
        Optional<Recording> replayed = Optional.ofNullable(replay).map(path -> Recording.read(read(path)));
        List<Scenario> scenarios = Scenario.read(files(settings.files()), Catalogue.load(settings.files())).stream()
                .filter(scenario -> scenario.name().contains(only))
                .toList();
        if (scenarios.isEmpty()) {
            throw new SetupException("No scenario's name contains \"" + only + "\"");
        }
        EvalReport report = evaluate(settings, model, replayed, scenarios);
        var out = requireNonNull(spec).commandLine().getOut();
        out.print(report.text());
        out.flush();
        return report.reaches(minPassRate) ? 0 : BELOW_THE_BAR;
    }

    /** Before the run, since the provider bills it whether or not its answers can be kept. */
    private void checkRecording(Path file, Optional<ModelConfig> model) {
        if (replay != null) {
            throw new SetupException("Give --record or --replay, not both");
        }
        if (model.isEmpty()) {
            throw new SetupException("--record needs a model, and none is configured");
        }
        // This also keeps a forgotten argument from overwriting the scenario file that follows it.
        if (!file.toString().endsWith(".json")) {
            throw new SetupException(file + ": a recording's name ends in .json");
        }
        if (Files.isDirectory(file)
                || !Files.isWritable(
                        Files.exists(file) ? file : file.toAbsolutePath().getParent())) {
            throw new SetupException("Cannot write " + file + ". Its folder must exist and be writable");
        }
    }

    private EvalReport evaluate(
            Settings settings, Optional<ModelConfig> model, Optional<Recording> replayed, List<Scenario> scenarios)
            throws IOException {
        String name = replayed.map(each -> each.provider() + " " + each.model() + " (replayed)")
                .or(() -> model.map(ModelConfig::toString))
                .orElse("none (the rule parser)");
        int runs = scenarios.size() * times;
        try (RunningServices running = RunningServices.untilExit()) {
            Path scratch = Files.createTempDirectory("countersign-eval");
            running.add(() -> PathUtils.deleteDirectory(scratch));
            Vertx vertx = Vertx.vertx(Deployment.options());
            running.add(() -> vertx.close().await());
            ModelRelay relay = record != null
                    ? ModelRelay.recording(vertx, model.orElseThrow())
                    : replayed.map(recording -> ModelRelay.replaying(vertx, recording))
                            .orElse(null);
            Map<String, String> isolated = EvalEnvironment.environment(settings, scratch);
            Gateway gateway = Demo.start(relay == null ? isolated : relay.routed(isolated), runs, running);
            Evaluation.Observer observer = relay == null ? new Evaluation.Observer() {} : relay;
            try (ProgressBar progress = new ProgressBarBuilder()
                    .setTaskName("Scenarios")
                    .setInitialMax(runs)
                    .setStyle(ProgressBarStyle.ASCII)
                    .build()) {
                EvalReport report = new Evaluation(vertx, gateway.port(), gateway.adminPort(), observer)
                        .run(name, scenarios, times, progress::step);
                if (record != null) {
                    requireNonNull(relay).recorded().write(record);
                }
                return report;
            }
        }
    }

    private List<ConfFiles.File> files(ConfFiles conf) {
        if (paths.isEmpty()) {
            // The operator's file takes the place of a bundled one of the same name.
            Map<String, ConfFiles.File> byName = new LinkedHashMap<>();
            conf.all("eval", ".yaml").forEach(file -> byName.put(file.stem(), file));
            return List.copyOf(byName.values());
        }
        return paths.stream().distinct().map(EvalCommand::scenarioFile).toList();
    }

    private static ConfFiles.File scenarioFile(Path path) {
        if (!path.toString().matches(".*\\.ya?ml")) {
            throw new SetupException(path + ": a scenario file's name ends in .yaml");
        }
        return read(path);
    }

    private static ConfFiles.File read(Path path) {
        try {
            return new ConfFiles.File(path.toString(), path.toString(), Files.readAllBytes(path));
        } catch (IOException e) {
            throw new SetupException("Cannot read " + path + ": " + e, e);
        }
    }
}
