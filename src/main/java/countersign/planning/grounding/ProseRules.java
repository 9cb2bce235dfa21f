package countersign.planning.grounding;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.type.TypeReference;
import countersign.core.language.Idioms;
import countersign.core.language.Language;
import countersign.core.language.NumberWords;
import countersign.infra.config.ConfFiles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds in words that code did not write what only code may say: figures, links, outcomes and requests to confirm. */
public final class ProseRules {
    private static final int MIN_WORDS_TO_TELL_LANGUAGE = 4;
    private static final int WORDS_PER_COMMON_WORD = 5;

    /** Too many shorter ones are English words as well. */
    private static final int SHORTEST_FOREIGN_NUMBER = 4;

    /** How a customer's message bears on actions. */
    public enum Bearing {
        /** It asks for one. */
        ORDER,
        /** It asks what became of one. */
        OUTCOME,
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
            @Nullable String foreign,
            @Nullable String requests,
            @Nullable Awaiting awaiting,
            @JsonProperty("true_of") @Nullable Map<String, String> trueOf,
            @Nullable Map<String, String> fields,
            @Nullable Map<String, String> words,
            @Nullable Map<String, String> factors,
            @JsonProperty("read_ahead") @Nullable Map<String, String> readAhead) {}

    /**
     * What bears on a piece of prose besides its words.
     *
     * @param awaiting the customer waits for an action, or for its outcome
     * @param statuses those of the records that it cites, and may speak of
     * @param quotable help articles that it rests on, whose own phrases it may repeat
     */
    public record Setting(boolean awaiting, Set<String> statuses, List<String> quotable) {
        static final Setting STRICTEST = new Setting(true, Set.of(), List.of());
    }

    private record Awaiting(
            @Nullable Map<String, List<String>> withheld,
            @Nullable List<String> outcome,
            @Nullable List<String> order,
            @Nullable List<String> general,
            @Nullable List<String> idle,
            @Nullable List<String> safe) {}

    private final Map<String, String> stems = new LinkedHashMap<>();
    private final ProsePatterns withheld = new ProsePatterns();
    private final ProsePatterns allowed = new ProsePatterns();
    private final ProsePatterns outcome = new ProsePatterns();
    private final ProsePatterns general = new ProsePatterns();
    private final ProsePatterns idle = new ProsePatterns();
    private final ProsePatterns safe = new ProsePatterns();
    private final ProsePatterns order = new ProsePatterns();
    private final Set<String> common = new HashSet<>();
    private final ProsePatterns whileAwaiting = new ProsePatterns();
    private final Set<String> foreign = new HashSet<>();
    private final Map<String, List<String>> trueOf = new HashMap<>();
    private final Cues cues;
    private final ProseForms forms;
    private final Language language;
    private final Set<String> foreignNumbers;

    /** Reads files, so call it off the event loop. */
    public ProseRules(ConfFiles files) {
        Idioms idioms = new Idioms(files);
        language = Language.read(files);
        forms = new ProseForms(language, idioms);
        cues = new Cues(new HashMap<>(), new HashMap<>(), new LinkedHashMap<>(), new HashMap<>(), idioms);
        Map<String, Set<String>> lists = new HashMap<>();
        Map<ConfFiles.File, File> read = new LinkedHashMap<>();
        for (ConfFiles.File source : files.all("grounding", ".yaml")) {
            File file = source.yaml(
                    new TypeReference<File>() {},
                    new File(null, null, null, null, null, null, null, null, null, null, null, null, null));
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
        foreignNumbers = NumberWords.ofOthersThan(language).stream()
                .filter(word -> word.length() >= SHORTEST_FOREIGN_NUMBER && !cues.is(Cues.Kind.NO_NUMBER, word))
                .collect(Collectors.toUnmodifiableSet());
    }

    private void add(File file, Function<String, @Nullable Set<String>> lists) {
        entries(file.stems())
                .forEach((kind, list) -> items(list).forEach(stem -> stems.put(ProseScan.token(stem), kind)));
        entries(file.withheld()).forEach((kind, list) -> items(list).forEach(each -> withheld.add(kind, each, lists)));
        items(file.allowed()).forEach(each -> allowed.add("allowed", each, lists));
        common.addAll(words(file.common()));
        foreign.addAll(words(file.foreign()));
        words(file.requests()).forEach(word -> order.add("order", ProseScan.STOP + " " + word, lists));
        entries(file.trueOf()).forEach((status, list) -> extend(trueOf, status, list));
        entries(file.fields()).forEach((field, list) -> extend(cues.fields(), field, list));
        entries(file.factors()).forEach((factor, list) -> extend(cues.factors(), factor, list));
        entries(file.readAhead()).forEach((tool, list) -> extend(cues.readAhead(), tool, list));
        entries(file.words()).forEach((kind, list) -> extend(cues.words(), Cues.Kind.named(kind), list));
        Awaiting awaiting = file.awaiting();
        if (awaiting != null) {
            entries(awaiting.withheld())
                    .forEach((kind, list) -> items(list).forEach(each -> whileAwaiting.add(kind, each, lists)));
            items(awaiting.outcome()).forEach(each -> outcome.add("outcome", each, lists));
            items(awaiting.general()).forEach(each -> general.add("general", each, lists));
            items(awaiting.idle()).forEach(each -> idle.add("idle", each, lists));
            items(awaiting.safe()).forEach(each -> safe.add("safe", each, lists));
            items(awaiting.order()).forEach(each -> order.add("order", each, lists));
        }
    }

    private static <K> void extend(Map<K, List<String>> lists, K name, String more) {
        lists.computeIfAbsent(name, first -> new ArrayList<>()).addAll(words(more));
    }

    boolean isCommon(String word) {
        return common.contains(word);
    }

    /** The code of a status is English, so another language has only the words that are true of it. */
    boolean namesStatus(String status, List<String> words) {
        return language.isBase()
                ? words.contains(status)
                : !Collections.disjoint(trueOf.getOrDefault(status, List.of()), words);
    }

    public Language language() {
        return language;
    }

    public ProseForms forms() {
        return forms;
    }

    public Cues cues() {
        return cues;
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
    public Optional<Fault> fault(String prose, Setting setting) {
        ProseScan scan = ProseScan.of(prose);
        return fault(scan, setting)
                .or(() -> Optional.of(new Fault("language", "")).filter(other -> !isInTheLanguage(scan.tokens())));
    }

    /** Whether a name or memo from a result may stand in prose. It need not be in any language. */
    boolean harmless(String text) {
        return !ProseScan.hasStandIn(text)
                && fault(ProseScan.of(text), Setting.STRICTEST).isEmpty();
    }

    public Bearing bearing(String message) {
        List<String> tokens = ProseScan.of(message).tokens();
        if ((idle.anyIn(tokens) && !order.anyIn(tokens)) || (general.anyIn(tokens) && !outcome.anyIn(tokens))) {
            return Bearing.GENERAL_QUESTION;
        }
        return order.anyIn(tokens) && !general.anyIn(tokens)
                ? Bearing.ORDER
                : outcome.anyIn(tokens) ? Bearing.OUTCOME : Bearing.UNCLEAR;
    }

    /** Whether the prose neither asks anything, nor cites a result, nor says why nothing can be done. */
    public boolean isBareStatement(String prose) {
        return prose.indexOf('?') < 0
                && prose.indexOf(ProseScan.FIGURE) < 0
                && prose.indexOf(ProseScan.RECORD) < 0
                && !saysWhatCannotBeDone(prose);
    }

    public boolean saysWhatCannotBeDone(String prose) {
        return safe.anyIn(ProseScan.of(prose).tokens());
    }

    private Optional<Fault> fault(ProseScan scan, Setting setting) {
        if (scan.fault() != null) {
            return Optional.of(new Fault(scan.fault(), ""));
        }
        List<String> tokens = scan.tokens();
        String joined = String.join(" ", tokens);
        for (Map.Entry<String, String> stem : stems.entrySet()) {
            if (joined.contains(stem.getKey())) {
                return Optional.of(new Fault(stem.getValue(), stem.getKey()));
            }
        }
        List<ProsePatterns.Found> found = new ArrayList<>(withheld.in(tokens));
        if (setting.awaiting()) {
            found.addAll(whileAwaiting.in(tokens));
        }
        List<ProsePatterns.Found> excuses = found.isEmpty() ? List.of() : allowed.in(tokens);
        return found.stream()
                .filter(phrase -> excuses.stream()
                        .noneMatch(excuse -> excuse.start() <= phrase.start() && phrase.end() <= excuse.end()))
                .filter(phrase -> !isBacked(phrase.kind(), tokens.subList(phrase.start(), phrase.end()), setting))
                .map(phrase -> new Fault(phrase.kind(), String.join(" ", tokens.subList(phrase.start(), phrase.end()))))
                .findFirst()
                .or(() -> tokens.stream()
                        .filter(foreignNumbers::contains)
                        .map(word -> new Fault("figure", word))
                        .findFirst());
    }

    /** Whether a cited record has the status that a claim gives it, or an article has these very words. */
    private boolean isBacked(String kind, List<String> phrase, Setting setting) {
        if (cues.any(Cues.Kind.FIRST_PERSON, phrase)) {
            return false;
        }
        boolean onRecord = kind.equals("claim")
                && setting.statuses().stream()
                        .anyMatch(status -> !Collections.disjoint(trueOf.getOrDefault(status, List.of()), phrase));
        return onRecord
                || (!setting.awaiting()
                        && !kind.equals("figure")
                        && setting.quotable().stream()
                                .anyMatch(article -> Collections.indexOfSubList(
                                                ProseScan.of(article).tokens(), phrase)
                                        >= 0));
    }

    private boolean isInTheLanguage(List<String> tokens) {
        int words = 0;
        int known = 0;
        int strange = 0;
        for (String token : tokens) {
            words += Character.isLetter(token.charAt(0)) ? 1 : 0;
            known += common.contains(token) ? 1 : 0;
            strange += foreign.contains(token) && !common.contains(token) ? 1 : 0;
        }
        return strange < 2
                && (strange == 0 || known * 2 > words)
                && (words < MIN_WORDS_TO_TELL_LANGUAGE || known * WORDS_PER_COMMON_WORD >= words);
    }
}
