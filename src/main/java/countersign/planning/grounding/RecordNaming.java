package countersign.planning.grounding;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.language.Idiom;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Decides whether the words around a figure say which record it is from. If they do not, its source must be in view. */
record RecordNaming(Cues cues) {
    private static final List<String> NAMES =
            List.of("name", "label", "protocol", "counterpartyName", "memo", "cadence", "account");

    boolean names(Citation cited, List<String> clause, List<String> sentence) {
        if (cited.source().working() != null
                || cited.account()
                        .filter(name -> !says(List.of(Cues.tokens(name)), sentence))
                        .isPresent()) {
            return false;
        }
        if (cited.list().isMissingNode()) {
            return saysField(cited, clause, true);
        }
        boolean item =
                saysItem(cited, clause) || (!saysAnother(cited, sentence) && says(names(cited.holder()), sentence));
        return item
                && saysField(cited, clause, !isFirst(cited))
                && (!cited.isOfRow() || (cited.isRecord() && saysDirection(cited, sentence)));
    }

    /** An item's name alone means its first figure, such as a position's value. */
    boolean isAmong(Citation cited, List<String> words) {
        boolean field = !Collections.disjoint(cues.ofField(cited.field(), cited.schema()), words);
        return cited.list().isMissingNode()
                ? field
                : says(names(cited.holder()), words) && (field || (isFirst(cited) && saysField(cited, words, false)));
    }

    private static boolean isFirst(Citation cited) {
        return siblings(cited)
                .findFirst()
                .filter(field -> field.getKey().equals(cited.field()))
                .isPresent();
    }

    boolean namesRow(Citation cited, List<String> sentence) {
        return saysItem(cited, sentence) && cited.isRecord() && saysDirection(cited, sentence);
    }

    private static boolean saysItem(Citation cited, List<String> words) {
        return says(names(cited.holder()), words) && !saysAnother(cited, words);
    }

    private static boolean saysAnother(Citation cited, List<String> words) {
        List<List<String>> own = names(cited.holder());
        return says(
                cited.list()
                        .valueStream()
                        .flatMap(item -> names(item).stream())
                        .filter(name -> !own.contains(name))
                        .toList(),
                words);
    }

    private static List<List<String>> names(JsonNode item) {
        return NAMES.stream()
                .filter(item::has)
                .map(name -> Cues.tokens(item.get(name).asText()))
                .filter(name -> !name.isEmpty())
                .toList();
    }

    private static boolean says(List<List<String>> names, List<String> words) {
        return names.stream().anyMatch(name -> Collections.indexOfSubList(words, name) >= 0);
    }

    /** No word may be for another field of the same unit. If {@code needed}, one must be for this field. */
    private boolean saysField(Citation cited, List<String> words, boolean needed) {
        List<String> own = cues.ofField(cited.field(), cited.schema());
        boolean rival = siblings(cited)
                .flatMap(field -> cues.ofField(field.getKey(), field.getValue()).stream())
                .anyMatch(word -> !own.contains(word) && !cues.is(Cues.Kind.ANY_FIELD, word) && words.contains(word));
        return !rival && (!needed || !Collections.disjoint(own, words));
    }

    private static Stream<Map.Entry<String, JsonNode>> siblings(Citation cited) {
        return cited.holderSchema()
                .path("properties")
                .propertyStream()
                .filter(field ->
                        field.getValue().path("x-unit").equals(cited.schema().path("x-unit")));
    }

    /** "Maria paid you" has the word of a payment out, so a "you" after it turns it round. */
    private boolean saysDirection(Citation cited, List<String> sentence) {
        boolean out = false;
        boolean in = false;
        for (int at = 0; at < sentence.size(); at++) {
            boolean toYou = (at > 0 && cues.idioms().is(Idiom.YOU_BEFORE, sentence.get(at - 1)))
                    || (at + 1 < sentence.size() && cues.idioms().is(Idiom.YOU, sentence.get(at + 1)));
            out |= cues.is(Cues.Kind.GOING_OUT, sentence.get(at)) && !toYou;
            in |= cues.is(toYou ? Cues.Kind.GOING_OUT : Cues.Kind.COMING_IN, sentence.get(at));
        }
        return cited.holder().path("direction").asText().equals("in") ? !out : !in;
    }
}
