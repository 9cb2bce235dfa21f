package countersign.testing;

import countersign.devtools.demo.DataFolder;
import countersign.devtools.demo.EmbeddedDatabase;
import countersign.devtools.demo.EmbeddedRedis;
import countersign.devtools.demo.RunningServices;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.io.FileUtils;

/** One real PostgreSQL and one real Redis for the whole test run. */
public final class Stores {
    private static final int REDIS_DATABASES = 16;
    private static final AtomicInteger MADE = new AtomicInteger();
    private static final DataFolder FOLDER;
    private static final EmbeddedDatabase POSTGRES;
    private static final EmbeddedRedis REDIS;

    static {
        try {
            RunningServices running = RunningServices.untilExit();
            Path path = Files.createTempDirectory("countersign-test");
            running.add(() -> FileUtils.deleteDirectory(path.toFile()));
            FOLDER = running.add(new DataFolder(path));
            POSTGRES = running.add(new EmbeddedDatabase(FOLDER, 0));
            REDIS = running.add(new EmbeddedRedis(FOLDER, 0));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Stores() {}

    /** The URL of a new, empty database. */
    public static String newDatabase() {
        String name = "test_" + MADE.incrementAndGet();
        try (Connection admin = Jdbc.connect(POSTGRES.url("postgres"));
                var sql = admin.createStatement()) {
            sql.execute("CREATE DATABASE " + name);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
        return POSTGRES.url(name);
    }

    /** The URL of a Redis database that no recent rig has used. The rig flushes it. */
    public static String nextRedis() {
        return REDIS.url() + "/" + MADE.get() % REDIS_DATABASES;
    }
}
