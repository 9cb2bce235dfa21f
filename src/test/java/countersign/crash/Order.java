package countersign.crash;

import com.fasterxml.jackson.databind.JsonNode;
import java.math.BigDecimal;

/** One movement of money, as a customer, a reply or a ledger states it. No two requests in a run share an amount. */
record Order(int wallet, String tool, BigDecimal amount, String recipient) {
    /** From a tool's arguments. */
    static Order of(int wallet, String tool, JsonNode args) {
        return new Order(
                wallet,
                tool,
                new BigDecimal(args.path("amount").asText()),
                args.path("recipient").asText());
    }

    /** In words that the parser matches whole. */
    String command() {
        return tool + " " + amount + (recipient.isEmpty() ? "" : " to wallet " + recipient);
    }
}
