package countersign.app.cli;

import static countersign.testing.FakeModel.call;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.devtools.eval.Scenario;
import countersign.infra.config.ConfFiles;
import countersign.infra.config.Settings;
import countersign.infra.config.SetupException;
import countersign.testing.FakeModel;
import io.vertx.core.Vertx;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class EvalCommandTest {
    private static final Catalogue CATALOGUE = Catalogue.load(new Settings(Map.of()).files());

    @TempDir
    Path folder;

    private final StringWriter printed = new StringWriter();

    private int eval(Map<String, String> environment, String... args) {
        return new CommandLine(new EvalCommand(environment))
                .setOut(new PrintWriter(printed))
                .execute(args);
    }

    @Test
    void theBundledScenariosCoverEveryTool() {
        List<Scenario> scenarios = Scenario.read(ConfFiles.bundled("eval", ".yaml"), CATALOGUE);

        assertThat(scenarios).hasSizeGreaterThanOrEqualTo(60);
        assertThat(scenarios.stream()
                        .flatMap(each -> each.turns().stream())
                        .filter(step -> step.tools() != null)
                        .flatMap(step -> step.tools().keySet().stream()))
                .containsAll(CATALOGUE.all().stream().map(Tool::name).toList());
    }

    @Test
    void theParserPassesEveryCommandAndTheOperatorsPlatformIsLeftAlone() throws IOException {
        Vertx vertx = Vertx.vertx();
        AtomicInteger reached = new AtomicInteger();
        int port = vertx.createNetServer()
                .connectHandler(socket -> {
                    reached.incrementAndGet();
                    socket.close();
                })
                .listen(0, "127.0.0.1")
                .await()
                .actualPort();
        Files.writeString(
                Files.createDirectory(folder.resolve("settings")).resolve("own.yaml"),
                "platform_url: http://127.0.0.1:" + port);

        int status = eval(
                Map.of("COUNTERSIGN_CONF_DIR", folder.toString(), "REDIS_URL", "redis://127.0.0.1:" + port),
                "--only",
                "commands/");
        vertx.close().await();

        assertThat(printed.toString()).contains("rule parser", "Pass rate        100.0%", "Model calls      0 in");
        assertThat(status).isZero();
        assertThat(reached).hasValue(0);
    }

    @Test
    void scoresAModelOnToolsArgumentsAndLedger() throws IOException {
        Path file = Files.writeString(folder.resolve("own.yaml"), """
                scenarios:
                  - name: steady
                    turns: [{say: talk me through it, tools: {portfolio_value: }, says: "1,000.00"}]
                  - name: wavering
                    turns: [{say: talk me through it, tools: {transactions: {type: yield}}}]
                  - name: wrong ledger
                    turns: [{say: deposit 5, tools: {deposit: {amount: 5}}}, {say: "yes"}]
                    ledger: {Cash: 1006}
                  - name: unexpected action
                    turns: [{say: deposit 5}]
                  - name: model down
                    turns: [{say: talk me through it}]
                """);
        Vertx vertx = Vertx.vertx();
        FakeModel model = new FakeModel(vertx);
        model.will(
                call("portfolio_value", "{}"),
                call("portfolio_value", "{}"),
                call("transactions", "{'type':'yield'}"),
                call("transactions", "{'type':'deposit'}"));

        int status = eval(
                Map.of("COUNTERSIGN_MODEL_URL", model.url(), "ANTHROPIC_API_KEY", "made-up-key"),
                "-k",
                "2",
                "--min-pass-rate",
                "31",
                file.toString());
        vertx.close().await();

        assertThat(printed.toString())
                .contains(
                        "wavering (1 of 2)",
                        "wrong ledger (2 of 2): expected the ledger {Cash=1006}, got {Cash=1005.00}",
                        "unexpected action (2 of 2)",
                        "model down (2 of 2)",
                        "30.0% (3 of 10 runs)",
                        "20.0% (1 of 5 scenarios)",
                        "6 in 12 turns",
                        "2000 input, 4000 cache_read, 0 cache_write, 80 output");
        assertThat(status).isEqualTo(1);
    }

    @Test
    void aRecordingIsReplayedWithNoModelAndSaysWhatItLacks() throws IOException {
        String recorded = """
                scenarios:
                  - name: two turns
                    turns:
                      - {say: talk me through it, tools: {portfolio_value: }, says: "1,000.00", saysNot: [sorry]}
                      - {say: and the rest of it, tools: {transactions: {type: yield}}}
                  - name: reworded
                    turns: [{say: talk me through it, tools: {positions: }}]
                  - name: forbidden words
                    turns: [{say: talk me through it, saysNot: usdc}]
                  - name: model down
                    turns: [{say: talk me through it}]
                """;
        Path file = Files.writeString(folder.resolve("own.yaml"), recorded);
        String recording = folder.resolve("answers.json").toString();
        Vertx vertx = Vertx.vertx();
        FakeModel model = new FakeModel(vertx);
        model.will(
                call("portfolio_value", "{}"),
                call("transactions", "{'type':'yield'}"),
                call("positions", "{}"),
                call("portfolio_value", "{}"),
                FakeModel.raw(401, "{\"error\":\"made-up-key is wrong\"}"));
        Map<String, String> environment =
                Map.of("COUNTERSIGN_MODEL_URL", model.url(), "ANTHROPIC_API_KEY", "made-up-key");

        eval(environment, "--record", recording, file.toString());

        assertThat(printed.toString()).contains("50.0% (2 of 4 runs)", "did not expect \"usdc\"");
        assertThat(model.violations()).isEmpty();
        assertThat(Files.readString(Path.of(recording)))
                .contains("portfolio_value")
                .doesNotContain("made-up-key");

        model.forgetRequests();
        printed.getBuffer().setLength(0);
        Files.writeString(
                file,
                recorded.replace("through it, tools: {positions", "through that, tools: {positions")
                        .replace("scenarios:\n", "scenarios:\n  - {name: new, turns: [{say: talk me through it}]}\n"));

        int status = eval(environment, "--replay", recording, "-k", "2", file.toString());
        vertx.close().await();

        assertThat(printed.toString())
                .contains(
                        "(replayed)",
                        "new (2 of 2): turn 1: model call 1 was not recorded. Record",
                        "reworded (2 of 2): turn 1: model call 1 was not recorded for this message",
                        "forbidden words (2 of 2): turn 1: did not expect",
                        "model down (2 of 2): turn 1: the model failed",
                        "20.0% (2 of 10 runs)")
                .doesNotContain("two turns");
        assertThat(model.requests()).isEmpty();
        assertThat(status).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --record a.json --replay b.json | not both
            --record scenarios.yaml         | ends in .json
            --record no/such/folder.json    | Cannot write
            --replay no-such-file.json      | Cannot read
            --replay docs/eval.md           | not valid JSON
            --replay schemas/tools/deposit.json | not a recording
            """)
    void aWrongRecordingStopsTheRunBeforeItStarts(String args, String cause) {
        Vertx vertx = Vertx.vertx();
        FakeModel model = new FakeModel(vertx);
        EvalCommand command =
                new EvalCommand(Map.of("COUNTERSIGN_MODEL_URL", model.url(), "ANTHROPIC_API_KEY", "made-up-key"));
        new CommandLine(command).parseArgs(args.split(" ", -1));

        assertThatThrownBy(command::call).isInstanceOf(SetupException.class).hasMessageContaining(cause);
        vertx.close().await();
        assertThat(model.requests()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            scenarios: []                                                         | no scenarios
            scenarios: [{name: a}]                                                | needs a name and turns
            scenarios: [{name: a, turns: [{status: answered}]}]                   | something to say
            scenarios: [{name: a, turns: [{say: b, status: done}]}]               | no status done
            scenarios: [{name: a, turns: [{say: b, tools: {fly: }}]}]             | no tool fly
            scenarios: [{name: a, turns: [{say: b, tools: {deposit: {sum: 1}}}]}] | deposit takes only
            scenarios: [{name: a, turns: [{say: b, tool: deposit}]}]              | "tool"
            """)
    void aFaultInAFileNamesTheFileAndTheCause(String yaml, String cause) {
        assertThatThrownBy(() -> Scenario.read(
                        List.of(new ConfFiles.File("own.yaml", "own.yaml", yaml.getBytes(UTF_8))), CATALOGUE))
                .isInstanceOf(SetupException.class)
                .hasMessageContainingAll("own.yaml", cause);
    }
}
