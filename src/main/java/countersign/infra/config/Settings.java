package countersign.infra.config;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.type.TypeReference;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Settings from {@code conf/settings} and the environment. A wrong value is noted and a placeholder returned, so that
 * {@link #check} can list every problem at once; nothing may be started before it has passed.
 */
public final class Settings {
    static final String PREFIX = "COUNTERSIGN_";
    private static final Pattern DURATION = Pattern.compile("([0-9]{1,9}) ?(ms|s|m|h|d)?");
    // Read as lists of strings, so that YAML's own idea of numbers and booleans never applies.
    private static final TypeReference<Map<String, List<String>>> FILE = new TypeReference<>() {};

    private final Map<String, String> environment;
    private final Map<String, String> values = new HashMap<>();
    private final Set<String> problems = new LinkedHashSet<>();
    private final ConfFiles files;

    public Settings(Map<String, String> environment) {
        this.environment = Map.copyOf(environment);
        String folder = environment.get(PREFIX + "CONF_DIR");
        files = new ConfFiles(Path.of(requireNonNullElse(folder, "conf")));
        if (folder != null && !Files.isDirectory(files.folder())) {
            problems.add(PREFIX + "CONF_DIR: " + folder + " is not a folder");
        }
        ConfFiles.bundled("settings", ".yaml").forEach(file -> values.putAll(read(file)));
        Map<String, String> defaults = Map.copyOf(values);
        Map<String, String> changedIn = new HashMap<>();
        for (ConfFiles.File file : files.own("settings", ".yaml")) {
            read(file).forEach((key, value) -> {
                if (!defaults.containsKey(key)) {
                    problems.add(file.path() + ": there is no setting \"" + key + "\"");
                } else if (!value.equals(defaults.get(key))) {
                    // A copy of the shipped file must not undo a change made in another.
                    String rival = changedIn.put(key, file.path());
                    if (!value.equals(values.put(key, value)) && rival != null) {
                        problems.add(file.path() + ": " + key + " has another value in " + rival + ". Keep one");
                    }
                }
            });
        }
        problems.addAll(MisspeltVariables.among(environment.keySet(), defaults.keySet()));
    }

    private static Map<String, String> read(ConfFiles.File file) {
        Map<String, String> read = new LinkedHashMap<>();
        file.yaml(FILE, Map.of()).forEach((key, value) -> read.put(key, value == null ? "" : String.join(",", value)));
        return read;
    }

    public ConfFiles files() {
        return files;
    }

    public static String variable(String key) {
        return PREFIX + key.toUpperCase(Locale.ROOT);
    }

    public Optional<String> optional(String key) {
        String fromFile = requireNonNull(values.get(key), key);
        return variableValue(variable(key))
                .or(() -> Optional.of(fromFile.strip()).filter(value -> !value.isEmpty()));
    }

    public String text(String key) {
        return optional(key).orElseGet(() -> wrong(key, "is not set", ""));
    }

    public String choice(String key, List<String> allowed) {
        String value = optional(key).orElse("").toLowerCase(Locale.ROOT);
        return allowed.contains(value) ? value : invalid(key, "one of " + String.join(", ", allowed), allowed.get(0));
    }

    public List<String> list(String key) {
        return Stream.of(optional(key).orElse("").split(","))
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .toList();
    }

    public long number(String key, long min, long max) {
        String value = optional(key).orElse("");
        return value.matches("[0-9]{1,18}") && Long.parseLong(value) >= min && Long.parseLong(value) <= max
                ? Long.parseLong(value)
                : invalid(key, "a whole number from " + min + " to " + max, min);
    }

    public int integer(String key, int min, int max) {
        return (int) number(key, min, max);
    }

    public int port(String key) {
        return integer(key, 0, 65535);
    }

    /** A bare number means seconds. */
    public Duration duration(String key) {
        Matcher match = DURATION.matcher(optional(key).orElse(""));
        if (!match.matches() || Long.parseLong(match.group(1)) == 0) {
            return invalid(key, "a duration such as 500ms, 10s, 5m, 24h or 30d", Duration.ofSeconds(1));
        }
        return Duration.of(
                Long.parseLong(match.group(1)),
                switch (requireNonNullElse(match.group(2), "s")) {
                    case "ms" -> ChronoUnit.MILLIS;
                    case "m" -> ChronoUnit.MINUTES;
                    case "h" -> ChronoUnit.HOURS;
                    case "d" -> ChronoUnit.DAYS;
                    default -> ChronoUnit.SECONDS;
                });
    }

    public ZoneId zone(String key) {
        try {
            return ZoneId.of(text(key));
        } catch (DateTimeException e) {
            return invalid(key, "a time zone such as Europe/Lisbon", ZoneOffset.UTC);
        }
    }

    /** An http or https URL with no trailing slash. With no {@code fallback} the setting is required. */
    public URI url(String key, @Nullable String fallback) {
        URI placeholder = URI.create("http://invalid");
        String value = optional(key).orElse(fallback);
        if (value == null) {
            return wrong(key, "is not set", placeholder);
        }
        try {
            URI url = new URI(value.replaceAll("/+$", "")).parseServerAuthority();
            if (url.getHost() != null && ("http".equals(url.getScheme()) || "https".equals(url.getScheme()))) {
                return url;
            }
            return wrong(key, "must be a URL that starts with http:// or https://", placeholder);
        } catch (URISyntaxException e) {
            return wrong(key, "is not a URL: " + e.getReason(), placeholder);
        }
    }

    /** A secret, by the full name of its variable, or from the file that {@code NAME_FILE} names. */
    public Optional<String> optionalSecret(String variable) {
        return variableValue(variable)
                .or(() -> variableValue(variable + "_FILE")
                        .map(path -> {
                            try {
                                return Files.readString(Path.of(path)).strip();
                            } catch (IOException e) {
                                problems.add(variable + "_FILE: cannot read " + path);
                                return null;
                            }
                        })
                        .filter(value -> !value.isEmpty()));
    }

    public String secret(String variable, int minLength) {
        Optional<String> value = optionalSecret(variable);
        if (value.isEmpty()) {
            problems.add(variable + " is not set");
        } else if (value.get().length() < minLength) {
            problems.add(variable + " must be at least " + minLength + " characters long");
        }
        return value.orElse("?");
    }

    public void problem(String message) {
        problems.add(message);
    }

    public void check() {
        if (!problems.isEmpty()) {
            throw new SetupException("These settings need attention:\n  - " + String.join("\n  - ", problems));
        }
    }

    private Optional<String> variableValue(String name) {
        return Optional.ofNullable(environment.get(name)).map(String::strip).filter(value -> !value.isEmpty());
    }

    private <T> T invalid(String key, String expected, T placeholder) {
        return wrong(key, "must be " + expected + ", not \"" + optional(key).orElse("") + "\"", placeholder);
    }

    private <T> T wrong(String key, String problem, T placeholder) {
        problems.add(variable(key) + " (" + key + " in conf/settings) " + problem);
        return placeholder;
    }
}
