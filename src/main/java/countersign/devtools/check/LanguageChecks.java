package countersign.devtools.check;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import countersign.app.PlannerFiles;
import countersign.core.language.Languages;
import countersign.core.tools.Catalogue;
import countersign.edge.rendering.Wording;
import countersign.infra.config.ConfFiles;
import countersign.infra.config.SetupException;
import countersign.infra.json.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads each language's folder, and names what English has and it lacks. */
record LanguageChecks(ConfFiles files, Catalogue catalogue, CheckReport report) {
    private static final int MOST_NAMED = 40;

    /** By directory, how deep its keys are the same in every language. */
    private static final Map<String, Integer> DEPTHS = new TreeMap<>(Map.of(
            "parser", 2, "grounding", 2, "idioms", 1, "secrets", 1, "page", 3, "examples", 2, "knowledge/words", 1));

    /** Each language has its own of these. */
    private static final Pattern FREE = Pattern.compile("(lists|stems)\\..*|.*\\.(one|two|few|many)");

    /** A fault fails the check only in a folder that customers are {@code offered}. */
    void run(Languages offered) {
        for (String tag : files.languages()) {
            String subject = "language " + tag;
            boolean inUse = offered.find(tag).isPresent();
            try {
                List<String> lacking = lacking(files.in(tag));
                String state = inUse ? "offered" : "not offered";
                if (lacking.isEmpty() && inUse) {
                    report.ok(subject, "offered, and whole");
                } else {
                    report.note(
                            subject,
                            lacking.isEmpty()
                                    ? "whole, but not offered"
                                    : state + ", and lacks\n" + String.join("\n", lacking));
                }
            } catch (SetupException e) {
                BiConsumer<String, String> tell = inUse ? report::fail : report::note;
                tell.accept(subject, String.valueOf(e.getMessage()));
            }
        }
    }

    private List<String> lacking(ConfFiles folder) {
        Wording wording = new Wording(folder);
        wording.check(catalogue);
        PlannerFiles.tryReading(folder, catalogue, wording);
        Map<String, List<String>> lacking = new LinkedHashMap<>();
        lacking.put("language.yaml", wording.language().words().isEmpty() ? List.of("words") : List.of());
        lacking.put("messages", wording.lacking(catalogue));
        lacking.put(
                "glossary",
                wording.language().isBase() || !folder.all("glossary", ".yaml").isEmpty()
                        ? List.of()
                        : List.of("all of it"));
        DEPTHS.forEach((directory, depth) -> {
            Set<String> keys = keys(folder.in(ConfFiles.BASE_LANGUAGE), directory, depth);
            keys.removeAll(keys(folder, directory, depth));
            lacking.put(
                    directory,
                    keys.stream().filter(FREE.asMatchPredicate().negate()).toList());
        });
        return lacking.entrySet().stream()
                .filter(entry -> !entry.getValue().isEmpty())
                .map(entry -> entry.getKey() + ": " + listed(entry.getValue()))
                .toList();
    }

    private static String listed(List<String> keys) {
        return String.join(", ", keys.subList(0, Math.min(keys.size(), MOST_NAMED)))
                + (keys.size() > MOST_NAMED ? " and " + (keys.size() - MOST_NAMED) + " more" : "");
    }

    private static Set<String> keys(ConfFiles folder, String directory, int depth) {
        return folder.all(directory, ".yaml").stream()
                .flatMap(file -> keys("", file.yaml(new TypeReference<JsonNode>() {}, Json.EMPTY), depth))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static Stream<String> keys(String prefix, JsonNode node, int depth) {
        return node.propertyStream()
                .flatMap(entry -> depth > 1 && entry.getValue().isObject()
                        ? keys(prefix + entry.getKey() + ".", entry.getValue(), depth - 1)
                        : Stream.of(prefix + entry.getKey()));
    }
}
