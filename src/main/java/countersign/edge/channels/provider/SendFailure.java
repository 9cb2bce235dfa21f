package countersign.edge.channels.provider;

import java.time.Duration;

/** A provider's refusal. The message holds only its status and code, since its own words may quote a token or a number. */
public final class SendFailure extends RuntimeException {
    public enum Kind {
        /** Worth another try. */
        PASSING,
        /** The person must write first: they blocked the bot, or the window has closed. */
        CLOSED,
        FINAL
    }

    private final Kind kind;
    private final Duration retryAfter;

    public SendFailure(Kind kind, String codes, Duration retryAfter) {
        super(codes, null, false, false);
        this.kind = kind;
        this.retryAfter = retryAfter;
    }

    public SendFailure(Kind kind, String codes) {
        this(kind, codes, Duration.ZERO);
    }

    /** What an HTTP status means when the provider's own code says no more. */
    public static Kind byStatus(int status) {
        return status == 429 || status >= 500 ? Kind.PASSING : Kind.FINAL;
    }

    public Kind kind() {
        return kind;
    }

    public Duration retryAfter() {
        return retryAfter;
    }
}
