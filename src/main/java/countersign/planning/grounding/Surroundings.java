package countersign.planning.grounding;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.language.Idioms;
import countersign.infra.json.Json;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What the words around a piece of prose say about it. Each method takes the piece's place among {@code pieces}. */
final class Surroundings {
    private static final int WORDS_OF_A_CLAUSE = 3;
    private static final Pattern MONTH = Pattern.compile("[0-9]{4}-(0[1-9]|1[0-2])");
    private static final Pattern PROPER_NAME = Pattern.compile("(?<!\\p{L})\\p{Lu}\\p{Ll}+");
    private static final Pattern SENTENCE_END = Pattern.compile("(?<=[.!?])\\s|\\n");

    private final List<ProsePiece> pieces;
    private final Evidence evidence;
    private final CitationLabels labels;
    private final Cues cues;
    private final ProseForms forms;
    private final RecordNaming naming;

    Surroundings(List<ProsePiece> pieces, Evidence evidence, CitationLabels labels) {
        this.pieces = pieces;
        this.evidence = evidence;
        this.labels = labels;
        cues = labels.rules().cues();
        forms = labels.rules().forms();
        naming = new RecordNaming(cues);
    }

    boolean namesRow(int at, Citation row) {
        return naming.namesRow(row, around(at, SENTENCE_END).words());
    }

    /** Whether it would read as negative, or as the tail of another number. */
    boolean isJoinedOn(int at) {
        String before = pieces.get(at - 1).text();
        return before.isEmpty()
                ? at > 1
                : "-–−+.,".indexOf(before.charAt(before.length() - 1)) >= 0
                        && !(before.length() == 1 && at > 1 && "-–".contains(before));
    }

    /** A transaction is named wrongly if its sentence gives a day, and that is not its day. */
    boolean isNamed(int at, Citation citation) {
        List<ProsePiece.Day> days = around(at, SENTENCE_END).pieces().stream()
                .filter(ProsePiece.Day.class::isInstance)
                .map(ProsePiece.Day.class::cast)
                .toList();
        boolean misdated = citation.isOfRow()
                && !days.isEmpty()
                && days.stream()
                        .noneMatch(day -> day.fits(
                                evidence.day(citation.holder().get("at").asText())));
        return !misdated
                && (citation.isDate()
                        || (!namesAStranger(at, citation)
                                && naming.names(
                                        citation,
                                        around(at, forms.clauseEnd).words(),
                                        around(at, SENTENCE_END).words())));
    }

    /** A name that the result does not have may be the one that the reader takes the figure for. */
    private boolean namesAStranger(int at, Citation citation) {
        List<String> known = Cues.tokens(Json.copy(citation.holder()).without("memo")
                + citation.account().orElse(""));
        return PROPER_NAME
                .matcher(around(at, citation.isOfRow() ? SENTENCE_END : forms.clauseEnd)
                        .text())
                .results()
                .filter(name -> citation.list().isArray()
                        || !cues.ofField(citation.field(), citation.schema()).contains(ProseScan.token(name.group())))
                .flatMap(name -> Cues.tokens(name.group()).stream())
                .anyMatch(name -> !known.contains(name) && !labels.rules().isCommon(name));
    }

    /** Two months may well have the same total. */
    boolean isOfMonthSaid(int at, Citation value) {
        JsonNode holder = value.holder();
        Matcher month = MONTH.matcher(holder.path("start")
                .asText(holder.path("name").asText(holder.path("from").asText())));
        List<String> clause = around(at, forms.clauseEnd).words();
        boolean inClause = IntStream.rangeClosed(1, 12).mapToObj(forms::month).anyMatch(clause::contains);
        return month.lookingAt()
                && (inClause ? clause : around(at, SENTENCE_END).words())
                        .contains(forms.month(Integer.parseInt(month.group(1))));
    }

    /** As in: say "deposit 100". */
    boolean isInACommand(int at) {
        return forms.command
                .matcher(Idioms.unaccented(pieces.get(at - 1).text()))
                .find();
    }

    boolean mayBeOfTheAccount(int at) {
        List<String> clause = around(at, forms.clauseEnd).words();
        return clause.size() < WORDS_OF_A_CLAUSE || cues.any(Cues.Kind.ACCOUNT, clause);
    }

    boolean isHedged(int at) {
        Stretch sentence = around(at, SENTENCE_END);
        return sentence.text().endsWith("?")
                || cues.any(Cues.Kind.HEDGE, around(at, forms.clauseEnd).words());
    }

    /** A clause or a sentence. Cited names are written out in its {@code text}, and figures are left out. */
    private record Stretch(String text, List<ProsePiece> pieces) {
        List<String> words() {
            return Cues.tokens(text);
        }
    }

    private Stretch around(int at, Pattern ends) {
        Deque<String> text = new ArrayDeque<>();
        List<ProsePiece> within = new ArrayList<>();
        for (int step : new int[] {-1, 1}) {
            for (int place = at + step; place >= 0 && place < pieces.size(); place += step) {
                ProsePiece piece = pieces.get(place);
                String[] parts = piece instanceof ProsePiece.Plain
                        ? ends.split(piece.text(), -1)
                        : new String[] {" " + nameCited(piece) + " "};
                within.add(piece);
                if (step < 0) {
                    text.addFirst(parts[parts.length - 1]);
                } else {
                    text.addLast(parts[0]);
                }
                if (parts.length > 1) {
                    break;
                }
            }
            if (step < 0) {
                text.addLast(" ");
            }
        }
        return new Stretch(String.join("", text).strip(), within);
    }

    private String nameCited(ProsePiece piece) {
        return piece instanceof ProsePiece.Cited reference
                ? Reference.parse(reference.reference())
                        .flatMap(evidence.cite())
                        .filter(Citation::isFreeText)
                        .map(name -> name.value().asText())
                        .orElse("")
                : "";
    }
}
