package countersign.planning.parser;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import countersign.core.ToolCall;
import countersign.core.language.Lexicon;
import countersign.core.language.Lexicon.Group;
import countersign.core.language.Periods;
import countersign.core.language.Phrases;
import countersign.core.language.Words;
import countersign.core.language.WrittenAmount;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import countersign.planning.parser.ParsedRequest.Flaw;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One attempt to read part of a message as a call of one tool. It ticks off each word that it can account for. */
final class Clause {
    private final Grammar grammar;
    private final Rule rule;
    private final ScannedMessage message;
    private final Words words;
    private final int from;
    private final int to;
    private final BitSet used = new BitSet();
    private final Coverage coverage;
    private final ObjectNode args = Json.object();
    private @Nullable Flaw flaw;
    private @Nullable Slot flawed;
    private final NameReader names;
    private final PaymentDetails details;
    private boolean onAPart;

    Clause(Grammar grammar, Rule rule, ScannedMessage message, int from, int to) {
        this.grammar = grammar;
        this.rule = rule;
        this.message = message;
        this.words = message.words();
        this.from = from;
        this.to = to;
        coverage = new Coverage(grammar, rule, words, from, to, used, new BitSet());
        names = new NameReader(message, coverage, this::put);
        details = new PaymentDetails(message, coverage, args);
    }

    /** As a request that stands by itself. */
    ParsedRequest asRequest() {
        read(false, null);
        return request(Json.EMPTY, false);
    }

    /** As an answer or a correction to a draft. A bare name or number goes to {@code asked}. Null if it adds nothing. */
    @Nullable
    ParsedRequest asReply(ToolCall draft, @Nullable Slot asked) {
        read(true, asked);
        return args.isEmpty() && flaw == null && !details.hasSchedule() ? null : request(draft.args(), true);
    }

    private void read(boolean reply, @Nullable Slot asked) {
        details.read(reply);
        onAPart = new AlertSubjects(coverage).tickPart();
        if (asked != null && asked.is(Tool.Role.DATE) && to - from == 1 && words.isDigits(from)) {
            // It may be a day of the month or a new amount.
            used.set(from);
            refuse(asked, Flaw.UNCLEAR_DAY);
        }
        coverage.tick(rule.say);
        coverage.tick(rule.also);
        if (reply) {
            coverage.tick(grammar.lexicon.get(Group.CHANGE_TO));
            tickRejected();
        } else if (from == 0 && to == words.size()) {
            coverage.tickChangeOfMind();
        }
        rule.slots.values().forEach(this::readValue);
        rule.slots.values().forEach(this::readMarked);
        if (rule.takesPeriod()) {
            readPeriod();
        }
        coverage.tick(grammar.lexicon.get(Group.COURTESY));
        coverage.tick(grammar.lexicon.get(rule.tool.isAction() ? Group.AROUND_ACTION : Group.AROUND_READ));
        if (reply) {
            coverage.tick(grammar.lexicon.get(Group.AROUND_REPLY));
            coverage.tick(grammar.lexicon.get(Group.CORRECTION));
        }
        rule.recipient().filter(slot -> !args.has(slot.name)).ifPresent(names::readWallet);
        if (reply) {
            readBareCurrency();
        }
        if (asked != null && asked.takesName() && !args.has(asked.name)) {
            names.readBare(asked);
        } else if (reply) {
            rule.recipient().filter(slot -> !args.has(slot.name)).ifPresent(names::readOtherPayee);
        }
        coverage.tick(rule.with);
        for (Slot slot : rule.slots.values()) {
            if (!args.has(slot.name) && (slot.bare || slot.equals(asked)) && slot.takesNumber()) {
                readBareNumber(slot);
            }
        }
        for (Slot slot : rule.slots.values()) {
            if (!args.has(slot.name) && slot.bare && slot.takesName() && !reply && hasUseFor(slot)) {
                names.readBare(slot);
            }
        }
        readCurrency();
        coverage.untickBeyond();
        if (reply) {
            coverage.untickLastNo();
        }
        details.finish(reply);
        if (flaw == null && rule.tool.missing(args).isEmpty() && names.readOwnBank()) {
            flaw = Flaw.UNCLEAR_DESTINATION;
        }
    }

    /** An alert on the balance has no use for a protocol, so there "Household" must mean something else. */
    private boolean hasUseFor(Slot slot) {
        return !rule.tool.schema().has("if") || !rule.tool.missing(args).isEmpty() || rule.requires(slot);
    }

    /** "Euros", as an answer or a correction. */
    private void readBareCurrency() {
        int at = grammar.pastAsides(words, from);
        Phrases.Match<String> named =
                grammar.lexicon.get(Lexicon.Table.CURRENCIES).at(words, at);
        if (named != null && rule.slots.containsKey(Tool.ASSET) && grammar.pastAsides(words, named.end()) >= to) {
            args.put(Tool.ASSET, named.meaning());
            used.set(at, named.end());
        }
    }

    private ParsedRequest request(JsonNode earlier, boolean reply) {
        ObjectNode merged = Json.copy(earlier).setAll(args);
        if (flawed != null) {
            merged.remove(flawed.name);
        }
        PaymentDetails.Settled settled = details.settle(merged, earlier, reply);
        Flaw later = settled.flaw() == null ? new AlertSubjects(coverage).settle(merged, onAPart) : settled.flaw();
        Flaw found = flaw == null || (later != null && later.spoilsRequest()) ? later : flaw;
        LeftoverJudge leftovers = new LeftoverJudge(grammar, rule, message, coverage);
        // "Half for the pizza" is half of something else than the balance.
        boolean exactSum = rule.tool
                .given(Tool.Role.AMOUNT, args)
                .anyMatch(amount -> !args.get(amount).asText().endsWith("%"));
        String unattached = exactSum && rule.offered(Tool.Role.NOTE).isEmpty() ? leftovers.tickNote() : null;
        boolean guessed = names.guessed()
                || details.guessed()
                || unattached != null
                || later != null
                || flaw == Flaw.UNCLEAR_DESTINATION;
        return new ParsedRequest(
                new ToolCall(settled.rule().tool.name(), merged),
                leftovers.judged(merged.isEmpty(), unattached, settled.days()),
                found,
                guessed,
                null);
    }

    /** A name that is only taken for an account's costs less than a word left over, but lets a position of that name win. */
    int cost() {
        return 2 * coverage.loose() + (details.guessedAccount() ? 1 : 0);
    }

    /** In "40, not 50" the 50 is what is being replaced. */
    private void tickRejected() {
        for (int at = from; at < to; at++) {
            int number = grammar.skip(Group.REJECTED, words, at);
            WrittenAmount rejected = number > at ? amountAt(number) : null;
            if (rejected != null) {
                used.set(at, rejected.to());
            }
        }
    }

    private void readValue(Slot slot) {
        if (slot.name.equals(Scheduling.CADENCE) && rule.date().isPresent()) {
            return;
        }
        Set<String> found = new HashSet<>();
        BitSet places = new BitSet();
        int at = from;
        while (at < to) {
            Phrases.Match<String> match = slot.values.at(words, at);
            if (match != null) {
                found.add(match.meaning());
                places.set(at, match.end());
            }
            at = match == null ? at + 1 : match.end();
        }
        if (found.size() == 1) {
            put(slot, found.iterator().next());
            used.or(places);
        } else {
            used.andNot(places);
        }
    }

    private void readMarked(Slot slot) {
        for (int at = from; at < to && !args.has(slot.name); at++) {
            int start = slot.after.skip(words, at);
            if (start > at && slot.takesName()) {
                names.readMarked(slot, at, start);
            } else if (start > at && slot.takesNumber()) {
                WrittenAmount amount = amountAt(start);
                // In "the last 5 days" the number is the period's.
                if (amount != null
                        && !used.get(start)
                        && !grammar.lexicon.get(Lexicon.Table.UNITS).startsAt(words, amount.to())) {
                    used.set(at, start);
                    take(slot, amount);
                }
            }
        }
    }

    private void readBareNumber(Slot slot) {
        List<WrittenAmount> sums = IntStream.range(from, to)
                .mapToObj(message::amountAt)
                .filter(amount -> amount != null && amount.to() <= to && amount.isSum())
                .filter(amount -> used.nextClearBit(amount.from()) < amount.to())
                .toList();
        if (sums.size() > 1) {
            sums.forEach(amount -> used.set(amount.from(), amount.to()));
            refuse(slot, Flaw.SEVERAL_AMOUNTS);
        } else if (sums.size() == 1 && !coverage.runsOn(sums.get(0))) {
            take(slot, sums.get(0));
        }
    }

    private void take(Slot slot, WrittenAmount amount) {
        boolean foreign = amount.currency() != null
                && !rule.slots.containsKey(Tool.ASSET)
                && (rule.tool.isAction() || !WrittenAmount.isDollars(amount.currency()));
        if (!foreign) {
            used.set(amount.from(), amount.to());
        }
        if (amount.currency() != null && rule.slots.containsKey(Tool.ASSET)) {
            args.put(Tool.ASSET, amount.currency());
        }
        Flaw found = slot.flawOf(amount);
        if (found != null) {
            refuse(slot, found);
        } else if (!foreign || rule.tool.isAction()) {
            put(
                    slot,
                    slot.is(Tool.Role.AMOUNT)
                            ? amount.argument()
                            : requireNonNull(amount.value()).toPlainString());
        }
    }

    private void refuse(Slot slot, Flaw why) {
        flaw = why;
        flawed = slot;
    }

    private void readCurrency() {
        for (int at = from; at < to && rule.slots.containsKey(Tool.ASSET) && !args.has(Tool.ASSET); at++) {
            Phrases.Match<String> named = grammar.amounts.currencyPhrase(words, at);
            if (named != null && !coverage.isSetAside(at)) {
                args.put(Tool.ASSET, named.meaning());
                used.set(at, named.end());
            }
        }
    }

    private void readPeriod() {
        for (int at = from; at < to; at++) {
            Periods.Period period = grammar.periods.at(words, at, message.today(), message.locale());
            // The 2000 of "over 2000" is no year, and "31 February" is not the month.
            if (period != null
                    && !couldBePayee(at, period)
                    && coverage.isLoose(period.end() - 1)
                    && !(words.isNumber(at - 1) && at > from && coverage.isLoose(at - 1))) {
                used.set(at, period.end());
                args.setAll(rule.arguments(period, message.today(), countsDays(period)));
                return;
            }
        }
    }

    /** "The last 7 days". */
    private boolean countsDays(Periods.Period period) {
        Phrases.Match<String> unit = grammar.lexicon.get(Lexicon.Table.UNITS).at(words, period.end() - 1);
        return unit != null && unit.meaning().equals("day") && !Objects.equals(period.first(), period.last());
    }

    /** The June of "what did I send June". */
    private boolean couldBePayee(int at, Periods.Period period) {
        return period.end() == at + 1
                && grammar.periods.isMonth(words, at)
                && grammar.beforeRecipient.skip(words, at - 1) == at;
    }

    private void put(Slot slot, String value) {
        args.set(
                slot.name,
                switch (slot.schema.path("type").asText()) {
                    case "integer", "boolean" -> Json.parse(value);
                    default -> TextNode.valueOf(value);
                });
    }

    private @Nullable WrittenAmount amountAt(int at) {
        return message.amountAt(at);
    }
}
