package countersign.app.cli;

import static io.vertx.core.Future.failedFuture;

import countersign.devtools.demo.DataFolder;
import countersign.infra.bus.Deployment;
import countersign.infra.config.Settings;
import countersign.infra.config.SetupException;
import countersign.infra.store.Database;
import countersign.infra.store.Sql;
import io.vertx.core.Vertx;
import io.vertx.sqlclient.SqlClient;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** The settings for a command that works on a running gateway, or on the demo if no secret is given. */
final class OperatorSettings {
    private OperatorSettings() {}

    static Settings read(Map<String, String> environment) {
        Settings given = new Settings(environment);
        if (given.optionalSecret("COUNTERSIGN_SECRET").isPresent()) {
            return given;
        }
        Map<String, String> merged = new HashMap<>(environment);
        merged.putAll(DataFolder.published(Path.of(given.text("data_dir"))));
        return new Settings(merged);
    }

    /** Runs blocking work on one connection to {@code DATABASE_URL}. */
    static <T> T connected(Settings settings, Function<SqlClient, T> work) {
        Database database = Database.read(settings);
        settings.check();
        Vertx vertx = Vertx.vertx(Deployment.options());
        try {
            return work.apply(database.connect(vertx, Sql.SCHEMA)
                    .recover(fault -> failedFuture(
                            new SetupException("Cannot reach PostgreSQL (DATABASE_URL): " + fault.getMessage())))
                    .await());
        } finally {
            vertx.close().await();
        }
    }
}
