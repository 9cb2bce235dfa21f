package countersign.infra.limits;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.SoftReference;

/**
 * Ends a process that has run out of memory, so that its supervisor starts a sound one.
 *
 * <p>Netty and Vert.x catch an {@link OutOfMemoryError} and carry on, and {@code -XX:+ExitOnOutOfMemoryError} can only
 * be given on the command line. But the JVM must clear every soft reference before it throws that error, on whichever
 * thread, so this watches one.
 */
public final class HeapWatch {
    /** The same as the JVM's own flag gives. */
    public static final int EXIT_STATUS = 3;

    private static final long TOUCH_MS = 100;

    // Made beforehand, since nothing can be allocated when they are needed.
    private final byte[] lastWords = "Out of memory: exiting.\n".getBytes(UTF_8);
    private final FileOutputStream errors = new FileOutputStream(FileDescriptor.err);
    private final Runtime runtime = Runtime.getRuntime();

    /** Holds the calling thread for the life of the process. */
    public void watch() throws InterruptedException {
        try {
            ReferenceQueue<Object> cleared = new ReferenceQueue<>();
            do {
                SoftReference<Object> canary = new SoftReference<>(new Object(), cleared);
                // Reading it tells the collector that it is in use.
                while (canary.get() != null) {
                    cleared.remove(TOUCH_MS);
                }
                // The first collections after a long quiet spell may also clear it, with memory to spare.
            } while (runtime.totalMemory() - runtime.freeMemory() < runtime.maxMemory() / 4 * 3);
        } catch (OutOfMemoryError full) {
            halt();
        }
        halt();
    }

    /** No shutdown hook runs: draining needs memory, and the gateway is safe under {@code kill -9}. */
    private void halt() {
        try {
            errors.write(lastWords);
        } catch (IOException closed) {
            // The exit status still says why.
        } finally {
            runtime.halt(EXIT_STATUS);
        }
    }
}
