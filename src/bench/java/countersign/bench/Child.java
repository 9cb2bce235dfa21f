package countersign.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import countersign.app.cli.Main;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A Java process that the benchmark started, on the JDK and class path that it runs on itself. */
record Child(Process process, int port) implements AutoCloseable {
    static ProcessBuilder java(Class<?> main, Map<String, String> environment, String... args) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx1g",
                "-Djava.net.preferIPv4Stack=true"));
        if (main == Main.class) {
            Stream.of(System.getProperty("gateway.flags", "").split(" "))
                    .filter(flag -> !flag.isEmpty())
                    .forEach(command::add);
        }
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        command.addAll(List.of(args));
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(Path.of("target", "bench-" + main.getSimpleName() + ".log")
                        .toFile());
        // Only what is given, so that no real key can reach it.
        builder.environment().clear();
        builder.environment().putAll(environment);
        return builder;
    }

    /** Returns once it accepts connections. */
    static Child listening(ProcessBuilder builder, int port) throws IOException, InterruptedException {
        Process process = builder.start();
        for (int tries = 0; tries < 6000 && process.isAlive(); tries++) {
            try (Socket probe = new Socket(InetAddress.getLoopbackAddress(), port)) {
                return new Child(process, probe.getPort());
            } catch (IOException notYet) {
                Thread.sleep(10);
            }
        }
        process.destroyForcibly();
        throw new IOException("did not start: see " + builder.redirectOutput().file());
    }

    static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    /** User and system time of a process and its children, living or ended. */
    static Duration cpu(ProcessHandle process) {
        long ticks = Stream.concat(Stream.of(process), process.children())
                .mapToLong(Child::ticks)
                .sum();
        return Duration.ofMillis(ticks * 10);
    }

    // Java does not give the time of ended children, such as PostgreSQL's vacuum workers.
    private static long ticks(ProcessHandle process) {
        try {
            String stat = Files.readString(Path.of("/proc", "" + process.pid(), "stat"));
            return Stream.of(stat.substring(stat.lastIndexOf(')') + 2).split(" "))
                    .skip(11)
                    .limit(4)
                    .mapToLong(Long::parseLong)
                    .sum();
        } catch (IOException ended) {
            return 0;
        }
    }

    long residentMegabytes() throws IOException {
        return Long.parseLong(new String(
                                new ProcessBuilder("ps", "-o", "rss=", "-p", "" + process.pid())
                                        .start()
                                        .getInputStream()
                                        .readAllBytes(),
                                UTF_8)
                        .strip())
                / 1024;
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
