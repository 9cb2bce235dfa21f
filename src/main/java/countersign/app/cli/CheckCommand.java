package countersign.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import countersign.core.ToolCall;
import countersign.devtools.check.Check;
import countersign.devtools.check.CheckReport;
import countersign.devtools.demo.Demo;
import countersign.infra.config.SetupException;
import countersign.infra.json.Json;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "check",
        description = "Try the settings, files, stores, model, channels and platform. Exits with 1 if any fails.")
final class CheckCommand implements Callable<Integer> {
    @Option(
            names = "--email",
            description =
                    "A test account, whose password is in COUNTERSIGN_CHECK_PASSWORD. Or set COUNTERSIGN_CHECK_TOKEN.")
    private @Nullable String email;

    @Option(
            names = "--writes",
            description = "Also send real actions on the test account, and say which guarantee the platform earns.")
    private boolean writes;

    @Option(
            names = "--action",
            paramLabel = "TOOL",
            description = "The action for --writes (default: ${DEFAULT-VALUE}).")
    private String action = "deposit";

    @Option(names = "--args", paramLabel = "JSON", description = "Its arguments (default: ${DEFAULT-VALUE}).")
    private String args = "{\"amount\":\"1\"}";

    @Override
    public Integer call() {
        CheckReport report = new CheckReport(new PrintWriter(System.out, true, UTF_8));
        return new Check(Demo.joined(System.getenv()), report).run(email, writes ? write() : null) ? 0 : 1;
    }

    private ToolCall write() {
        try {
            return new ToolCall(action, Json.parse(args));
        } catch (Json.Malformed e) {
            throw new SetupException("--args is " + e.getMessage(), e);
        }
    }
}
