package countersign.planning.parser;

import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.language.Lexicon.Group;
import countersign.core.language.Words;
import countersign.core.language.WrittenAmount;
import java.util.stream.IntStream;

/** Reads a recipient who is given both ways: "to John Smith, IBAN DE89…", "to DE89… (John Smith)". */
record NamedIdentifiers(ScannedMessage message, Coverage coverage) {
    static final String NAME = "recipientName";

    private static final int MAX_NAME_WORDS = 5;

    /** The identifier is paid, and the name goes with it to be checked. Where it cannot be, the name is left over. */
    void read(ObjectNode args, boolean reply) {
        Rule rule = coverage.rule();
        Slot recipient = rule.recipient().orElse(null);
        if (recipient == null || args.has(recipient.name)) {
            return;
        }
        for (int at = coverage.from(); at < coverage.to(); at++) {
            int end = identifierEnd(at);
            if (end > at && !coverage.used().get(at)) {
                int marker = marker(at);
                boolean named =
                        rule.offers(NAME) && (nameBefore(args, at, reply) || (marker >= 0 && nameAfter(args, end)));
                if (named || (marker >= 0 && message.words().isIdentifier(at))) {
                    coverage.used().set(marker < 0 ? at : marker, at);
                    args.put(recipient.name, message.words().written(at, end));
                    coverage.used().set(at, message.words().key(end).equals(")") ? end + 1 : end);
                }
                return;
            }
        }
    }

    private int identifierEnd(int at) {
        WrittenAmount number = message.amountAt(at);
        return message.words().isIdentifier(at)
                ? at + 1
                : number != null && number.kind() == WrittenAmount.Kind.ADDRESS && number.value() == null
                        ? number.to()
                        : at;
    }

    /** Where "to her email" starts, if that is what leads up to the identifier. Otherwise -1. */
    private int marker(int identifier) {
        return IntStream.range(coverage.from(), identifier)
                .filter(at -> coverage.grammar().startsAt(Group.TOWARDS, message.words(), at)
                        && pastLink(
                                        Group.BEFORE_IDENTIFIER,
                                        coverage.grammar().skip(Group.TOWARDS, message.words(), at))
                                == identifier)
                .findFirst()
                .orElse(-1);
    }

    /** An answer may open with the name. */
    private boolean nameBefore(ObjectNode args, int identifier, boolean reply) {
        Words words = message.words();
        for (int marker = identifier - 1; marker >= coverage.from(); marker--) {
            int start = coverage.grammar().beforeRecipient.skip(words, marker);
            int end = start > marker || (reply && marker == coverage.from()) ? nameEnd(start) : start;
            // "Pay John Smith 50, IBAN…"
            WrittenAmount sum = message.amountAt(end);
            int link = sum != null && sum.isSum() ? sum.to() : end;
            if (end > start && pastLink(Group.BEFORE_IDENTIFIER, link) == identifier) {
                args.put(NAME, words.written(start, end));
                coverage.used().set(marker, end);
                coverage.used().set(link, identifier);
                return true;
            }
        }
        return false;
    }

    private boolean nameAfter(ObjectNode args, int after) {
        Words words = message.words();
        int start = pastLink(Group.BEFORE_HOLDER, after);
        int end = nameEnd(start);
        boolean bracketed = words.key(start - 1).equals("(") && words.key(end).equals(")");
        boolean labelled = coverage.grammar().lexicon.get(Group.BEFORE_HOLDER).find(words, after, start) >= 0;
        if (end == start || !(labelled || (bracketed && words.isCapitalised(start)))) {
            return false;
        }
        args.put(NAME, words.written(start, end));
        coverage.used().set(after, bracketed ? end + 1 : end);
        return true;
    }

    private int nameEnd(int start) {
        Grammar grammar = coverage.grammar();
        Words words = message.words();
        int end = start;
        while (end < Math.min(coverage.to(), start + MAX_NAME_WORDS)
                && !coverage.used().get(end)
                && !grammar.isTerm(message, end)
                && !grammar.startsAt(Group.BEFORE_IDENTIFIER, words, end)
                && !coverage.rule().with.startsAt(words, end)
                && (grammar.couldBeName(words, end)
                        || (end > start && words.isCapitalised(end))
                        // "Dr. Patel", "J. Smith"
                        || (end > start
                                && words.key(end).equals(".")
                                && words.key(end - 1).length() <= 3))) {
            end++;
        }
        return end;
    }

    private int pastLink(Group group, int from) {
        Words words = message.words();
        int at = from;
        while (at < coverage.to()) {
            int next =
                    ",:(-".contains(words.key(at)) ? at + 1 : coverage.grammar().skip(group, words, at);
            if (next == at) {
                break;
            }
            at = next;
        }
        return at;
    }
}
