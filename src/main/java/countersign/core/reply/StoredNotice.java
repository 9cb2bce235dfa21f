package countersign.core.reply;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A notice as PostgreSQL keeps it until it is relayed: a late outcome, or news from the platform. */
public record StoredNotice(@Nullable Receipt receipt, Part.@Nullable Notice news) {
    public Reply reply() {
        return receipt != null ? Reply.of(receipt) : Reply.of(Status.ANSWERED, List.of(requireNonNull(news)));
    }
}
