package countersign.planning.grounding;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.language.Words;
import countersign.core.language.WrittenAmount;
import countersign.core.money.Asset;
import countersign.core.reply.Part;
import countersign.core.reply.Phrase;
import countersign.core.reply.Value;
import countersign.infra.json.Json;
import countersign.planning.help.HelpArticles.Passage;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.Month;
import java.time.OffsetDateTime;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A model's prose with each figure, date, id and link in it matched to its source. One is made for each piece of prose.
 */
public final class CheckedProse {
    private static final int WORDS_OF_A_CLAUSE = 3;
    private static final Pattern MONTH = Pattern.compile("[0-9]{4}-(0[1-9]|1[0-2])");
    private static final Pattern COMMAND = Pattern.compile("(?i)\"(?:send|move|deposit|withdraw|transfer|pay) $");
    private static final Pattern ARTICLE = Pattern.compile("a([1-9])(?:\\.\\w+)?");
    private static final Pattern PERIODS =
            Pattern.compile(" (?:more |extra )?(?:days|weeks|months|years|times|payments|deposits)\\b");
    private static final Pattern PROPER_NAME = Pattern.compile("\\b\\p{Lu}\\p{Ll}+");
    private static final Pattern SENTENCE_END = Pattern.compile("(?<=[.!?])\\s|\\n");
    private static final Pattern CLAUSE_END =
            Pattern.compile("(?<=[.!?])\\s|[\\n;]|, | (?:and|but|while|than|versus|vs|compared) ");

    private final Evidence evidence;
    private final CitationLabels labels;
    private final Cues cues;
    private final RecordNaming naming;
    private final ProseReader reader;
    private final List<ProsePiece> pieces;

    private final List<Value> filled = new ArrayList<>();
    /** The words, with a stand-in for each thing that has been checked. */
    private final StringBuilder rest = new StringBuilder();

    private final Map<Phrase, Boolean> sources = new LinkedHashMap<>();
    private final List<Citation> cited = new ArrayList<>();
    private final Set<Passage> quoted = new LinkedHashSet<>();
    private @Nullable Fault fault;

    public CheckedProse(String prose, Evidence evidence, CitationLabels labels) {
        this.evidence = evidence;
        this.labels = labels;
        cues = labels.rules().cues();
        naming = new RecordNaming(cues);
        reader = new ProseReader(cues);
        pieces = reader.read(prose);
        for (int at = 0; at < pieces.size() && fault == null; at++) {
            if (!check(at) && fault == null) {
                fault = new Fault(
                        pieces.get(at) instanceof ProsePiece.Link ? "link" : "figure",
                        pieces.get(at).text());
            }
        }
    }

    /** The references to results in a piece of prose. */
    public static List<Reference> references(String prose) {
        return ProseReader.references(prose)
                .filter(written -> !ARTICLE.matcher(written).matches())
                .flatMap(written -> Reference.parse(written).stream())
                .toList();
    }

    /** The first thing that has no source. */
    public Optional<Fault> fault() {
        return Optional.ofNullable(fault);
    }

    /** What is left for {@link ProseRules} to read. */
    public String words() {
        return rest.toString().strip();
    }

    public Value text() {
        return new Value.Joined("", List.copyOf(filled));
    }

    public List<Citation> cited() {
        return List.copyOf(cited);
    }

    public List<Passage> quoted() {
        return List.copyOf(quoted);
    }

    /** With {@code rowsInView}, every transaction's line is kept in view, since the prose may be taken for an outcome. */
    public List<Part.Source> sources(boolean rowsInView) {
        Map<Phrase, Boolean> lines = new LinkedHashMap<>(sources);
        cited.stream()
                .filter(each -> each.isOfRow() && rowsInView)
                .forEach(row -> lines.computeIfPresent(labels.source(row), (line, inView) -> true));
        return lines.entrySet().stream()
                .map(line -> new Part.Source(line.getKey(), line.getValue()))
                .toList();
    }

    private boolean check(int at) {
        ProsePiece piece = pieces.get(at);
        if (piece instanceof ProsePiece.Plain) {
            return asWritten(piece, piece.text());
        }
        if (piece instanceof ProsePiece.Cited reference) {
            return reference(at, reference);
        }
        if (piece instanceof ProsePiece.Figure figure) {
            return !isJoinedOn(at) && figure(at, figure);
        }
        if (piece instanceof ProsePiece.Day day) {
            return day(at, day);
        }
        if (piece instanceof ProsePiece.Spelled spelled) {
            return spelled(spelled);
        }
        if (piece instanceof ProsePiece.Identifier) {
            evidence.values().stream()
                    .filter(value -> value.value().asText().equals(piece.text()))
                    .forEach(value -> noteWallet(at, value));
        }
        boolean known = piece instanceof ProsePiece.Identifier
                ? customerWrote(piece.text())
                        || evidence.values().stream()
                                .anyMatch(value -> value.value().asText().equals(piece.text())
                                        && CitationLabels.isIdentifier(value.field(), piece.text()))
                        || fromArticle(piece::equals)
                : fromArticle(piece::equals);
        return known && asWritten(piece, ProseScan.TEXT);
    }

    private boolean asWritten(ProsePiece piece, Object standIn) {
        filled.add(new Value.Verbatim(piece.text()));
        rest.append(standIn);
        return true;
    }

    /** Whether it would read as negative, or as the tail of another number. */
    private boolean isJoinedOn(int at) {
        String before = pieces.get(at - 1).text();
        return before.isEmpty()
                ? at > 1
                : "-–−+.,".indexOf(before.charAt(before.length() - 1)) >= 0
                        && !(before.length() == 1 && at > 1 && "-–".contains(before));
    }

    private boolean reference(int at, ProsePiece.Cited piece) {
        Matcher article = ARTICLE.matcher(piece.reference());
        if (article.matches()
                && Integer.parseInt(article.group(1)) <= evidence.passages().size()) {
            quoted.add(evidence.passages().get(Integer.parseInt(article.group(1)) - 1));
            filled.set(
                    filled.size() - 1,
                    new Value.Verbatim(pieces.get(at - 1).text().stripTrailing()));
            return true;
        }
        Citation citation =
                Reference.parse(piece.reference()).flatMap(evidence.cite()).orElse(null);
        if (citation == null || !labels.citable(citation)) {
            fault = new Fault(citation == null ? "citation" : "untrusted_text", piece.text());
            return false;
        }
        if (isJoinedOn(at)) {
            return false;
        }
        if (!citation.isFreeText()) {
            return fromResult(at, citation, labels.bare(citation));
        }
        // Outside text is checked in its place, so that neither it nor the model can finish the other's sentence.
        String text = citation.value().asText();
        filled.add(labels.bare(citation));
        noteWallet(at, citation);
        rest.append(
                CitationLabels.isIdentifier(citation.field(), text)
                                || citation.schema().has("enum")
                        ? String.valueOf(ProseScan.TEXT)
                        : text);
        return true;
    }

    /** A saved payee's wallet under another name would send the customer's next payment astray. */
    private void noteWallet(int at, Citation citation) {
        if (citation.field().equals("wallet")) {
            sources.merge(labels.source(citation), !isNamed(at, citation), Boolean::logicalOr);
        }
    }

    private boolean fromResult(int at, Citation found, Value written) {
        boolean counts = found.source().working() != null
                && PERIODS.matcher(pieces.get(at + 1).text()).lookingAt();
        Citation citation = counts ? found.counting() : found;
        boolean percent =
                citation.unit().equals("number") && pieces.get(at).text().endsWith("%");
        Value shown = counts
                ? citation.shown()
                : percent ? new Value.Field("percent", citation.value().asText(), null) : written;
        boolean firstOfItsResult =
                cited.stream().noneMatch(earlier -> earlier.source().equals(found.source()));
        cited.add(citation);
        filled.add(shown);
        rest.append(citation.isRecord() ? ProseScan.RECORD : ProseScan.FIGURE);
        // No sentence can be trusted to give a total's period and filters.
        sources.merge(
                labels.source(citation),
                !isNamed(at, citation) || (firstOfItsResult && citation.isOfHistory() && !citation.isOfRow()),
                Boolean::logicalOr);
        if (citation.source().working() != null) {
            evidence.values().stream()
                    .filter(step -> step.source().working() != null
                            && !step.unit().isEmpty()
                            && !step.source().equals(citation.source()))
                    .forEach(step -> sources.putIfAbsent(labels.source(step), false));
        }
        return true;
    }

    /** A transaction is named wrongly if its sentence gives a day, and that is not its day. */
    private boolean isNamed(int at, Citation citation) {
        List<ProsePiece.Day> days = around(at, SENTENCE_END).pieces().stream()
                .filter(ProsePiece.Day.class::isInstance)
                .map(ProsePiece.Day.class::cast)
                .toList();
        boolean misdated = citation.isOfRow()
                && !days.isEmpty()
                && days.stream()
                        .noneMatch(
                                day -> day.fits(date(citation.holder().get("at").asText())));
        return !misdated
                && (citation.isDate()
                        || (!namesAStranger(at, citation)
                                && naming.names(
                                        citation,
                                        around(at, CLAUSE_END).words(),
                                        around(at, SENTENCE_END).words())));
    }

    /** A name that the result does not have may be the one that the reader takes the figure for. */
    private boolean namesAStranger(int at, Citation citation) {
        List<String> known =
                Cues.tokens(Json.copy(citation.holder()).without("memo").toString());
        return citation.list().isArray()
                && PROPER_NAME
                        .matcher(around(at, citation.isOfRow() ? SENTENCE_END : CLAUSE_END)
                                .text())
                        .results()
                        .flatMap(name -> Cues.tokens(name.group()).stream())
                        .anyMatch(
                                name -> !known.contains(name) && !labels.rules().isCommon(name));
    }

    /** A record that the sentence names comes first, then the customer's number, an article's, and any other record. */
    private boolean figure(int at, ProsePiece.Figure figure) {
        Predicate<ProsePiece> same = other -> other instanceof ProsePiece.Figure written
                && written.value().compareTo(figure.value()) == 0
                && written.unit().equals("%") == figure.unit().equals("%");
        if (figure.counts()) {
            return (isCount(figure.value()) || isGiven(figure) || fromArticle(same))
                    && asWritten(figure, ProseScan.TEXT);
        }
        List<Citation> equal = evidence.values().stream()
                .filter(value -> fits(figure, value))
                .sorted(Comparator.comparing(value -> !isOfMonthSaid(at, value)))
                .toList();
        Optional<Citation> named = equal.stream()
                .filter(value -> isOfMonthSaid(at, value) || isNamed(at, value))
                .findFirst()
                .or(() -> equal.stream()
                        .filter(value -> value.source().working() != null)
                        .findFirst());
        if (named.isEmpty() && isGiven(figure) && (equal.isEmpty() || isHedged(at))) {
            sources.merge(
                    Phrase.of("sources.given").with("value", new Value.Verbatim(figure.text())),
                    !isHedged(at) && mayBeOfTheAccount(at) && !isInACommand(at),
                    Boolean::logicalOr);
            return asWritten(figure, ProseScan.GIVEN);
        }
        if (named.isEmpty() && fromArticle(same)) {
            return asWritten(figure, ProseScan.QUOTED);
        }
        Citation source = named.or(() -> equal.stream().findFirst()).orElse(null);
        if (source == null) {
            return false;
        }
        // A loss written without its sign has only its source line to say that it is one.
        if (source.number().signum() < 0) {
            sources.put(labels.source(source), true);
        }
        return fromResult(
                at, source, new Value.Field(source.unit(), source.number().abs().toPlainString(), source.asset()));
    }

    private static boolean fits(ProsePiece.Figure figure, Citation value) {
        boolean unit = switch (value.unit()) {
            case "money" ->
                figure.unit().isEmpty()
                        || figure.unit().equals(value.asset())
                        || (!figure.unit().equals("%") && value.asset() == null)
                        || (figure.unit().equals("$")
                                && String.valueOf(value.asset()).startsWith(Asset.DOLLARS));
            case "percent" -> figure.unit().equals("%");
            case "number" -> !value.value().isIntegralNumber() || figure.unit().isEmpty();
            default -> false;
        };
        return unit && value.number().abs().compareTo(figure.value()) == 0;
    }

    /** Two months may well have the same total. */
    private boolean isOfMonthSaid(int at, Citation value) {
        JsonNode holder = value.holder();
        Matcher month = MONTH.matcher(holder.path("start")
                .asText(holder.path("name").asText(holder.path("from").asText())));
        return month.lookingAt()
                && around(at, CLAUSE_END)
                        .words()
                        .contains(Month.of(Integer.parseInt(month.group(1)))
                                .name()
                                .toLowerCase(Locale.ROOT));
    }

    private boolean isGiven(ProsePiece.Figure figure) {
        return customerWrote(figure.text())
                || evidence.given().get().stream()
                        .anyMatch(number -> number.value() != null
                                && number.value().compareTo(figure.value()) == 0
                                && (number.kind() != WrittenAmount.Kind.SHARE
                                        || figure.unit().equals("%")));
    }

    /** As in: say "deposit 100". */
    private boolean isInACommand(int at) {
        return COMMAND.matcher(pieces.get(at - 1).text()).find();
    }

    private boolean mayBeOfTheAccount(int at) {
        List<String> clause = around(at, CLAUSE_END).words();
        return clause.size() < WORDS_OF_A_CLAUSE || cues.any(Cues.Kind.ACCOUNT, clause);
    }

    private boolean isHedged(int at) {
        Stretch sentence = around(at, SENTENCE_END);
        return sentence.text().endsWith("?")
                || cues.any(Cues.Kind.HEDGE, around(at, CLAUSE_END).words());
    }

    /** A result's count, the length of one of its lists, or the days that were asked for. */
    private boolean isCount(BigDecimal number) {
        return evidence.values().stream()
                .anyMatch(value -> Stream.of(
                                value.value().isIntegralNumber() ? value.value().asInt() : -1,
                                value.list().isArray() ? value.list().size() : -1,
                                value.source().call().args().path("days").asInt(-1))
                        .anyMatch(count -> number.compareTo(BigDecimal.valueOf(count)) == 0));
    }

    /** Any other number in words stays as it is, for the rules to refuse unless it is part of an idiom. */
    private boolean spelled(ProsePiece.Spelled spelled) {
        BigDecimal value = BigDecimal.valueOf(spelled.value());
        boolean fraction = spelled.value() == 0;
        boolean known = (fraction || spelled.counts())
                && (customerWrote(spelled.text())
                        || (!fraction
                                && (isCount(value) || isGiven(new ProsePiece.Figure(spelled.text(), value, "", true))))
                        || fromArticle(other -> other.text().equalsIgnoreCase(spelled.text())
                                || (!fraction
                                        && other instanceof ProsePiece.Figure written
                                        && written.value().compareTo(value) == 0)));
        known = known
                || (!fraction
                        && tagged().findAny().isPresent()
                        && fromArticle(other -> other.text().equalsIgnoreCase(spelled.text())));
        return asWritten(spelled, !known ? spelled.text() : fraction ? ProseScan.GIVEN : ProseScan.TEXT);
    }

    private boolean day(int at, ProsePiece.Day day) {
        List<Citation> dated = evidence.values().stream()
                .filter(value -> value.isDate() && day.fits(date(value.value().asText())))
                .toList();
        List<String> sentence = around(at, SENTENCE_END).words();
        // "You last paid Maria on 1 January" rests on that transaction, though it gives no amount.
        Citation row = dated.stream()
                .filter(value -> value.isOfRow() && day.day() > 0 && naming.namesRow(value, sentence))
                .findFirst()
                .orElse(null);
        if (row != null) {
            cited.add(row);
            sources.merge(labels.source(row), false, Boolean::logicalOr);
        }
        return (!dated.isEmpty()
                        || day.fits(evidence.today())
                        || customerWrote(day.text())
                        || customerWrote(Integer.toString(day.day()))
                        || fromArticle(day::equals))
                && asWritten(day, row != null && row.isRecord() ? ProseScan.RECORD : ProseScan.TEXT);
    }

    private LocalDate date(String value) {
        return value.contains("T")
                ? OffsetDateTime.parse(value).atZoneSameInstant(evidence.zone()).toLocalDate()
                : LocalDate.parse(value);
    }

    private boolean customerWrote(String text) {
        List<String> keys = new Words(text).keys();
        return evidence.messages().stream()
                .anyMatch(message -> Collections.indexOfSubList(new Words(message).keys(), keys) >= 0);
    }

    /** Notes the first article that has such a piece. One that the prose already rests on is preferred. */
    private boolean fromArticle(Predicate<ProsePiece> wanted) {
        Optional<Passage> found = Stream.concat(tagged(), evidence.passages().stream())
                .filter(passage -> reader.read(passage.text()).stream().anyMatch(wanted))
                .findFirst();
        found.ifPresent(quoted::add);
        return found.isPresent();
    }

    private Stream<Passage> tagged() {
        return IntStream.range(0, evidence.passages().size())
                .filter(place -> pieces.stream()
                        .anyMatch(piece -> piece instanceof ProsePiece.Cited tag
                                && tag.reference().equals("a" + (place + 1))))
                .mapToObj(evidence.passages()::get);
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
