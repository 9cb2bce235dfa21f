package countersign.planning.grounding;

import countersign.core.language.Idioms;
import countersign.core.language.Words;
import countersign.core.language.WrittenAmount;
import countersign.core.money.Asset;
import countersign.core.reply.Part;
import countersign.core.reply.Phrase;
import countersign.core.reply.Value;
import countersign.planning.help.HelpArticles.Passage;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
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
    private static final Pattern ARTICLE = Pattern.compile("a([1-9])(?:\\.\\w+)?");

    private final Evidence evidence;
    private final CitationLabels labels;
    private final Surroundings around;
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
        reader = new ProseReader(labels.rules());
        pieces = reader.read(prose);
        around = new Surroundings(pieces, evidence, labels);
        for (int at = 0; at < pieces.size() && fault == null; at++) {
            if (!check(at) && fault == null) {
                fault = new Fault(
                        pieces.get(at) instanceof ProsePiece.Link ? "link" : "figure",
                        pieces.get(at).text());
            }
        }
        noteStates();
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
        for (Citation value : cited) {
            boolean inView = lines.getOrDefault(labels.source(value), false);
            // A row's line with its fee says all that the one without does, and a working labels its own operands.
            if (value.isOfRow() && value.field().equals("fee")) {
                cited.stream()
                        .filter(other -> other.holder().equals(value.holder())
                                && !other.field().equals("fee"))
                        .map(other -> lines.remove(labels.source(other)))
                        .filter(Boolean.TRUE::equals)
                        .forEach(shown -> lines.put(labels.source(value), true));
            } else if (inView) {
                Calculator.labelled(value, evidence)
                        .filter(operand ->
                                !operand.isOfRow() && operand.source().working() == null)
                        .forEach(operand -> lines.computeIfPresent(labels.source(operand), (line, shown) -> false));
            }
        }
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
            return !around.isJoinedOn(at) && figure(at, figure);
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
                : fromArticle(piece::equals) || isPayeesAddress(piece.text());
        return known && asWritten(piece, ProseScan.TEXT);
    }

    /** An email address that the customer has saved, or has just given. One from their history could be a stranger's. */
    private boolean isPayeesAddress(String link) {
        return !link.contains("/")
                && (customerWrote(link)
                        || evidence.values().stream()
                                .anyMatch(value -> value.field().equals("wallet")
                                        && value.value().asText().equals(link)));
    }

    /** "Your card is frozen" has no figure, but rests on a record all the same. */
    private void noteStates() {
        List<String> words = Cues.tokens(rest.toString());
        evidence.values().stream()
                .filter(value -> value.isStanding()
                        && labels.rules().namesStatus(value.value().asText(), words))
                .forEach(state -> {
                    cited.add(state);
                    sources.put(labels.source(state), state.list().size() > 1);
                });
    }

    private boolean asWritten(ProsePiece piece, Object standIn) {
        filled.add(new Value.Verbatim(piece.text()));
        rest.append(standIn);
        return true;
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
        if (around.isJoinedOn(at)) {
            return false;
        }
        if (!citation.isFreeText()) {
            // A currency written after the reference must be the value's own. Where code knows of none, it stays the
            // model's word.
            String unit = piece.text().substring(piece.text().indexOf("}}") + 2).replace("%", "");
            String asset = citation.asset();
            return (unit.isEmpty() || asset == null || asset.startsWith(unit.strip()))
                    && fromResult(
                            at,
                            citation,
                            asset == null
                                    ? new Value.Joined("", List.of(labels.bare(citation), new Value.Verbatim(unit)))
                                    : labels.bare(citation));
        }
        // Outside text is checked in its place, so that neither it nor the model can finish the other's sentence.
        String text = citation.value().asText();
        filled.add(labels.bare(citation));
        noteWallet(at, citation);
        rest.append(
                CitationLabels.isIdentifier(citation.field(), text)
                                || (citation.schema().has("enum") && !citation.isStanding())
                        ? String.valueOf(ProseScan.TEXT)
                        : text);
        return true;
    }

    /** A saved payee's wallet under another name would send the customer's next payment astray. */
    private void noteWallet(int at, Citation citation) {
        if (citation.field().equals("wallet")) {
            sources.merge(labels.source(citation), !around.isNamed(at, citation), Boolean::logicalOr);
        }
    }

    private boolean fromResult(int at, Citation found, Value written) {
        boolean counts = found.source().working() != null
                && labels.rules()
                        .forms()
                        .periods
                        .matcher(Idioms.unaccented(pieces.get(at + 1).text()))
                        .lookingAt();
        Citation citation = counts ? found.counting() : found;
        boolean percent =
                citation.unit().equals("number") && pieces.get(at).text().endsWith("%");
        Value shown = counts
                ? citation.shown()
                : percent ? new Value.Field("percent", citation.value().asText(), null) : written;
        boolean total = citation.isOfHistory() && !citation.isOfRow();
        filled.add(shown);
        rest.append(citation.isRecord() ? ProseScan.RECORD : ProseScan.FIGURE);
        if (total && citation.isDate()) {
            return true;
        }
        Optional<Citation> first = cited.stream()
                .filter(earlier -> earlier.source().equals(found.source()))
                .findFirst();
        cited.add(citation);
        // No sentence can be trusted to give a total's period and filters, so the first line of its result does.
        sources.merge(
                total && first.filter(earlier -> !earlier.equals(citation)).isPresent()
                        ? labels.sourceWithinScope(citation)
                        : labels.source(citation),
                !around.isNamed(at, citation) || (total && first.isEmpty()),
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
                .sorted(Comparator.comparing(value -> !around.isOfMonthSaid(at, value)))
                .toList();
        Optional<Citation> named = equal.stream()
                .filter(value -> around.isOfMonthSaid(at, value) || around.isNamed(at, value))
                .findFirst()
                .or(() -> equal.stream()
                        .filter(value -> value.source().working() != null)
                        .findFirst());
        if (named.isEmpty() && isGiven(figure) && (equal.isEmpty() || around.isHedged(at))) {
            sources.merge(
                    Phrase.of("sources.given").with("value", new Value.Verbatim(figure.text())),
                    !around.isHedged(at) && around.mayBeOfTheAccount(at) && !around.isInACommand(at),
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

    private boolean isGiven(ProsePiece.Figure figure) {
        return customerWrote(figure.text())
                || evidence.given().get().stream()
                        .anyMatch(number -> number.value() != null
                                && number.value().compareTo(figure.value()) == 0
                                && (number.kind() != WrittenAmount.Kind.SHARE
                                        || figure.unit().equals("%")));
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
                .filter(value ->
                        value.isDate() && day.fits(evidence.day(value.value().asText())))
                .toList();

        // "You last paid Maria on 1 January" rests on that transaction, though it gives no amount.
        Citation row = dated.stream()
                .filter(value -> value.isOfRow() && day.day() > 0 && around.namesRow(at, value))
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
}
