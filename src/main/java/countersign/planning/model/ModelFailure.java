package countersign.planning.model;

import countersign.infra.json.WireName;

/** The model gave nothing to work with, so the rule parser answers. The message holds none of the conversation. */
public final class ModelFailure extends RuntimeException {
    public enum Reason implements WireName {
        UNREACHABLE,
        TIMEOUT,
        RATE_LIMITED,
        HTTP_ERROR,
        GARBAGE,
        /** A well-formed reply with no call and no finished text. */
        NO_ANSWER,
        BREAKER_OPEN,
        USER_BUDGET,
        GLOBAL_BUDGET,
        BUDGET_UNAVAILABLE
    }

    private final Reason reason;

    public ModelFailure(Reason reason, String detail) {
        super(reason.wire() + " (" + detail + ")", null, false, false);
        this.reason = reason;
    }

    public Reason reason() {
        return reason;
    }
}
