package countersign.planning.grounding;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.language.Idioms;
import countersign.infra.json.WireName;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The plain word lists of a language's {@code grounding}. They are filled as the files are read, and never change afterwards.
 *
 * @param fields by a result's field, the words that say that a figure is that field
 * @param readAhead by tool, the words that call for reading it before the model is asked
 * @param factors by a factor, such as {@code /3} or {@code x2}, the words for it
 */
public record Cues(
        Map<Kind, List<String>> words,
        Map<String, List<String>> fields,
        Map<String, List<String>> readAhead,
        Map<String, List<String>> factors,
        Idioms idioms) {
    private static final Pattern POSSESSIVE = Pattern.compile("(?<=.{3})(?<!that|what|here|let)'s$");

    /** The lists under {@code words}. The bundled file says what each is for. */
    public enum Kind implements WireName {
        ANY_FIELD,
        GOING_OUT,
        COMING_IN,
        HEDGE,
        ACCOUNT,
        STILL_OPEN,
        AGREEING,
        FIRST_PERSON,
        SMALL_NUMBERS,
        FRACTIONS,
        NOT_COUNTED,
        COUNTED,
        NO_NUMBER,
        SAME,
        LATEST,
        REPEAT,
        PAST,
        SPENT,
        PAYMENT,
        NO_SUBJECT,
        WITH_ME,
        ANAPHOR,
        DENIAL,
        EVERYTHING,
        BY_SIZE,
        PRONOUN,
        LEAVING,
        HIGHEST,
        LOWEST,
        ALSO,
        PER,
        PERIODS,
        OCCASION,
        BEYOND,
        BEFORE_VERB,
        AFTER_SHARE,
        ADDING,
        SUBTRACTING,
        SUM,
        DIFFERENCE,
        PRODUCT,
        QUOTIENT;

        static Kind named(String name) {
            return Stream.of(values())
                    .filter(kind -> kind.wire().equals(name))
                    .findFirst()
                    .orElseThrow(() -> new IllegalArgumentException("there is no list named " + name + " under words"));
        }
    }

    /** A text's words in the form that the lists have them. */
    public static List<String> tokens(String text) {
        return ProseScan.of(text).tokens().stream()
                .filter(token -> Character.isLetter(token.charAt(0)))
                .map(token -> token.endsWith("'s") ? POSSESSIVE.matcher(token).replaceFirst("") : token)
                .toList();
    }

    public List<String> of(Kind kind) {
        return words.getOrDefault(kind, List.of());
    }

    public boolean is(Kind kind, String word) {
        return of(kind).contains(word);
    }

    public boolean any(Kind kind, List<String> tokens) {
        return any(of(kind), tokens);
    }

    public boolean namesFactor(String factor, boolean divides, List<String> tokens) {
        return any(factors.getOrDefault((divides ? "/" : "x") + factor, List.of()), tokens);
    }

    private static boolean any(List<String> listed, List<String> tokens) {
        return IntStream.range(0, tokens.size())
                .anyMatch(at -> listed.contains(tokens.get(at))
                        || (at > 0 && listed.contains(tokens.get(at - 1) + tokens.get(at))));
    }

    /** The words for a field. One that no list has goes by its title. */
    public List<String> ofField(String field, JsonNode schema) {
        return fields.containsKey(field)
                ? fields.get(field)
                : tokens(schema.path("title").asText(field));
    }
}
