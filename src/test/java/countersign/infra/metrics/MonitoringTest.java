package countersign.infra.metrics;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import countersign.infra.json.Json;
import countersign.testing.Customer;
import countersign.testing.Eventually;
import countersign.testing.FakeModel;
import countersign.testing.FakeProvider;
import countersign.testing.FakeTelegram;
import countersign.testing.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The dashboard and the alert rules in {@code conf/monitoring}. */
class MonitoringTest {
    private static final Pattern SELECTOR = Pattern.compile("\\b((?:countersign|vertx|jvm|process)_\\w+)(\\{[^}]*})?");
    private static final Pattern GROUPING = Pattern.compile("by \\(([^)]*)\\)");
    private static final Pattern MATCHED_LABEL = Pattern.compile("(\\w+)[=!]");
    private static final Set<String> ADDED_BY_PROMETHEUS = Set.of("job", "instance");

    private static List<String> expressions(String file) throws IOException {
        return new YAMLMapper()
                .readTree(Path.of("conf/monitoring", file).toFile())
                .findValuesAsText("expr");
    }

    @Test
    void everyMetricAndLabelIsOneThatAGatewayExports() throws IOException {
        List<String> expressions = new ArrayList<>(expressions("alerts.yaml"));
        expressions.addAll(expressions("dashboard.json"));
        assertThat(expressions).hasSizeGreaterThan(25);
        AtomicReference<FakeTelegram> telegram = new AtomicReference<>();
        try (Rig rig = Rig.start(starting -> {
            telegram.set(new FakeTelegram(starting.vertx, starting.clock));
            starting.useModel("anthropic").settings.putAll(telegram.get().settings());
        })) {
            // One event is enough for this alert, so it must not be the counter's first sample.
            assertThat(rig.metrics()).contains("countersign_audit_chain_cuts_total 0");
            Customer customer = rig.customer();
            customer.confirm(customer.say("withdraw 5").confirmationId());
            for (FakeModel.Move move : List.of(
                    FakeModel.call("no_such_tool", "{}"),
                    FakeModel.text("You own 123.45 USDC."),
                    FakeModel.raw(500, "{}"))) {
                rig.model.will(move);
                customer.say("ponder my situation at length");
            }
            telegram.get()
                    .compose(telegram.get().phone().peer, FakeProvider.Kind.TEXT, "hello", rig.clock.instant())
                    .to(0);

            Eventually.check(() -> {
                List<String> exported = rig.metrics().lines().toList();
                expressions.forEach(expression -> check(expression, exported));
            });
        }
    }

    private static void check(String expression, List<String> exported) {
        List<String> grouped = GROUPING.matcher(expression)
                .results()
                .flatMap(found -> Stream.of(found.group(1).split(", ")))
                .toList();
        Set<String> labels = new HashSet<>(grouped);
        List<String> series = new ArrayList<>();
        SELECTOR.matcher(expression).results().forEach(selector -> {
            List<String> found = exported.stream()
                    .filter(line -> line.matches(selector.group(1) + "[{ ].*"))
                    .toList();
            assertThat(found).as(selector.group(1)).isNotEmpty();
            series.addAll(found);
            MATCHED_LABEL
                    .matcher(requireNonNullElse(selector.group(2), ""))
                    .results()
                    .forEach(label -> labels.add(label.group(1)));
        });
        labels.removeAll(ADDED_BY_PROMETHEUS);
        labels.forEach(label -> assertThat(series).as(expression).anyMatch(line -> line.contains(label + "=\"")));
    }

    @Test
    void promtoolAcceptsEveryQueryAndEachAlertFires(@TempDir Path folder) throws Exception {
        assumeTrue(run("sh", "-c", "command -v promtool") == 0, "promtool is not installed");
        List<Map<String, String>> panels = expressions("dashboard.json").stream()
                .map(query -> Map.of("record", "panel", "expr", query.replace("$__rate_interval", "5m")))
                .toList();
        Path asRules = Files.writeString(
                folder.resolve("panels.json"),
                Json.write(Map.of("groups", List.of(Map.of("name", "panels", "rules", panels)))));

        assertThat(run("promtool", "check", "rules", "--lint=none", asRules.toString()))
                .isZero();
        assertThat(run("promtool", "check", "rules", "conf/monitoring/alerts.yaml"))
                .isZero();
        assertThat(run("promtool", "test", "rules", "src/test/resources/monitoring/alerts-test.yaml"))
                .isZero();
    }

    private static int run(String... command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String said = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            System.err.println(said);
        }
        return process.exitValue();
    }
}
