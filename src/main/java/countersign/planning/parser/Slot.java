package countersign.planning.parser;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.language.Idiom;
import countersign.core.language.Idioms;
import countersign.core.language.Phrases;
import countersign.core.language.WrittenAmount;
import countersign.core.tools.Tool;
import countersign.planning.parser.ParsedRequest.Flaw;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One argument. It is found by a phrase for its value, after a marker such as "to", or bare. */
final class Slot {
    private static final int MAX_DIGITS = 15;
    private static final int MAX_DECIMALS = 18;

    final String name;
    final JsonNode schema;
    final Phrases<Boolean> after = new Phrases<>();
    final Phrases<String> values = new Phrases<>();
    final List<String> choices = new ArrayList<>();

    /** It has a reader of its own, and never takes a stray word. */
    final boolean isDetail;

    boolean bare;
    boolean described;
    boolean text;
    boolean saved;

    Slot(String name, JsonNode schema, Idioms idioms) {
        this.name = name;
        this.schema = schema;
        // "Month" is a value of period, but not the meaning of "last month".
        if (!name.equals(Rule.PERIOD)) {
            schema.path("enum")
                    .forEach(value -> values.addLiteral(Tool.nameOfValue(schema, value.asText()), value.asText()));
        }
        isDetail =
                is(Tool.Role.NOTE) || is(Tool.Role.ACCOUNT) || is(Tool.Role.DATE) || name.equals(NamedIdentifiers.NAME);
        bare = is(Tool.Role.AMOUNT);
        if (is(Tool.Role.RECIPIENT)) {
            idioms.words(Idiom.TO).forEach(word -> after.add(word, true));
        }
        if (schema.path("type").asText().equals("boolean")) {
            idioms.words(Idiom.SWITCHED_ON).forEach(word -> values.add(word, "true"));
            idioms.words(Idiom.SWITCHED_OFF).forEach(word -> values.add(word, "false"));
        }
    }

    boolean is(Tool.Role role) {
        return schema.path("x-role").asText().equals(role.wire());
    }

    boolean takesNumber() {
        return is(Tool.Role.AMOUNT)
                || schema.path("type").asText().equals("integer")
                || schema.path("pattern").asText().startsWith("^[0-9]");
    }

    @Nullable
    Flaw flawOf(WrittenAmount amount) {
        BigDecimal value = amount.value();
        if (value == null) {
            return Flaw.UNCLEAR_AMOUNT;
        }
        if (amount.kind() == WrittenAmount.Kind.SHARE && is(Tool.Role.AMOUNT)) {
            if (!schema.has("x-share-of")) {
                return Flaw.NO_SHARES;
            }
            if (value.signum() <= 0 || value.compareTo(BigDecimal.valueOf(100)) > 0) {
                return Flaw.INVALID_SHARE;
            }
        }
        if (value.signum() < (is(Tool.Role.AMOUNT) ? 1 : 0)) {
            return Flaw.INVALID_AMOUNT;
        }
        if (value.precision() - value.scale() > MAX_DIGITS) {
            return Flaw.AMOUNT_TOO_LARGE;
        }
        return value.scale() > (schema.path("type").asText().equals("integer") ? 0 : MAX_DECIMALS)
                ? Flaw.TOO_MANY_DECIMALS
                : null;
    }

    boolean takesName() {
        return schema.path("type").asText().equals("string")
                && !takesNumber()
                && !schema.has("enum")
                && !name.equals(Tool.ASSET)
                && !isDetail;
    }
}
