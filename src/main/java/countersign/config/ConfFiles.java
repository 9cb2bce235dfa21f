package countersign.config;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The files that shape the gateway: those bundled in the jar, and the operator's own in the conf folder. */
public record ConfFiles(Path folder) {
    private static final ObjectMapper YAML = YAMLMapper.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(
                    DeserializationFeature.ACCEPT_SINGLE_VALUE_AS_ARRAY,
                    DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .build();

    /** A file's content, with the path to name in messages about it. */
    @SuppressWarnings("ArrayRecordComponent") // Parsers take bytes, and files are never compared.
    public record File(String path, String name, byte[] content) {
        public String stem() {
            return name.substring(0, name.lastIndexOf('.'));
        }

        public SetupException fault(String cause) {
            return new SetupException(path + ": " + cause);
        }

        /** The content as YAML, or {@code empty} for a file of comments alone. */
        public <T> T yaml(TypeReference<T> type, T empty) {
            try (var parser = YAML.createParser(content)) {
                return parser.nextToken() == null ? empty : requireNonNullElse(YAML.readValue(parser, type), empty);
            } catch (JsonProcessingException e) {
                throw fault(explained(e));
            } catch (IOException e) {
                throw fault(String.valueOf(e.getMessage()));
            }
        }
    }

    /** The library's own messages name Java types, and quote the whole file. */
    private static String explained(JsonProcessingException fault) {
        if (fault instanceof MismatchedInputException mismatch) {
            String keys = mismatch.getPath().stream()
                    .map(JsonMappingException.Reference::getFieldName)
                    .filter(Objects::nonNull)
                    .collect(Collectors.joining("."));
            if (mismatch instanceof UnrecognizedPropertyException unknown) {
                return "there is no key \"" + unknown.getPropertyName() + "\" (" + keys + "); the keys there are "
                        + unknown.getKnownPropertyIds();
            }
            return keys.isEmpty()
                    ? "its lines must have the form `key: value`"
                    : keys
                            + (String.class.equals(mismatch.getTargetType())
                                    ? " takes a value, not further keys"
                                    : " has the wrong kind of value");
        }
        String cause = fault.getOriginalMessage().strip();
        return (fault.getLocation() == null
                        ? ""
                        : "near line " + fault.getLocation().getLineNr() + ": ")
                + (cause.startsWith("Expected a field name") ? "put quotes around a value that starts with {" : cause);
    }

    /** Bundled files and then the operator's, so that whoever reads them in order lets the operator's win. */
    public List<File> all(String directory, String extension) {
        List<File> files = new ArrayList<>(bundled(directory, extension));
        files.addAll(own(directory, extension));
        return files;
    }

    public List<File> own(String directory, String extension) {
        Path path = folder.resolve(directory);
        Path stray = folder.resolve(directory + extension);
        if (Files.exists(stray)) {
            throw new SetupException(stray + ": this file is not read where it is. Move it into " + path + "/");
        }
        return Files.isDirectory(path) ? read(path, path.toString(), extension) : List.of();
    }

    public static synchronized List<File> bundled(String directory, String extension) {
        try {
            URI uri = requireNonNull(ConfFiles.class.getResource("/bundled/" + directory), directory)
                    .toURI();
            try (FileSystem jar = uri.getScheme().equals("jar") ? FileSystems.newFileSystem(uri, Map.of()) : null) {
                return read(Path.of(uri), directory, extension);
            }
        } catch (IOException | URISyntaxException e) {
            throw new SetupException("Cannot read the bundled " + directory, e);
        }
    }

    /** A text resource on the class path. Blocks, so call it before deploying. */
    public static String resource(String path) {
        try (InputStream in = requireNonNull(ConfFiles.class.getResourceAsStream("/" + path), path)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<File> read(Path directory, String shownAs, String extension) {
        try (Stream<Path> paths = Files.list(directory)) {
            List<File> files = new ArrayList<>();
            for (Path path : paths.sorted().toList()) {
                String name = path.getFileName().toString();
                String ending = name.toLowerCase(Locale.ROOT).replace(".yml", ".yaml");
                if (ending.endsWith(extension + ".txt")) {
                    throw new SetupException(shownAs + "/" + name + ": take the .txt off its name");
                }
                if (ending.endsWith(extension) && !name.startsWith(".")) {
                    files.add(new File(shownAs + "/" + name, name, Files.readAllBytes(path)));
                }
            }
            return files;
        } catch (IOException e) {
            throw new SetupException("Cannot read " + shownAs + ": " + e, e);
        }
    }
}
