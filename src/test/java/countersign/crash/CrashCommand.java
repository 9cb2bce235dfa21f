package countersign.crash;

import countersign.devtools.demo.RunningServices;
import countersign.infra.json.Json;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.Option;

@CommandLine.Command(
        name = "crash",
        showDefaultValues = true,
        description = "Kill gateways under load, then check the ledger. Exits with 1 if anything is violated.")
public final class CrashCommand implements Callable<Integer> {
    private static final String CLAIM_GUARD = "AND state = leaves AND expires_at > now";

    @Option(names = "--platform", description = "native or wallet-engine.")
    private String platform = "native";

    @Option(names = "--seed", description = "Decides the customers' moves and the faults.")
    private long seed = 1;

    @Option(names = "--actions", description = "Confirmed actions, at least.")
    private int actions = 2000;

    @Option(names = "--kills", description = "Kills, at least. The first are one at each step of an action's life.")
    private int kills = 20;

    @Option(names = "--minutes", description = "Stop the load after this long, and check what there is.")
    private int minutes = 240;

    @Option(names = "--without-claim-guard", description = "Break a copy of the jar, to see the check fail.")
    private boolean withoutClaimGuard;

    @Option(names = "--folder", required = true, hidden = true, description = "Holds a copy of countersign.jar.")
    private Path folder;

    @SuppressWarnings("UnusedVariable") // Read by picocli.
    @Option(names = "--help", usageHelp = true, description = "Show this help.")
    private boolean help;

    public static void main(String[] args) {
        // The fakes would report every connection that a kill resets.
        ((ch.qos.logback.classic.Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME))
                .setLevel(ch.qos.logback.classic.Level.OFF);
        System.exit(new CommandLine(new CrashCommand()).execute(args));
    }

    @Override
    public Integer call() throws Exception {
        if (!Set.of("native", "wallet-engine").contains(platform)) {
            System.err.println("--platform must be native or wallet-engine.");
            return 2;
        }
        Path jar = folder.resolve("countersign.jar");
        if (withoutClaimGuard) {
            jar = removeClaimGuard(Files.copy(jar, folder.resolve("broken.jar")));
        }
        long started = System.nanoTime();
        List<Steps.Step> steps = withoutClaimGuard ? List.of() : List.of(Steps.Step.values());
        Trial.Plan plan = new Trial.Plan(
                platform,
                seed,
                actions,
                kills,
                Instant.now().plus(Duration.ofMinutes(minutes)),
                steps,
                jar.toString(),
                true);
        Trial.Report report = new Trial(plan, folder, RunningServices.untilExit()).run();

        report.violations().stream().limit(100).forEach(System.out::println);
        System.out.println(Json.copy(Json.tree(report))
                .put("violations", report.violations().size())
                .put("platform", platform)
                .put("seed", seed)
                .put("seconds", TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - started))
                .toPrettyString());
        return report.violations().isEmpty() ? 0 : 1;
    }

    /** Blanks the test of the state in the claim's SQL. Text of the same length leaves the class file valid. */
    private static Path removeClaimGuard(Path jar) throws IOException {
        try (FileSystem files = FileSystems.newFileSystem(jar)) {
            Path store = files.getPath("countersign/actions/records/ActionStore.class");
            String bytes = Files.readString(store, StandardCharsets.ISO_8859_1);
            if (!bytes.contains(CLAIM_GUARD)) {
                throw new IllegalStateException("The claim no longer reads: " + CLAIM_GUARD);
            }
            String guard = "AND state = leaves";
            Files.writeString(
                    store,
                    bytes.replace(CLAIM_GUARD, CLAIM_GUARD.replace(guard, " ".repeat(guard.length()))),
                    StandardCharsets.ISO_8859_1);
        }
        return jar;
    }
}
