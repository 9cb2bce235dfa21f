package countersign.planning.safety;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.core.type.TypeReference;
import countersign.core.language.Lexicon;
import countersign.core.language.Phrases;
import countersign.core.language.Words;
import countersign.infra.config.ConfFiles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the signs of a scam, a takeover, hardship or self-harm in a customer's message, by the {@code safety} sections
 * of {@code conf/parser}. It never changes once built, and a message costs time in proportion to its length.
 */
public final class SafetySigns {
    @JsonIgnoreProperties({"words", "meanings", "tools"})
    private record Content(@Nullable Section safety) {}

    private record Section(
            @Nullable Map<String, List<String>> signs,
            @Nullable Map<String, List<String>> concerns) {}

    private final Map<String, Phrases<Boolean>> signs = new HashMap<>();
    private final Map<String, List<String>> signsByFirstWord = new HashMap<>();
    private final List<SignCombination> combinations = new ArrayList<>();

    public SafetySigns(ConfFiles files) {
        for (ConfFiles.File file : files.all("parser", ".yaml")) {
            Section section = file.yaml(new TypeReference<Content>() {}, new Content(null))
                    .safety();
            try {
                if (section != null) {
                    add(section);
                }
            } catch (IllegalArgumentException e) {
                throw file.fault(String.valueOf(e.getMessage()));
            }
        }
        signs.forEach((sign, phrases) -> phrases.firstWords()
                .forEach(word -> signsByFirstWord
                        .computeIfAbsent(word, first -> new ArrayList<>())
                        .add(sign)));
        combinations.sort(Comparator.comparing(SignCombination::concern).reversed());
    }

    /** The gravest concern that the message raises. */
    public Optional<Concern> in(String message) {
        Words words = new Words(message);
        // Most messages lack a sign of every combination, which their words alone show.
        Set<String> possible = new HashSet<>();
        words.keys().forEach(word -> possible.addAll(signsByFirstWord.getOrDefault(word, List.of())));
        Sightings seen = new Sightings(words, signs);
        return combinations.stream()
                .filter(combination -> possible.contains(combination.firstSign()) && combination.isIn(seen))
                .map(SignCombination::concern)
                .findFirst();
    }

    private void add(Section section) {
        Lexicon.entries(section.signs()).forEach((name, patterns) -> {
            Phrases<Boolean> phrases = signs.computeIfAbsent(name, unused -> new Phrases<>());
            patterns.forEach(pattern -> phrases.add(pattern, true));
        });
        Lexicon.entries(section.concerns()).forEach((name, lines) -> {
            Concern concern = Stream.of(Concern.values())
                    .filter(each -> each.wire().equals(name))
                    .findFirst()
                    .orElseThrow(() -> new IllegalArgumentException("there is no concern named " + name));
            lines.forEach(line -> combinations.add(SignCombination.parse(concern, line, signs.keySet())));
        });
    }
}
