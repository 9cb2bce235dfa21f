package countersign.crash;

import countersign.testing.Customer;
import countersign.testing.FakeWalletEngine;
import java.util.List;

/** The platform without idempotency keys. */
record EngineBank(FakeWalletEngine api) implements Bank {
    private static final List<String> TOOLS = List.of("deposit", "withdraw", "transfer");

    @Override
    public Paths paths(int wallet) {
        return new Paths("/api/wallet/" + wallet, "/api/wallet/transfer", "/api/wallet/" + wallet);
    }

    @Override
    public boolean hasKeys() {
        return false;
    }

    @Override
    public Account open() {
        int wallet = api.open(OPENING_BALANCE);
        Customer owner = api.customer(0, wallet);
        return new Account(owner.id(), wallet, owner.token());
    }

    @Override
    public List<Entry> ledger(int wallet) {
        return api.ledger(wallet).stream()
                .map(made -> new Entry(
                        new Order(
                                wallet,
                                TOOLS.get(made.type() - 1),
                                made.amount(),
                                made.type() == 3 ? Integer.toString(made.to()) : ""),
                        Integer.toString(made.id()),
                        // In the hour that repeats when the clocks go back, the later reading cannot precede a yes.
                        made.at()
                                .atZone(FakeWalletEngine.ZONE)
                                .withLaterOffsetAtOverlap()
                                .toInstant(),
                        1,
                        Fate.SETTLES_AT_ONCE))
                .toList();
    }
}
