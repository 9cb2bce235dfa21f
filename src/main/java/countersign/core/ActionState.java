package countersign.core;

import countersign.infra.json.WireName;
/** {@code proposed → executing → succeeded | failed | unknown}, or {@code proposed → declined | expired | superseded}. */
public enum ActionState implements WireName {
    PROPOSED,
    EXECUTING,
    SUCCEEDED,
    FAILED,
    UNKNOWN,
    DECLINED,
    EXPIRED,
    SUPERSEDED
}
