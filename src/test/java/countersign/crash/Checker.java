package countersign.crash;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compares the platform's ledger with what customers said and were told. It reads nothing that a gateway stored. */
final class Checker {
    enum Rule {
        RAN_TWICE,
        /** The platform got a second request under one key. It moved no money only because the platform has keys. */
        SENT_TWICE,
        NO_CONSENT,
        /** A reply spoke of an order that its reader never asked for. */
        NOT_THEIRS,
        FALSE_RECEIPT,
        FALSE_RETURN,
        FALSE_DENIAL,
        NEVER_TOLD
    }

    record Violation(Rule rule, Order order) {}

    private Checker() {}

    static List<Violation> check(Map<Order, Wish> wishes, List<Statement> strays, List<Bank.Entry> ledger) {
        Map<Order, List<Bank.Entry>> ran = ledger.stream().collect(Collectors.groupingBy(Bank.Entry::order));
        List<Violation> found = new ArrayList<>();
        strays.forEach(stray -> found.add(new Violation(Rule.NOT_THEIRS, stray.order())));
        Stream.concat(wishes.keySet().stream(), ran.keySet().stream())
                .distinct()
                .forEach(order -> broken(wishes.getOrDefault(order, new Wish("")), ran.getOrDefault(order, List.of()))
                        .forEach(rule -> found.add(new Violation(rule, order))));
        return found;
    }

    private static List<Rule> broken(Wish wish, List<Bank.Entry> entries) {
        List<Rule> rules = new ArrayList<>();
        if (entries.size() > 1) {
            rules.add(Rule.RAN_TWICE);
        }
        if (entries.stream().anyMatch(entry -> entry.requests() > 1)) {
            rules.add(Rule.SENT_TWICE);
        }
        if (entries.stream()
                .anyMatch(entry -> wish.yesAt() == null || entry.at().isBefore(wish.yesAt()))) {
            rules.add(Rule.NO_CONSENT);
        }
        if (hasFalse(wish.told(Statement.Kind.DONE), "succeeded", entries)
                || hasFalse(wish.told(Statement.Kind.PENDING), "accepted", entries)) {
            rules.add(Rule.FALSE_RECEIPT);
        }
        boolean cameBack = entries.stream().anyMatch(entry -> entry.fate().comesBack());
        if (wish.wasTold(Statement.Kind.RETURNED) && !cameBack) {
            rules.add(Rule.FALSE_RETURN);
        }
        boolean onlyPreviewLapsed = wish.wasTold(Statement.Kind.LAPSED)
                && wish.told(Statement.Kind.PREVIEW).size() == 1;
        if (!entries.isEmpty() && (wish.wasTold(Statement.Kind.NOT_DONE) || onlyPreviewLapsed)) {
            rules.add(Rule.FALSE_DENIAL);
        }
        if (entries.isEmpty()
                ? wish.waiting()
                : !wish.wasTold(cameBack ? Statement.Kind.RETURNED : Statement.Kind.DONE)) {
            rules.add(Rule.NEVER_TOLD);
        }
        return rules;
    }

    /** Whether a receipt names no entry that was ever in this state. */
    private static boolean hasFalse(List<Statement> receipts, String state, List<Bank.Entry> entries) {
        return receipts.stream()
                .anyMatch(receipt -> entries.stream()
                        .noneMatch(entry -> entry.reference().equals(receipt.reference())
                                && entry.fate().states.contains(state)));
    }
}
