package countersign.core.privacy;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.type.TypeReference;
import countersign.infra.config.ConfFiles;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The lists that each word is in, in any language. */
final class SecretWords {
    private final Map<String, Set<Vocabulary>> lists = new HashMap<>();

    SecretWords(List<ConfFiles.File> files) {
        for (ConfFiles.File file : files) {
            file.yaml(new TypeReference<Map<String, String>>() {}, Map.of()).forEach((name, words) -> {
                Vocabulary list = Stream.of(Vocabulary.values())
                        .filter(each -> each.wire().equals(name))
                        .findFirst()
                        .orElseThrow(() -> file.fault("there is no list named " + name));
                Stream.of(requireNonNullElse(words, "").split("\\s+"))
                        .map(Typed::key)
                        .filter(word -> !word.isEmpty())
                        .forEach(word -> lists.computeIfAbsent(word, first -> EnumSet.noneOf(Vocabulary.class))
                                .add(list));
            });
        }
    }

    Set<Vocabulary> of(String key) {
        return lists.getOrDefault(key, Set.of());
    }
}
