package countersign.planning.parser;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.ToolCall;
import countersign.core.language.Lexicon.Group;
import countersign.core.language.Words;
import countersign.core.language.WrittenAmount;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds which tools a message names, and cuts it into one clause for each. */
final class Commands {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\$([1-9])");

    private record Candidate(Rule rule, ParsedRequest request, int cost, boolean weak) {}

    private final Grammar grammar;

    Commands(Grammar grammar) {
        this.grammar = grammar;
    }

    /** A request for each clause; empty if no tool is named. */
    List<ParsedRequest> read(ScannedMessage message) {
        Words words = message.words();
        ParsedRequest formed = form(message);
        if (formed != null) {
            return List.of(formed);
        }
        int firstName = grammar.toolNames.find(words, 0, words.size());
        if (firstName < 0) {
            return List.of();
        }
        List<Rule> named = grammar.rules.values().stream()
                .filter(rule -> names(rule, words, firstName, words.size()))
                .toList();
        ParsedRequest single = best(named, message, 0, words.size());
        if (single.whole()) {
            return List.of(single);
        }
        List<ParsedRequest> requests = new ArrayList<>();
        List<Rule> rules = List.of();
        int start = 0;
        int at = 0;
        while (at < words.size()) {
            int end = nextBreak(message, at + 1);
            int piece = at;
            List<Rule> here = named.stream()
                    .filter(rule -> names(rule, words, piece, end))
                    .toList();
            // In "send 10 to Maria and 20 to Sam" the verb serves twice.
            boolean again = here.isEmpty()
                    && !rules.isEmpty()
                    && (grammar.skip(Group.AND, words, at) > at || words.startsLine(at))
                    && standsAlone(best(rules, message, at, end));
            if (!rules.isEmpty() && (again || !here.isEmpty())) {
                requests.add(best(rules, message, start, at));
                start = at;
            }
            rules = here.isEmpty() ? rules : here;
            at = end;
        }
        requests.add(best(rules.isEmpty() ? named : rules, message, start, words.size()));
        return mayShareTerms(requests, words)
                ? List.of(new ParsedRequest(
                        requests.get(0).call(), Leftover.NONE, ParsedRequest.Flaw.SHARED_TERMS, true, null))
                : requests;
    }

    /** In "send 10 to Maria and 20 to Sam on Friday" the day may be meant for both, and so may an account. */
    private boolean mayShareTerms(List<ParsedRequest> requests, Words words) {
        List<ParsedRequest> payments = requests.stream()
                .filter(request -> ruleOf(request).movesMoney())
                .toList();
        long dated = payments.stream()
                .filter(request -> ruleOf(request).date().isPresent())
                .count();
        long fromAnAccount = payments.stream()
                .filter(request -> ruleOf(request)
                        .tool
                        .given(Tool.Role.ACCOUNT, request.call().args())
                        .findAny()
                        .isPresent())
                .count();
        long saidNow = IntStream.range(1, words.size())
                .filter(at -> grammar.startsAt(Group.RIGHT_NOW, words, at))
                .count();
        return (dated > 0 && dated + saidNow < payments.size())
                || (fromAnAccount > 0 && fromAnAccount < payments.size());
    }

    private Rule ruleOf(ParsedRequest request) {
        return requireNonNull(grammar.rules.get(request.call().name()));
    }

    /** The reading that leaves the fewest words over. */
    ParsedRequest best(List<Rule> rules, ScannedMessage message, int from, int to) {
        List<Candidate> ranked = rules.stream()
                .map(rule -> {
                    Clause clause = new Clause(grammar, rule, message, from, to);
                    ParsedRequest request = clause.asRequest();
                    return new Candidate(rule, request, clause.cost(), rule.say.find(message.words(), from, to) < 0);
                })
                .sorted(Comparator.comparingInt(Candidate::cost).thenComparing(Candidate::weak))
                .toList();
        Candidate first = ranked.get(0);
        ParsedRequest request = first.request();
        boolean needsLookUp = first.rule().slots.values().stream().anyMatch(slot -> !slot.choices.isEmpty());
        return needsLookUp && ranked.size() > 1
                ? new ParsedRequest(
                        request.call(),
                        request.left(),
                        request.flaw(),
                        request.guessed() || first.weak(),
                        ranked.get(1).request())
                : request;
    }

    static boolean names(Rule rule, Words words, int from, int to) {
        return rule.say.find(words, from, to) >= 0 || rule.also.find(words, from, to) >= 0;
    }

    private boolean standsAlone(ParsedRequest request) {
        Rule rule = ruleOf(request);
        return request.whole()
                && rule.tool.arguments(Tool.Role.RECIPIENT).stream()
                        .anyMatch(request.call().args()::has)
                && rule.tool.missing(request.call().args()).stream()
                        .allMatch(name -> requireNonNull(rule.slots.get(name)).is(Tool.Role.DATE));
    }

    private int nextBreak(ScannedMessage message, int from) {
        Words words = message.words();
        int at = from;
        while (at < words.size()
                && grammar.skip(Group.THEN, words, at) == at
                && !".,;".contains(words.key(at))
                && !words.startsLine(at)) {
            WrittenAmount amount = message.amountAt(at);
            at = amount == null ? at + 1 : amount.to();
        }
        return at;
    }

    /** A whole message of a set form, such as "what is 20% of my balance". */
    private @Nullable ParsedRequest form(ScannedMessage message) {
        if (message.amounts().isEmpty()) {
            return null;
        }
        Words words = message.words();
        List<String> keys = new ArrayList<>();
        List<String> numbers = new ArrayList<>();
        int at = 0;
        while (at < words.size()) {
            WrittenAmount amount = message.amountAt(at);
            int polite = grammar.skip(Group.COURTESY, words, at);
            if (amount != null) {
                if (amount.value() == null
                        || amount.value().signum() < 0
                        || (amount.currency() != null && !WrittenAmount.isDollars(amount.currency()))) {
                    return null;
                }
                keys.add(amount.kind() == WrittenAmount.Kind.SHARE ? "<percent>" : "<number>");
                numbers.add(amount.value().toPlainString());
            } else if (polite == at && !"?.!,".contains(words.key(at))) {
                keys.add(words.key(at));
            }
            at = amount != null ? amount.to() : Math.max(polite, at + 1);
        }
        for (Rule rule : grammar.rules.values()) {
            JsonNode form = rule.forms.whole(keys);
            if (form != null) {
                String filled = PLACEHOLDER.matcher(Json.write(form)).replaceAll(found -> {
                    int index = Integer.parseInt(found.group(1)) - 1;
                    return index < numbers.size() ? numbers.get(index) : "";
                });
                ObjectNode args = Json.copy(Json.parse(filled));
                rule.slots.values().stream()
                        .filter(slot -> slot.schema.path("type").asText().equals("integer")
                                && args.path(slot.name).asText().matches("[1-9][0-9]{0,8}"))
                        .forEach(slot -> args.put(slot.name, args.get(slot.name).asInt()));
                return ParsedRequest.of(new ToolCall(rule.tool.name(), args));
            }
        }
        return null;
    }
}
