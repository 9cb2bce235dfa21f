package countersign.core.reply;

import countersign.infra.json.WireName;

public enum Status implements WireName {
    ANSWERED,
    NEEDS_INPUT,
    NEEDS_CONFIRMATION,
    EXECUTED,
    PENDING,
    FAILED,
    UNKNOWN,
    CANCELLED,
    REFUSED
}
