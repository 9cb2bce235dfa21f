package countersign.devtools.demo;

import countersign.infra.config.SetupException;
import countersign.infra.crypto.Randomness;
import countersign.infra.json.Json;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.Map;

/** The folder where a demo keeps its data and its generated secrets. One demo holds it at a time. */
public final class DataFolder implements AutoCloseable {
    private static final String PUBLISHED = "settings.json";

    private final Path path;
    private final FileChannel lock;

    public DataFolder(Path folder) {
        try {
            path = Files.createDirectories(folder).toRealPath();
            // The system drops the lock when its process dies, however that happens.
            lock = FileChannel.open(path.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (lock.tryLock() == null) {
                lock.close();
                throw new SetupException("Another demo is using " + path + ". Stop it, or set COUNTERSIGN_DATA_DIR.");
            }
        } catch (IOException e) {
            throw new SetupException(
                    "Cannot keep data in " + folder.toAbsolutePath() + " (" + e
                            + "). Set COUNTERSIGN_DATA_DIR to a folder that you can write to.",
                    e);
        }
    }

    /** A folder inside this one that only its owner can open. */
    Path folder(String name) throws IOException {
        return Files.createDirectories(
                path.resolve(name), PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    }

    /** Made on first use, and the same ever after. */
    public String secret(String name) throws IOException {
        Path file = folder("secrets").resolve(name);
        if (!Files.exists(file)) {
            Path draft = Files.writeString(
                    file.resolveSibling(name + ".new"),
                    Randomness.hex(32),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.SYNC);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        }
        return Files.readString(file);
    }

    public Path path() {
        return path;
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }

    /** Leaves the settings that operator commands need to reach this demo. */
    public void publish(Map<String, String> settings) throws IOException {
        Files.writeString(folder("secrets").resolve(PUBLISHED), Json.write(settings));
    }

    /** What the demo in this folder published; empty if none has run there. */
    public static Map<String, String> published(Path folder) {
        Path file = folder.resolve("secrets").resolve(PUBLISHED);
        Map<String, String> settings = new HashMap<>();
        try {
            Json.parse(Files.readAllBytes(file)).forEachEntry((name, value) -> settings.put(name, value.asText()));
        } catch (NoSuchFileException e) {
            return Map.of();
        } catch (IOException e) {
            throw new SetupException("Cannot read " + file + ". Run this as the user who ran the demo.", e);
        }
        return settings;
    }
}
