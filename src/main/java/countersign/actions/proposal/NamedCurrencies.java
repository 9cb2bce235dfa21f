package countersign.actions.proposal;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.ToolCall;
import countersign.core.money.Asset;
import countersign.core.money.CurrencyFamily;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import countersign.platform.Refusal;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the currency that a customer named can mean. Nothing is ever converted. */
record NamedCurrencies(Set<String> dollarAssets) {
    static final String UNSUPPORTED = "unsupported_asset";

    /** A move was given in the currency of the account that is to receive it. */
    static final String OF_THE_RECEIVER = "receiving_currency";

    private static final Set<String> WHATEVER_THE_CURRENCY =
            Set.of("unknown_recipient", "ambiguous_recipient", "not_permitted", Refusal.SIGNED_OUT);

    /** "Pesos" fits COP, and whatever fits USD fits the assets that the operator counts as dollars. */
    boolean fits(String said, @Nullable String held) {
        return held != null
                && (CurrencyFamily.covers(said, held)
                        || (CurrencyFamily.covers(said, Asset.DOLLARS) && dollarAssets.contains(held)));
    }

    /** Refuses a call that names another asset than the platform's answer does. */
    void require(ToolCall call, JsonNode answer) {
        String asked = Json.text(call.args(), Tool.ASSET);
        String held = Json.text(answer, Tool.ASSET);
        if (asked != null && held != null && !fits(asked, held)) {
            throw holdsOnly(held);
        }
    }

    static Refusal holdsOnly(String held) {
        return new Refusal(UNSUPPORTED, Json.object().put(Tool.ASSET, held));
    }

    /**
     * The calls to try, in order, when no list of accounts has said which currency is meant. Without an asset the
     * platform answers in the account's own, which "pesos" may well be, and so may "USD" on an account in USDC.
     */
    static List<ToolCall> spellings(ToolCall call) {
        String said = Json.text(call.args(), Tool.ASSET);
        if (said != null && CurrencyFamily.named(said).isPresent()) {
            return List.of(call.without(Tool.ASSET), call.with(Tool.ASSET, CurrencyFamily.usual(said)));
        }
        return Asset.DOLLARS.equals(said) ? List.of(call, call.without(Tool.ASSET)) : List.of(call);
    }

    /** Whether another of the {@link #spellings} might not be refused. */
    boolean mayExplain(ToolCall call, Refusal refusal) {
        return refusal.code().equals(UNSUPPORTED)
                || !(WHATEVER_THE_CURRENCY.contains(refusal.code()) || namesFittingAsset(call, refusal));
    }

    /** When both spellings fail: the second failure if it is about something else, or if the first explains nothing. */
    Throwable truer(ToolCall call, Refusal first, Throwable second) {
        boolean aboutSomethingElse = !(second instanceof Refusal refusal && mayExplain(call, refusal));
        boolean explainsNothing = first.code().equals(UNSUPPORTED)
                && (!first.figures().has(Tool.ASSET) || namesFittingAsset(call, first));
        return aboutSomethingElse || explainsNothing ? second : first;
    }

    private boolean namesFittingAsset(ToolCall call, Refusal refusal) {
        return fits(call.args().path(Tool.ASSET).asText(), Json.text(refusal.figures(), Tool.ASSET));
    }
}
