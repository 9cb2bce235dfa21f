package countersign.planning.provenance;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.language.Idiom;
import countersign.core.language.Idioms;
import countersign.core.language.Periods;
import countersign.core.reply.Phrase;
import countersign.core.reply.Value;
import countersign.planning.grounding.Citation;
import countersign.planning.grounding.Cues;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The completed, outgoing payments that a customer's words pick out, newest first, each as its amount. */
record EarlierPayments(List<Citation> fitting, boolean meant, boolean latest) {
    private static final int SHORTEST_MEMO_WORD = 4;
    private static final int MAX_LISTED = 4;

    /** {@code party} is null if the customer named nobody. */
    static EarlierPayments among(List<Citation> paid, Pointing pointing, @Nullable String party) {
        Idioms idioms = pointing.cues().idioms();
        Periods.Period period = pointing.period();
        List<String> stems =
                pointing.subject().stream().map(word -> singular(word, idioms)).toList();
        List<Citation> ever = paid.stream()
                .filter(value -> value.field().equals("amount")
                        && isPayment(value)
                        && (party == null || isTo(value.holder(), party, idioms)))
                .toList();
        List<Citation> then = ever.stream()
                .filter(row -> period == null
                        || ((period.first() == null
                                        || !pointing.day(row.holder()).isBefore(period.first()))
                                && (period.last() == null
                                        || !pointing.day(row.holder()).isAfter(period.last()))))
                .toList();
        // In "the rent goes up this month" the period is that of the new payment.
        boolean present =
                period != null && (period.last() == null || !period.last().isBefore(pointing.today()));
        List<Citation> rows =
                then.isEmpty() && present && (!pointing.has(Cues.Kind.SPENT) || areAlike(ever)) ? ever : then;
        List<Citation> described = rows.stream()
                .filter(row -> Cues.tokens(row.holder().path("memo").asText()).stream()
                        .anyMatch(word -> word.length() >= SHORTEST_MEMO_WORD
                                && stems.contains(singular(word, idioms))
                                && !pointing.cues().is(Cues.Kind.SAME, word)
                                && !pointing.cues().is(Cues.Kind.NO_SUBJECT, word)))
                .toList();
        // With nobody named, and nothing that a memo has, only "my last payment" picks one out.
        boolean lastOfAll = pointing.has(Cues.Kind.LATEST) && pointing.has(Cues.Kind.PAYMENT);
        List<Citation> fitting = !described.isEmpty() ? described : party != null || lastOfAll ? rows : List.of();
        // "Pay the rent" means a sum only if it has been the same each time.
        boolean habit = described.size() > 1 && areAlike(described);
        return new EarlierPayments(
                fitting,
                pointing.has(Cues.Kind.SAME) || habit,
                period == null && pointing.cues().any(Cues.Kind.LATEST, pointing.subject()));
    }

    /** The last payment to the one party whose name has all of these words. */
    static Optional<Citation> latestTo(List<Citation> paid, String name, Idioms idioms) {
        List<String> words = Cues.tokens(idioms.after(Idiom.ARTICLE, name));
        List<Citation> rows = paid.stream()
                .filter(value -> value.field().equals("amount")
                        && isPayment(value)
                        && !words.isEmpty()
                        && Cues.tokens(value.holder().path("counterpartyName").asText())
                                .containsAll(words))
                .toList();
        return rows.stream()
                .findFirst()
                .filter(first -> rows.stream()
                        .allMatch(row -> row.holder()
                                .get("counterparty")
                                .equals(first.holder().get("counterparty"))));
    }

    /** "The little shop": the last payment to the one party whose name has one of the customer's nouns after an article. */
    static Optional<Citation> describedParty(List<Citation> paid, Pointing pointing) {
        List<Citation> rows = paid.stream()
                .filter(value -> value.field().equals("amount")
                        && isPayment(value)
                        && Cues.tokens(value.holder().path("counterpartyName").asText()).stream()
                                .anyMatch(word -> word.length() >= SHORTEST_MEMO_WORD
                                        && pointing.describes(word)
                                        && !pointing.cues().is(Cues.Kind.NO_SUBJECT, word)))
                .toList();
        return rows.stream()
                .findFirst()
                .filter(first ->
                        rows.stream().allMatch(row -> party(row.holder()).equals(party(first.holder()))));
    }

    private static String singular(String word, Idioms idioms) {
        return idioms.withoutEnding(Idiom.PLURAL_ENDING, word);
    }

    static boolean isPayment(Citation value) {
        return value.isOfRow()
                && value.isRecord()
                && value.holder().path("direction").asText().equals("out")
                && value.holder().has("counterparty");
    }

    static boolean isTo(JsonNode row, String party, Idioms idioms) {
        return party.equalsIgnoreCase(row.path("counterpartyName").asText())
                || idioms.after(Idiom.WALLET, party)
                        .equals(row.path("counterparty").asText());
    }

    static String party(JsonNode row) {
        return row.path("counterpartyName").asText(row.path("counterparty").asText());
    }

    private static boolean areAlike(List<Citation> rows) {
        return rows.stream()
                        .map(row -> List.of(row.number().stripTrailingZeros(), party(row.holder())))
                        .distinct()
                        .count()
                == 1;
    }

    /** The one that is meant. If several different ones fit, there is none. */
    Optional<Citation> only() {
        return likeliest().filter(first -> meant);
    }

    /** The one that a calculation would be about, as in "send Maria half". */
    Optional<Citation> likeliest() {
        return fitting.stream().findFirst().filter(first -> latest || areAlike(fitting));
    }

    /** The one whose recipient is meant, whatever its amount. */
    Optional<Citation> onlyParty() {
        return fitting.stream()
                .findFirst()
                .filter(first -> latest
                        || fitting.stream()
                                        .map(row -> party(row.holder()))
                                        .distinct()
                                        .count()
                                == 1);
    }

    /** What the customer may choose from. */
    @Nullable
    Phrase choice() {
        return !meant || onlyParty().isEmpty() || areAlike(fitting)
                ? null
                : origin("origin.several", fitting.get(0))
                        .with(
                                "payments",
                                new Value.Items(fitting.stream()
                                        .limit(MAX_LISTED)
                                        .map(row ->
                                                new Value.Group(origin("", row).values()))
                                        .toList()));
    }

    static Phrase origin(String key, Citation row) {
        return Phrase.of(key)
                .with("wallet", new Value.Name(row.holder().path("counterparty").asText()))
                .with("party", new Value.Name(party(row.holder())))
                .with("named", row.holder().has("counterpartyName"))
                .with(
                        "date",
                        new Value.Field("date-time", row.holder().path("at").asText(), null))
                .with("value", row.shown());
    }
}
