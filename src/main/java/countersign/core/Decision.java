package countersign.core;

import countersign.infra.json.WireName;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** An answer to a preview, as code read it. It names its proposal by {@code id} or by {@code code}, or is bare. */
public record Decision(
        Kind kind, @Nullable UUID id, @Nullable String code) {
    /** The shape of the code printed in a preview: a letter first, so that it never reads as an amount. */
    public static final String CODE_PATTERN = "[A-Z][0-9][A-Z][0-9]";

    public enum Kind implements WireName {
        /** "yes", "confirm", a button. */
        YES,
        /** "ok", "sure": enough for an ordinary action, not for a sensitive one. */
        CASUAL_YES,
        NO,
        /** Both or neither, as in "yes?" or "wait". */
        UNSURE
    }

    public static Decision bare(Kind kind) {
        return new Decision(kind, null, null);
    }

    public boolean named() {
        return id != null || code != null;
    }

    public boolean isYes() {
        return kind == Kind.YES || kind == Kind.CASUAL_YES;
    }
}
