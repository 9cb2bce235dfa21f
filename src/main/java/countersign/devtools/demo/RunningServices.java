package countersign.devtools.demo;

import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Things that have been started, to be stopped in the reverse order. */
public final class RunningServices implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(RunningServices.class);

    private final Deque<AutoCloseable> started = new ConcurrentLinkedDeque<>();

    /** One that stops its parts when the process is told to end. */
    public static RunningServices untilExit() {
        RunningServices running = new RunningServices();
        Runtime.getRuntime().addShutdownHook(new Thread(running::close, "shutdown"));
        return running;
    }

    public <T extends AutoCloseable> T add(T part) {
        started.push(part);
        return part;
    }

    @Override
    public synchronized void close() {
        while (!started.isEmpty()) {
            try {
                started.pop().close();
            } catch (Exception e) {
                LOG.warn("Did not stop cleanly: {}", e.toString());
            }
        }
    }
}
