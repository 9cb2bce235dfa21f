package countersign.devtools.demo;

import countersign.infra.config.SetupException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Servers that a killed demo left running. */
final class OrphanedServers {
    private OrphanedServers() {}

    /**
     * Stops the process that a pid file names, but only if its program lies in {@code programs}: after a reboot that
     * number may be anyone's.
     */
    static void stop(Path pidFile, Path programs) throws IOException {
        if (!Files.exists(pidFile)) {
            return;
        }
        Optional<ProcessHandle> orphan = Files.readAllLines(pidFile).stream()
                .limit(1)
                .filter(line -> line.matches("[0-9]{1,10}"))
                .findFirst()
                .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)))
                .filter(process -> process.info()
                        .command()
                        .filter(command -> command.startsWith(programs + "/"))
                        .isPresent());
        if (orphan.isPresent()) {
            orphan.get().destroy();
            await(orphan.get(), pidFile);
        }
        Files.deleteIfExists(pidFile);
    }

    // Where nothing reaps orphans, as in many containers, a process that has ended stays alive with no command.
    private static void await(ProcessHandle process, Path pidFile) {
        for (int waited = 0; process.info().command().isPresent(); waited++) {
            if (waited == 600) {
                throw new SetupException(
                        "Process " + process.pid() + ", named in " + pidFile + ", did not stop. End it and try again.");
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(50));
        }
    }
}
