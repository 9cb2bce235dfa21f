package countersign.planning.grounding;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.type.TypeReference;
import countersign.infra.config.ConfFiles;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds in words that code did not write what only code may say: figures, links, outcomes and requests to confirm. */
public final class ProseRules {
    private static final int MIN_WORDS_TO_TELL_LANGUAGE = 4;
    private static final int WORDS_PER_COMMON_WORD = 5;

    /** How a customer's message bears on actions. */
    public enum Concern {
        /** It asks for one, or for its outcome. */
        AWAITS_ACTION,
        GENERAL_QUESTION,
        /** Such as a bare name or amount, which goes on with whatever came before. */
        UNCLEAR
    }

    private record File(
            @Nullable Map<String, String> lists,
            @Nullable Map<String, List<String>> stems,
            @Nullable Map<String, List<String>> withheld,
            @Nullable List<String> allowed,
            @Nullable String common,
            @Nullable String requests,
            @Nullable Awaiting awaiting) {}

    private record Awaiting(
            @Nullable List<String> outcome,
            @Nullable List<String> order,
            @Nullable List<String> general,
            @Nullable List<String> safe) {}

    private final Map<String, String> stems = new LinkedHashMap<>();
    private final ProsePatterns withheld = new ProsePatterns();
    private final ProsePatterns allowed = new ProsePatterns();
    private final ProsePatterns outcome = new ProsePatterns();
    private final ProsePatterns general = new ProsePatterns();
    private final ProsePatterns safe = new ProsePatterns();
    private final ProsePatterns order = new ProsePatterns();
    private final Set<String> common = new HashSet<>();
    private final Set<String> requests = new HashSet<>();

    /** Reads files, so call it off the event loop. */
    public ProseRules(ConfFiles files) {
        Map<String, Set<String>> lists = new HashMap<>();
        Map<ConfFiles.File, File> read = new LinkedHashMap<>();
        for (ConfFiles.File source : files.all("grounding", ".yaml")) {
            File file = source.yaml(new TypeReference<File>() {}, new File(null, null, null, null, null, null, null));
            read.put(source, file);
            entries(file.lists())
                    .forEach((name, list) -> lists.computeIfAbsent(name, first -> new HashSet<>())
                            .addAll(words(list)));
        }
        Set<String> used = new HashSet<>();
        read.forEach((source, file) -> {
            try {
                add(file, name -> {
                    used.add(name);
                    return lists.get(name);
                });
            } catch (IllegalArgumentException e) {
                throw source.fault(String.valueOf(e.getMessage()));
            }
        });
        read.forEach((source, file) -> entries(file.lists()).keySet().forEach(name -> {
            if (!used.contains(name)) {
                throw source.fault("no phrase uses the list \"" + name + "\"");
            }
        }));
    }

    private void add(File file, Function<String, @Nullable Set<String>> lists) {
        entries(file.stems())
                .forEach((kind, list) -> items(list).forEach(stem -> stems.put(ProseScan.token(stem), kind)));
        entries(file.withheld()).forEach((kind, list) -> items(list).forEach(each -> withheld.add(kind, each, lists)));
        items(file.allowed()).forEach(each -> allowed.add("allowed", each, lists));
        common.addAll(words(file.common()));
        requests.addAll(words(file.requests()));
        Awaiting awaiting = file.awaiting();
        if (awaiting != null) {
            items(awaiting.outcome()).forEach(each -> outcome.add("outcome", each, lists));
            items(awaiting.general()).forEach(each -> general.add("general", each, lists));
            items(awaiting.safe()).forEach(each -> safe.add("safe", each, lists));
            items(awaiting.order()).forEach(each -> order.add("order", each, lists));
        }
    }

    private static <T> Map<String, T> entries(@Nullable Map<String, T> map) {
        return requireNonNullElse(map, Map.of());
    }

    private static List<String> items(@Nullable List<String> list) {
        return list == null
                ? List.of()
                : list.stream().filter(item -> item != null && !item.isBlank()).toList();
    }

    private static List<String> words(@Nullable String list) {
        return list == null
                ? List.of()
                : Stream.of(list.split("[\\s\\h,]+"))
                        .filter(word -> !word.isEmpty())
                        .map(ProseScan::token)
                        .toList();
    }

    /** Why the prose may not go out, if it may not. */
    public Optional<String> fault(String prose) {
        ProseScan scan = ProseScan.of(prose);
        return fault(scan).or(() -> Optional.of("language").filter(other -> !familiar(scan.tokens())));
    }

    /** Whether a name or memo from a result may stand in prose. It need not be in any language. */
    boolean harmless(String text) {
        return !ProseScan.hasStandIn(text) && fault(ProseScan.of(text)).isEmpty();
    }

    public boolean mentionsAction(String message) {
        return ProseScan.of(message).tokens().stream().anyMatch(requests::contains);
    }

    public Concern concern(String message) {
        List<String> tokens = ProseScan.of(message).tokens();
        if (outcome.anyIn(tokens)) {
            return Concern.AWAITS_ACTION;
        }
        if (general.anyIn(tokens)) {
            return Concern.GENERAL_QUESTION;
        }
        return order.anyIn(tokens) ? Concern.AWAITS_ACTION : Concern.UNCLEAR;
    }

    /** Whether the prose neither asks anything, nor cites a result, nor says why nothing can be done. */
    public boolean isBareStatement(String prose) {
        return prose.indexOf('?') < 0
                && !ProseScan.hasStandIn(prose)
                && !safe.anyIn(ProseScan.of(prose).tokens());
    }

    private Optional<String> fault(ProseScan scan) {
        if (scan.fault() != null) {
            return Optional.of(scan.fault());
        }
        List<String> tokens = scan.tokens();
        String joined = String.join(" ", tokens);
        for (Map.Entry<String, String> stem : stems.entrySet()) {
            if (joined.contains(stem.getKey())) {
                return Optional.of(stem.getValue());
            }
        }
        List<ProsePatterns.Found> found = withheld.in(tokens);
        List<ProsePatterns.Found> excuses = found.isEmpty() ? List.of() : allowed.in(tokens);
        return found.stream()
                .filter(phrase -> excuses.stream()
                        .noneMatch(excuse -> excuse.start() <= phrase.start() && phrase.end() <= excuse.end()))
                .map(ProsePatterns.Found::kind)
                .findFirst();
    }

    private boolean familiar(List<String> tokens) {
        int words = 0;
        int known = 0;
        for (String token : tokens) {
            words += Character.isLetter(token.charAt(0)) ? 1 : 0;
            known += common.contains(token) ? 1 : 0;
        }
        return words < MIN_WORDS_TO_TELL_LANGUAGE || known * WORDS_PER_COMMON_WORD >= words;
    }
}
