package countersign.planning.help;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import countersign.infra.config.ConfFiles;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the articles in {@code conf/knowledge}: Markdown, after optional YAML front matter. */
final class ArticleFiles {
    private static final String FOLDER = "knowledge";
    private static final String DEMO = "demo";
    private static final Pattern OPENING = Pattern.compile("\\s*---\\h*\n");
    private static final Pattern CLOSING = Pattern.compile("(?m)^---\\h*$");

    private ArticleFiles() {}

    /** An operator's article takes the place of the demo's of the same name, and a language's version that of its original. */
    static List<HelpArticle> read(ConfFiles conf, boolean withDemo) {
        conf.refuseOtherFolders(FOLDER, List.of(DEMO, "words"));
        List<ConfFiles.File> files = new ArrayList<>(withDemo ? conf.all(FOLDER + "/" + DEMO, ".md") : List.of());
        if (withDemo) {
            files.addAll(conf.all(conf.inLanguage(FOLDER + "/" + DEMO), ".md"));
        }
        files.addAll(conf.own(FOLDER, ".md"));
        files.addAll(conf.own(conf.inLanguage(FOLDER), ".md"));
        Map<String, ConfFiles.File> byId = new LinkedHashMap<>();
        files.forEach(file -> byId.put(file.stem(), file));
        return byId.values().stream().map(ArticleFiles::article).toList();
    }

    private static HelpArticle article(ConfFiles.File file) {
        String text = file.text();
        Map<String, JsonNode> front = Map.of();
        Matcher opening = OPENING.matcher(text);
        if (opening.lookingAt()) {
            Matcher closing = CLOSING.matcher(text);
            if (!closing.find(opening.end())) {
                throw file.fault("the front matter that starts with --- needs a line of --- to end it");
            }
            // The opening line is kept, so that a fault's line number is the file's.
            byte[] yaml = text.substring(0, closing.start()).getBytes(UTF_8);
            front = new ConfFiles.File(file.path(), file.name(), yaml).yaml(new TypeReference<>() {}, front);
            text = text.substring(closing.end());
        }
        MarkdownPassages body = new MarkdownPassages(text);
        String title = texts(file, front, "title").stream().findFirst().orElse(requireNonNullElse(body.title(), ""));
        if (title.isBlank()) {
            throw file.fault("it needs a title. Start it with a heading such as \"# Fees\"");
        }
        if (body.passages().isEmpty()) {
            throw file.fault("it has no text under its title");
        }
        List<String> questions = new ArrayList<>(List.of(title));
        questions.addAll(body.headings());
        questions.addAll(texts(file, front, "questions"));
        return new HelpArticle(file.stem(), title, List.copyOf(questions), body.passages());
    }

    /** Other keys are left alone, since the same files may also feed the operator's web site. */
    private static List<String> texts(ConfFiles.File file, Map<String, JsonNode> front, String key) {
        JsonNode value = front.get(key);
        if (value == null || value.isNull()) {
            return List.of();
        }
        List<JsonNode> items = value.isArray() ? value.valueStream().toList() : List.of(value);
        if (items.stream().anyMatch(JsonNode::isContainerNode)) {
            throw file.fault(key + " takes plain text. Put quotes around a line that has a colon in it");
        }
        return items.stream()
                .filter(item -> !item.isNull())
                .map(JsonNode::asText)
                .toList();
    }
}
