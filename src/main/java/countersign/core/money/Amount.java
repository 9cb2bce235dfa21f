package countersign.core.money;

import java.math.BigDecimal;

/** How much a customer asks to move: a sum, or a share of something that they hold. */
public sealed interface Amount permits Money, Share {
    /** Reads an argument whose role is {@code amount}, such as {@code 12.50} or {@code 50%}. */
    static Amount parse(String text, Asset asset) {
        return text.endsWith("%")
                ? new Share(new BigDecimal(text.substring(0, text.length() - 1)))
                : new Money(new BigDecimal(text), asset);
    }
}
