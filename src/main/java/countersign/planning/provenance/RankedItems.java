package countersign.planning.provenance;

import static java.util.Objects.requireNonNullElse;

import countersign.core.reply.Phrase;
import countersign.core.reply.Value;
import countersign.infra.json.Json;
import countersign.planning.grounding.Citation;
import countersign.planning.grounding.Cues;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Checks that a position or a protocol is the best, the worst, the biggest or the smallest, as the customer put it. */
record RankedItems(Pointing pointing, List<Citation> values) {
    /** The reason that it is the one, if it is. {@code tool} is the read whose list it is picked from. */
    Optional<Phrase> origin(String name, String tool, boolean highest) {
        String field = pointing.has(Cues.Kind.BY_SIZE) && tool.equals("positions") ? "value" : "apy";
        List<Citation> all = values.stream()
                .filter(value -> value.tool().name().equals(tool)
                        && value.field().equals(field)
                        && value.list().isArray())
                .toList();
        // Cash earns nothing, and is seldom what "my worst position" means.
        List<Citation> earning = all.stream()
                .filter(value -> requireNonNullElse(Json.decimal(value.holder(), "apy"), BigDecimal.ZERO)
                                .signum()
                        > 0)
                .toList();
        return Stream.of(all, earning)
                .flatMap(list -> list.stream()
                        .filter(item -> item.holder()
                                        .path("protocol")
                                        .asText(item.holder().path("name").asText())
                                        .equalsIgnoreCase(name)
                                && list.stream()
                                        .allMatch(other ->
                                                item.number().compareTo(other.number()) * (highest ? 1 : -1) >= 0))
                        .map(item -> Phrase.of("origin.item")
                                .with("item", new Value.Name(name))
                                .with("highest", highest)
                                .with("others", list.size() < all.size())
                                .with(
                                        "title",
                                        new Value.Verbatim(
                                                item.schema().path("title").asText()))
                                .with("value", item.shown())))
                .findFirst();
    }
}
