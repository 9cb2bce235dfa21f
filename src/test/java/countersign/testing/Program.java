package countersign.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** The product as a real process, which sees only the environment that it is given. */
public record Program(Process process, int port, int adminPort) implements AutoCloseable {
    public static final List<String> QUICK_JVM = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmx400m");
    private static final Pattern PORT = Pattern.compile("(?:on port |at http://127\\.0\\.0\\.1:)([0-9]+)");

    /** Runs a subcommand from the tests' own class path. */
    public static Program start(Map<String, String> environment, Path log, String... arguments) throws IOException {
        List<String> jvm = new ArrayList<>(QUICK_JVM);
        jvm.addAll(List.of("-cp", System.getProperty("java.class.path")));
        return start(jvm, environment, log, arguments);
    }

    /** Returns once it has said where it listens, on ports of its own choice. */
    public static Program start(List<String> jvm, Map<String, String> environment, Path log, String... arguments)
            throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(jvm);
        command.add("countersign.app.cli.Main");
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(Redirect.appendTo(log.toFile()));
        builder.environment().keySet().retainAll(Set.of("PATH"));
        builder.environment().putAll(environment);
        builder.environment()
                .putAll(Map.of(
                        "COUNTERSIGN_HOST", "127.0.0.1", "COUNTERSIGN_PORT", "0", "COUNTERSIGN_ADMIN_PORT", "0"));
        Process process = builder.start();
        BufferedReader out = process.inputReader(UTF_8);
        List<Integer> ports = out.lines()
                .flatMap(line -> PORT.matcher(line).results())
                .map(found -> Integer.valueOf(found.group(1)))
                .limit(2)
                .toList();
        if (ports.size() < 2) {
            String said = Files.readString(log);
            throw new IOException("It did not start: " + said.substring(Math.max(0, said.length() - 2000)));
        }
        return new Program(process, ports.get(0), ports.get(1));
    }

    /** SIGKILL. */
    public void kill() {
        process.toHandle().destroyForcibly();
        process.onExit().join();
    }

    /** SIGTERM, without waiting. */
    public void terminate() {
        process.toHandle().destroy();
    }

    @Override
    public void close() {
        terminate();
        process.onExit().join();
    }
}
