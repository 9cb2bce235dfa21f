package countersign.core;

import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What the sender says is in front of them. If it is {@code known}, {@code preview} is the one on it, or null for none. */
public record Screen(boolean known, @Nullable UUID preview) {
    public static final Screen UNKNOWN = new Screen(false, null);

    public static Screen showing(@Nullable UUID preview) {
        return new Screen(true, preview);
    }

    /** Whether the sender is known to be looking at something other than this preview. */
    public boolean lacks(@Nullable UUID id) {
        return known && !Objects.equals(preview, id);
    }
}
