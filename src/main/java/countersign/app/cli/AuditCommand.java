package countersign.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.audit.Export;
import countersign.audit.Verifier;
import countersign.identity.Keys;
import countersign.identity.Vault;
import countersign.infra.config.Settings;
import countersign.infra.config.SetupException;
import countersign.infra.json.Json;
import io.vertx.sqlclient.SqlClient;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Reads PostgreSQL directly, so that a check of the record does not rest on a running gateway. */
@Command(name = "audit", description = "Check and export the audit log.")
final class AuditCommand {
    @Command(description = "Find rows that were edited, removed, added or reordered. Exits with 1 if there are any.")
    int verify(
            @Option(
                            names = "--checkpoint",
                            paramLabel = "FILE",
                            description = "Also find a tail that was cut after this checkpoint was taken.")
                    @Nullable
                    Path file) {
        Settings settings = OperatorSettings.read(System.getenv());
        Keys keys = Keys.read(settings);
        Verifier.Checkpoint checkpoint = file == null ? null : checkpoint(file);
        Verifier.Report report = inSnapshot(settings, sql -> new Verifier(sql, keys).run(checkpoint));
        report.faults().forEach(System.out::println);
        System.out.printf(
                "%s: %d rows (%d not sealed yet, %d erased), %d faults%n",
                report.faultCount() == 0 ? "OK" : "FAILED",
                report.rows(),
                report.unsealed(),
                report.erased(),
                report.faultCount());
        return report.faultCount() == 0 ? 0 : 1;
    }

    @Command(description = "Print the head of the chain. Keep it where whoever can write to the database cannot.")
    void checkpoint() {
        System.out.println(Json.write(inSnapshot(OperatorSettings.read(System.getenv()), Export::checkpoint)
                .orElseThrow(() -> new SetupException("Nothing has been sealed yet."))));
    }

    @Command(description = "Print the log as JSON Lines, or one action's dispute record.")
    void export(
            @Option(
                            names = "--action",
                            paramLabel = "ID",
                            description = "The action's words, preview, consent, request and result.")
                    @Nullable
                    UUID action,
            @Option(
                            names = "--after",
                            paramLabel = "ROW",
                            defaultValue = "0",
                            description = "Only rows with a higher id.")
                    long after) {
        PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out, UTF_8)));
        Settings settings = OperatorSettings.read(System.getenv());
        Keys keys = Keys.read(settings);
        inSnapshot(settings, sql -> {
                    Export export = new Export(sql, new Vault(keys));
                    (action == null
                                    ? export.rows(after)
                                    : Stream.of(export.dispute(action)
                                            .orElseThrow(() -> new SetupException("The log has no action " + action))))
                            .forEach(row -> out.println(Json.write(row)));
                    return out;
                })
                .flush();
    }

    private static Verifier.Checkpoint checkpoint(Path file) {
        try {
            JsonNode json = Json.parse(Files.readAllBytes(file));
            return new Verifier.Checkpoint(
                    json.required("seal").asLong(),
                    json.required("lastRow").asLong(),
                    json.required("mac").asText());
        } catch (IOException e) {
            throw new SetupException("Cannot read " + file + ": " + e, e);
        } catch (RuntimeException e) {
            throw new SetupException(file + " is not the output of `audit checkpoint`: " + e.getMessage(), e);
        }
    }

    private static <T> T inSnapshot(Settings settings, Function<SqlClient, T> work) {
        return OperatorSettings.connected(settings, sql -> {
            sql.query("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL work_mem = '128MB'")
                    .execute()
                    .await();
            return work.apply(sql);
        });
    }
}
