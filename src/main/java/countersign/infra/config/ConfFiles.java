package countersign.infra.config;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.yaml.snakeyaml.reader.UnicodeReader;

/**
 * The files that shape the gateway: those bundled in the jar, and the operator's own in the conf folder.
 *
 * @param language the tag of the folder in conf/languages from which messages and word lists are read
 */
public record ConfFiles(Path folder, String language) {
    /** The language of the tools' schemas and of {@code conf/messages}, and the one that the others fall back on. */
    public static final String BASE_LANGUAGE = "en";

    /** The directories that each language has its own of. */
    private static final List<String> WORDED = List.of(
            "messages", "parser", "grounding", "knowledge/words", "examples", "idioms", "glossary", "secrets", "page");

    private static final List<String> ALSO_AT_THE_TOP = List.of("messages", "parser", "grounding", "knowledge/words");
    private static final String LANGUAGES = "languages";

    private static final Pattern FORMAT = Pattern.compile(".*\\.(yaml|json)");
    private static final Pattern DOCUMENT = Pattern.compile(".*\\.(markdown|mdx|txt|html?|docx?|rtf|pdf)");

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
            try {
                return FileContent.yaml(content, type, empty);
            } catch (IllegalArgumentException e) {
                throw fault(String.valueOf(e.getMessage()));
            }
        }

        /** The content as text, with no byte-order mark and with Unix line ends. */
        public String text() {
            try (Reader reader = new UnicodeReader(new ByteArrayInputStream(content))) {
                return IOUtils.toString(reader).replaceAll("\r\n?", "\n");
            } catch (IOException e) {
                throw fault("save it as UTF-8");
            }
        }

        public JsonNode json() {
            try {
                return FileContent.json(content);
            } catch (IllegalArgumentException e) {
                throw fault(String.valueOf(e.getMessage()));
            }
        }
    }

    public ConfFiles(Path folder) {
        this(folder, BASE_LANGUAGE);
    }

    /** The same files, with the messages and word lists of this language. */
    public ConfFiles in(String tag) {
        return new ConfFiles(folder, tag);
    }

    /** Bundled files and then the operator's, so that whoever reads them in order lets the operator's win. */
    public List<File> all(String directory, String extension) {
        List<File> files = new ArrayList<>(shipped(directory, extension));
        files.addAll(own(directory, extension));
        return files;
    }

    /** The bundled files, in this language where the directory is one that each language has. */
    public List<File> shipped(String directory, String extension) {
        return bundled(WORDED.contains(directory) ? inLanguage(directory) : directory, extension);
    }

    /** The base language's files may also be straight under the conf folder, as {@code conf/messages} is. */
    public List<File> own(String directory, String extension) {
        if (!WORDED.contains(directory)) {
            return ownAt(directory, extension);
        }
        List<File> files = new ArrayList<>(ownAt(inLanguage(directory), extension));
        if (!files.isEmpty()) {
            // The conf folder is often a copy of the bundled one, and reading a file twice only takes time.
            List<File> shipped = shipped(directory, extension);
            files.removeIf(own -> shipped.stream().anyMatch(file -> Arrays.equals(file.content(), own.content())));
        }
        if (language.equals(BASE_LANGUAGE) && ALSO_AT_THE_TOP.contains(directory)) {
            files.addAll(ownAt(directory, extension));
        }
        return files;
    }

    /** Whether the operator has changed or added any of this language's messages, lists or articles. */
    public boolean changesLanguage() {
        return WORDED.stream().anyMatch(directory -> !own(directory, ".yaml").isEmpty())
                || !own(inLanguage("knowledge"), ".md").isEmpty();
    }

    /** The tags of the folders under {@code languages}, bundled or the operator's. */
    public List<String> languages() {
        Path own = folder.resolve(LANGUAGES);
        return Stream.concat(
                        bundledLanguages().stream(), Files.isDirectory(own) ? folders(own).stream() : Stream.empty())
                .distinct()
                .sorted()
                .toList();
    }

    public static List<String> bundledLanguages() {
        return inJar(LANGUAGES, ConfFiles::folders);
    }

    private static List<String> folders(Path directory) {
        try (Stream<Path> paths = Files.list(directory)) {
            return paths.filter(Files::isDirectory)
                    .map(path -> path.getFileName().toString())
                    .filter(name -> !name.startsWith("."))
                    .toList();
        } catch (IOException e) {
            throw new SetupException("Cannot read " + directory + ": " + e, e);
        }
    }

    /** The path of a directory in this language's folder. */
    public String inLanguage(String directory) {
        return LANGUAGES + "/" + language + "/" + directory;
    }

    private List<File> ownAt(String directory, String extension) {
        Path path = folder.resolve(directory);
        Path stray = folder.resolve(directory + extension);
        if (Files.exists(stray)) {
            throw new SetupException(stray + ": this file is not read where it is. Move it into " + path + "/");
        }
        return Files.isDirectory(path) ? read(path, path.toString(), extension) : List.of();
    }

    /** Files are not looked for in a folder's folders, so one that is not {@code known} would be passed over. */
    public void refuseOtherFolders(String directory, List<String> known) {
        Path path = folder.resolve(directory);
        for (java.io.File inner : requireNonNullElse(path.toFile().listFiles(), new java.io.File[0])) {
            String name = inner.getName();
            if (inner.isDirectory() && !name.startsWith(".") && !known.contains(name)) {
                throw new SetupException(inner + ": this folder is not read. Move its files into " + path + "/");
            }
        }
    }

    public static List<File> bundled(String directory, String extension) {
        return inJar(directory, path -> read(path, directory, extension));
    }

    private static synchronized <T> List<T> inJar(String directory, Function<Path, List<T>> reader) {
        URL found = ConfFiles.class.getResource("/bundled/" + directory);
        if (found == null) {
            return List.of();
        }
        try {
            URI uri = found.toURI();
            try (FileSystem jar = uri.getScheme().equals("jar") ? FileSystems.newFileSystem(uri, Map.of()) : null) {
                return reader.apply(Path.of(uri));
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
                if (isRead(shownAs + "/" + name, name, extension)) {
                    files.add(new File(shownAs + "/" + name, name, Files.readAllBytes(path)));
                }
            }
            return files;
        } catch (IOException e) {
            throw new SetupException("Cannot read " + shownAs + ": " + e, e);
        }
    }

    /** Hidden files and editors' backups are passed over. A file that was plainly meant to be read is not. */
    private static boolean isRead(String path, String name, String extension) {
        String ending = name.toLowerCase(Locale.ROOT).replace(".yml", ".yaml");
        if (name.startsWith(".")) {
            return false;
        }
        if (ending.endsWith(extension + ".txt")) {
            throw new SetupException(path + ": take the .txt off its name");
        }
        boolean document = extension.equals(".md") && DOCUMENT.matcher(ending).matches();
        if ((document || FORMAT.matcher(ending).matches()) && !ending.endsWith(extension)) {
            throw new SetupException(path + ": only " + extension + " files are read in this folder");
        }
        return ending.endsWith(extension);
    }
}
