package countersign.turn;

public enum Status implements WireName {
    ANSWERED,
    NEEDS_INPUT,
    NEEDS_CONFIRMATION,
    EXECUTED,
    FAILED,
    UNKNOWN,
    CANCELLED,
    REFUSED
}
