package countersign.crash;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** One order from its customer's side: whether and when they said yes, and all that they were told about it. */
final class Wish {
    private final List<Statement> told = new CopyOnWriteArrayList<>();
    private final List<String> transcript = Collections.synchronizedList(new ArrayList<>());
    private final String channel;
    private volatile Instant yesAt;
    private volatile boolean cameBack;

    Wish(String channel) {
        this.channel = channel;
    }

    String channel() {
        return channel;
    }

    /** Null if they never agreed. */
    Instant yesAt() {
        return yesAt;
    }

    /** True the first time. */
    boolean agree(Instant at) {
        boolean first = yesAt == null;
        if (first) {
            yesAt = at;
        }
        return first;
    }

    void tell(Statement statement) {
        told.add(statement);
    }

    List<Statement> told(Statement.Kind kind) {
        return told.stream().filter(statement -> statement.kind() == kind).toList();
    }

    boolean wasTold(Statement.Kind kind) {
        return told.stream().anyMatch(statement -> statement.kind() == kind);
    }

    /** The ledger says that the money has come back, or will. */
    void comesBack() {
        cameBack = true;
    }

    /** They agreed, and do not know yet what came of it in the end. */
    boolean waiting() {
        if (cameBack) {
            return !wasTold(Statement.Kind.RETURNED);
        }
        return yesAt != null
                && !wasTold(Statement.Kind.DONE)
                && !wasTold(Statement.Kind.NOT_DONE)
                && (!wasTold(Statement.Kind.LAPSED)
                        || wasTold(Statement.Kind.UNKNOWN)
                        || wasTold(Statement.Kind.PENDING));
    }

    void note(String line) {
        transcript.add(Instant.now() + " " + line);
    }

    String transcript() {
        return String.join("\n    ", List.copyOf(transcript));
    }
}
