package countersign.core.language;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import countersign.infra.config.ConfFiles;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The words of a language's {@code parser} files. An operator's files add to the bundled ones. */
public final class Lexicon {
    /** The lists under {@code words}. The bundled files say what each is for. */
    public enum Group {
        YES,
        CASUAL_YES,
        NO,
        UNSURE,
        AROUND_ANSWER,
        AROUND_NO,
        NOT_ANSWER,
        QUESTION,
        KEPT_BACK,
        REMAINING,
        RELATIVE,
        WHOLE_BALANCE,
        AFTER_SHARE,
        SHARED_COST,
        POSSESSIVE,
        TAKEN_FROM,
        KIND_OF_ACCOUNT,
        NO_PLACE,
        LATER,
        ACTING_AT,
        ABOUT_THEN,
        REPEATING,
        RIGHT_NOW,
        EXISTING_SCHEDULE,
        DESTINATION_TAG,
        OUTSIDE_SERVICE,
        ARITHMETIC,
        MULTIPLYING,
        NO_UNIT,
        BACKGROUND,
        OF_A_SCHEDULE,
        MINUS,
        POINT,
        AND,
        AND_A_HALF,
        BEFORE_CENTS,
        PERCENT,
        CENTS,
        VAGUE_COUNT,
        FRACTION,
        COUNTED,
        NOT_AMOUNT,
        AFTER_AMOUNT,
        NOT_CURRENCY,
        IN_CURRENCY,
        WALLET,
        UNSPACED,
        NUMBERED,
        TOWARDS,
        CHANGE_TO,
        RAISE_BY,
        LOWER_BY,
        THIS,
        LAST,
        PAST,
        AGO,
        BEFORE_LAST,
        TO_DATE,
        TODAY,
        YESTERDAY,
        ALL_TIME,
        SINCE,
        BEFORE,
        UNTIL,
        RANGE_START,
        RANGE_END,
        IN_PERIOD,
        DATE_GLUE,
        COURTESY,
        THANKS,
        AROUND_READ,
        AROUND_ACTION,
        AROUND_REPLY,
        BEFORE_NAME,
        NOT_NAME,
        THEN,
        CORRECTION,
        INSTEAD,
        MISTYPED,
        REJECTED,
        DENIAL,
        NOT_DENIAL,
        NOT_REQUEST,
        INQUIRY,
        WANTS,
        SHOW,
        ASKING_FOR,
        TROUBLE,
        TIMING,
        HELP,
        HELP_HINTS,
        MORE,
        AGAIN,
        SWITCH_TO,
        SWITCH_BACK,
        SUB_ACCOUNT,
        OWN_ACCOUNT,
        BEFORE_ACCOUNT,
        NOT_NARROWING,
        SOURCE,
        CONDITION,
        ADDING,
        BEFORE_NOTE,
        IN_NOTE,
        PURPOSE,
        CHANGES,
        MISTAKE,
        OTHER_WAY,
        USING,
        MUSING,
        ADJUSTING,
        POINTER,
        OF_THAT,
        OF_ALL,
        OWING,
        SETTLING,
        OWN_BANK,
        DEFINITION,
        BEFORE_TERM,
        NOT_TERM,
        MORE_THAN_STATUS,
        OPENS_QUESTION,
        STATUS_OPENING,
        STATUS_OUTCOME,
        STATUS_OF,
        DID_I,
        NOT_STATUS,
        SOME_ACTION,
        AROUND_STATUS,
        ASKS_WHY,
        ARRIVAL,
        ONLY_ARRIVAL,
        FAILURE,
        ON_DAY,
        BEFORE_DAY_NUMBER,
        AFTER_NO_MONTH,
        STARTING,
        AROUND_DAY,
        NEXT,
        COMING_DAY,
        ALSO_A_NAME,
        ORDINAL_ENDING,
        IN_TIME,
        ONE_UNIT,
        FROM_NOW,
        EVERY,
        SOME_CADENCE,
        OPEN_ENDED,
        ENDING_ON,
        LASTING,
        OCCASIONS,
        TWO_WAY_SCHEDULE,
        AT_HOUR,
        AFTER_HOUR,
        TIME_OF_DAY,
        MISTYPED_TIMES,
        NOTE_LABEL,
        NOT_BEFORE_NOTE,
        NOT_NOTE,
        NO_NOTE,
        NOTE_VERB,
        ONLY_THEN,
        NEWEST_CHOICE,
        OLDEST_CHOICE,
        BEFORE_SOURCE,
        OWN_CASH,
        STATUS_RECEIVED,
        CAME_BACK,
        PAST_IN_NOTE,
        PEOPLE,
        ANNIVERSARY,
        BEFORE_PLACE,
        PAYING_WITH,
        AFTER_ACCOUNT,
        BEFORE_IDENTIFIER,
        BEFORE_HOLDER,
        AROUND_CHOICE,
        LAST_CHOICE,
        AROUND_ITEM,
        NOT_IN_GAP,
        NOT_MEANT,
        BECAUSE,
        PART_OF_BALANCE,
        HELP_WITH,
        PER_ITEM,
        NEEDING,
        DEADLINE
    }

    /** The tables under {@code meanings}: a value, and the phrases that mean it. */
    public enum Table {
        CURRENCIES("[A-Z0-9]{2,10}"),
        MINOR_UNITS("[A-Z0-9]{2,10}"),
        MULTIPLIERS("12|1000{1,10}"),
        PARTS("[01](\\.[0-9]+)?"),
        SHARES("[0-9]{1,3}"),
        FACTORS("[0-9]{1,2}(\\.[0-9]+)?"),
        UNITS("day|weekend|week|month|quarter|year"),
        HALF_YEARS("[12]"),
        QUARTERS("[1-4]"),
        COMING("[0-9]{1,3}|(this|next)_(week|month)|month_end|vague"),
        CADENCES("once|weekly|biweekly|monthly|other"),
        WEEKDAYS("[1-7]"),
        ORDINALS("[1-9]|[12][0-9]|3[01]"),
        SUMS("[1-9][0-9]{0,8}"),
        HELP_TOPICS("[a-z_]+"),
        REMARKS("[a-z_]+");

        private final String shape;

        Table(String shape) {
            this.shape = shape;
        }
    }

    /** One file. The parser reads {@code tools}, and {@code SafetySigns} reads {@code safety}. */
    @JsonIgnoreProperties("safety")
    public record Content<T>(
            @Nullable Map<String, List<String>> words,
            @Nullable Map<String, Map<String, List<String>>> meanings,
            @Nullable Map<String, T> tools) {}

    private final Map<Group, List<String>> patterns = new EnumMap<>(Group.class);
    private final Map<Group, Phrases<Boolean>> groups = new EnumMap<>(Group.class);
    private final Map<Table, Phrases<String>> tables = new EnumMap<>(Table.class);

    private final Map<Table, Set<String>> values = new EnumMap<>(Table.class);

    private final Language language;

    public Lexicon(ConfFiles files) {
        language = Language.read(files);
        for (Group group : Group.values()) {
            patterns.put(group, new ArrayList<>());
            groups.put(group, new Phrases<>());
        }
        for (Table table : Table.values()) {
            tables.put(table, new Phrases<>());
        }
        for (ConfFiles.File file : files.all("parser", ".yaml")) {
            Content<JsonNode> content = file.yaml(new TypeReference<>() {}, new Content<>(null, null, null));
            try {
                entries(content.words()).forEach((name, phrases) -> add(named(Group.class, name), phrases));
                entries(content.meanings()).forEach((name, rows) -> add(named(Table.class, name), rows));
            } catch (IllegalArgumentException e) {
                throw file.fault(String.valueOf(e.getMessage()));
            }
        }
    }

    /** A section of a file, which may be absent but may not have an entry with nothing under it. */
    public static <V> Map<String, V> entries(@Nullable Map<String, V> section) {
        Map<String, V> entries = requireNonNullElse(section, Map.of());
        entries.forEach((name, value) -> {
            if (value == null || (value instanceof List<?> list && list.stream().anyMatch(Objects::isNull))) {
                throw new IllegalArgumentException(name + " has an empty entry");
            }
        });
        return entries;
    }

    public Language language() {
        return language;
    }

    public Phrases<Boolean> get(Group group) {
        return requireNonNull(groups.get(group));
    }

    public Phrases<String> get(Table table) {
        return requireNonNull(tables.get(table));
    }

    /** The values that a table has phrases for. */
    public Set<String> values(Table table) {
        return Set.copyOf(values.getOrDefault(table, Set.of()));
    }

    public List<String> patterns(Group group) {
        return List.copyOf(requireNonNull(patterns.get(group)));
    }

    /** Several lists as one, in which the longest phrase wins and, of two alike, that of the later list. */
    public Phrases<Group> union(Group... members) {
        Phrases<Group> union = new Phrases<>();
        for (Group group : members) {
            patterns(group).forEach(pattern -> union.add(pattern, group));
        }
        return union;
    }

    private void add(Group group, List<String> phrases) {
        requireNonNull(patterns.get(group)).addAll(phrases);
        phrases.forEach(pattern -> get(group).add(pattern, true));
    }

    private void add(Table table, Map<String, List<String>> rows) {
        entries(rows).forEach((value, phrases) -> {
            if (!value.matches(table.shape)) {
                throw new IllegalArgumentException(value + " must have the form " + table.shape);
            }
            values.computeIfAbsent(table, unused -> new HashSet<>()).add(value);
            phrases.forEach(pattern -> get(table).add(pattern, value));
        });
    }

    private static <E extends Enum<E>> E named(Class<E> type, String name) {
        return Stream.of(type.getEnumConstants())
                .filter(each -> each.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("there is no list named " + name));
    }
}
