package countersign.identity;

import io.vertx.core.Future;
import java.util.Collection;
import java.util.Set;

/** Customers with an action whose outcome is still to be learnt, which takes a token of theirs. */
public interface WaitingCustomers {
    Future<Set<String>> among(Collection<String> userIds);

    /** Has their actions asked about now. */
    Future<?> checkNow(Collection<String> userIds);
}
