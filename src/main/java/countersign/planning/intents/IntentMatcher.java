package countersign.planning.intents;

import com.fasterxml.jackson.core.type.TypeReference;
import countersign.core.tools.Catalogue;
import countersign.infra.config.ConfFiles;
import countersign.planning.learning.Features;
import countersign.planning.learning.LinearModel;
import countersign.planning.learning.LinearModel.Example;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tells which tool a message is about, having learnt a language's example sentences. It reads no values. Building it
 * blocks; afterwards any thread may ask.
 */
public final class IntentMatcher {
    /** Stands in place of a tool for the wish to see what can be asked. */
    public static final String HELP = "help";

    private static final String NONE = "none";

    // The least score for each degree of confidence.
    private static final float DOUBTFUL = -0.3f;
    private static final float LIKELY = -0.15f;
    private static final float SURE = 0.3f;
    /** Two readings whose scores are nearer than this are not chosen between. */
    private static final float CLOSE = 0.2f;

    public enum Confidence {
        /** Good only for asking the customer. */
        DOUBTFUL,
        LIKELY,
        SURE
    }

    /** The tool that is meant or, if the reading is doubtful, perhaps two that are about as likely. */
    public record Reading(List<String> tools, Confidence confidence) {}

    private final IntentWords words = new IntentWords();
    private final Map<String, Set<String>> examples = new LinkedHashMap<>();
    private final List<String> labels;
    private final LinearModel model;

    public IntentMatcher(ConfFiles files, Catalogue catalogue) {
        examples.put(NONE, new LinkedHashSet<>());
        files.all("examples", ".yaml").forEach(file -> read(file, catalogue));
        labels = List.copyOf(examples.keySet());
        List<Example> all = new ArrayList<>();
        examples.forEach((label, sentences) ->
                sentences.forEach(sentence -> all.add(new Example(labels.indexOf(label), words.features(sentence)))));
        model = new LinearModel(labels.size(), all);
    }

    private void read(ConfFiles.File file, Catalogue catalogue) {
        Map<String, @Nullable List<String>> listed = file.yaml(new TypeReference<>() {}, Map.of());
        listed.forEach((label, sentences) -> {
            List<String> lines = Stream.ofNullable(sentences)
                    .flatMap(List::stream)
                    .filter(Objects::nonNull)
                    .toList();
            if (label.equals("ignored")) {
                lines.forEach(words::ignore);
            } else if (label.equals("synonyms")) {
                lines.forEach(words::join);
            } else if (label.equals(NONE)
                    || label.equals(HELP)
                    || catalogue.findKnown(label).isPresent()) {
                lines.forEach(line -> examples.computeIfAbsent(label, first -> new LinkedHashSet<>())
                        .add(line));
            } else {
                throw file.fault("\"" + label
                        + "\" is not a tool. A list goes under a tool's name, help, none, ignored or synonyms");
            }
        });
    }

    /** A tool that the platform lacks is still recognised, so that a request for it is not taken for the next nearest. */
    public Optional<Reading> read(String message) {
        if (labels.size() < 2) {
            return Optional.empty();
        }
        float[] scores = model.scores(words.features(message));
        int[] order = LinearModel.bestFirst(scores);
        String best = labels.get(order[0]);
        String next = labels.get(order[1]);
        float score = scores[order[0]];
        if (best.equals(NONE) || score < DOUBTFUL) {
            return Optional.empty();
        }
        if (score - scores[order[1]] < CLOSE) {
            return Optional.of(
                    new Reading(next.equals(NONE) ? List.of(best) : List.of(best, next), Confidence.DOUBTFUL));
        }
        Confidence confidence =
                score >= SURE ? Confidence.SURE : score >= LIKELY ? Confidence.LIKELY : Confidence.DOUBTFUL;
        return Optional.of(new Reading(List.of(best), confidence));
    }

    /** The words with which a tool is offered as a choice: its first example. */
    public String command(String tool) {
        return Objects.requireNonNull(examples.get(tool)).iterator().next();
    }

    public boolean isCommand(String tool, String message) {
        return Features.words(command(tool)).equals(Features.words(message));
    }
}
