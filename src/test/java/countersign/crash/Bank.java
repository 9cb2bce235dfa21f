package countersign.crash;

import countersign.testing.FakeApi;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** A platform whose ledger lives in the test's own memory, where no fault reaches it. */
interface Bank {
    String OPENING_BALANCE = "1000000000.00";

    record Account(String userId, int wallet, String token) {
        Map<String, String> login() {
            return Map.of("authorization", "Bearer " + token);
        }
    }

    /** {@code requests} is how many arrived under its key, or 1 where there are no keys. */
    record Entry(Order order, String reference, Instant at, int requests, Fate fate) {}

    /** Where the gateway's calls begin, for holding them. */
    record Paths(String dryRun, String order, String inquiry) {}

    FakeApi api();

    Paths paths(int wallet);

    /** Whether it can prove that an order never ran, so that nothing is left for an operator. */
    boolean hasKeys();

    /** From now on the platform's events go to the gateways, if it has any. */
    default void reportTo(Fleet fleet) {}

    Account open();

    List<Entry> ledger(int wallet);
}
