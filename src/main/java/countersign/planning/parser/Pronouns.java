package countersign.planning.parser;

import static java.util.Objects.requireNonNull;

import countersign.core.dialogue.Topic;
import countersign.core.language.Lexicon.Group;
import countersign.core.language.Words;
import countersign.core.language.WrittenAmount;
import countersign.core.tools.Tool;
import countersign.planning.parser.ParsedRequest.Flaw;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the requests that lean on an "it" or a "her" which the parser cannot resolve, and so leaves to a model. */
record Pronouns(Grammar grammar, ScannedMessage message, Situation situation) {
    /** How far after a share its "of my whole balance" may end. */
    private static final int REACH = 4;

    /** The same requests, less any share of an unknown sum. */
    List<ParsedRequest> checked(List<ParsedRequest> requests) {
        return IntStream.range(0, requests.size())
                .mapToObj(at -> checked(requests.get(at), requests.subList(0, at)))
                .toList();
    }

    private ParsedRequest checked(ParsedRequest request, List<ParsedRequest> earlier) {
        Rule rule = ruleOf(request);
        ParsedRequest other = request.otherwise() == null ? null : checked(request.otherwise(), earlier);
        Optional<String> unclear = amount(request).filter(name -> isShare(request, name) && isUnclear(rule, earlier));
        if (unclear.isPresent()) {
            return new ParsedRequest(
                    request.call().without(unclear.get()), request.left(), Flaw.UNCLEAR_SHARE, true, other);
        }
        boolean guessed = request.guessed()
                || (other != null && other.flaw() == Flaw.UNCLEAR_SHARE)
                || (request.flaw() == null && pointsAtWhatIsMissing(request));
        return new ParsedRequest(request.call(), request.left(), request.flaw(), guessed, other);
    }

    private boolean isUnclear(Rule rule, List<ParsedRequest> earlier) {
        List<WrittenAmount> shares = message.amounts().stream()
                .filter(amount -> amount.kind() == WrittenAmount.Kind.SHARE)
                .toList();
        boolean points = shares.stream().anyMatch(this::points);
        // A move between positions names the one that its share is of.
        boolean namesItsBase = rule.slots.values().stream().anyMatch(slot -> !slot.choices.isEmpty());
        boolean bare = !namesItsBase && shares.stream().anyMatch(this::isBare);
        if (!earlier.isEmpty()) {
            ParsedRequest last = earlier.get(earlier.size() - 1);
            boolean gaveSum = amount(last).filter(name -> !isShare(last, name)).isPresent();
            return !last.call().name().equals(Antecedent.BALANCE_TOOL) && (points || (bare && gaveSum));
        }
        Topic topic = situation.topic();
        if (topic.stage() == Topic.Stage.IDLE && topic.draft() != null) {
            // After "only 30 is available", "all of it" is that. A whole new request may mean the sum refused.
            return points && grammar.toolNames.foundIn(message.words());
        }
        return switch (situation.antecedent()) {
            case BALANCE -> points && lastMessageHadSum(topic);
            case HOLDING -> !namesItsBase && (points || bare);
            case OTHER -> points;
        };
    }

    /** "I got a bonus of 500". The latest of the topic's words are this message. */
    private boolean lastMessageHadSum(Topic topic) {
        List<String> said = topic.words();
        return said.size() > 1
                && grammar.amounts.find(new Words(said.get(said.size() - 2)), message.locale()).stream()
                        .anyMatch(WrittenAmount::isSum);
    }

    /** "Half of that", "all of it", "send it all". The "it" of "make it half" is the request. */
    private boolean points(WrittenAmount share) {
        Words words = message.words();
        return grammar.lexicon.get(Group.OF_THAT).find(words, share.from(), share.to() + 1) >= 0
                || (grammar.startsAt(Group.POINTER, words, share.from() - 1)
                        && grammar.toolNames.startsAt(words, share.from() - 2)
                        && isBare(share));
    }

    private boolean isBare(WrittenAmount share) {
        return grammar.lexicon.get(Group.OF_ALL).find(message.words(), share.from(), share.to() + REACH) < 0;
    }

    /** "Send it to Maria": a model may know the answer to the question that the parser would ask. */
    private boolean pointsAtWhatIsMissing(ParsedRequest request) {
        Words words = message.words();
        int verb = grammar.toolNames.find(words, 0, words.size());
        Tool tool = ruleOf(request).tool;
        return verb >= 0
                && tool.isAction()
                && !tool.missing(request.call().args()).isEmpty()
                && grammar.lexicon.get(Group.POINTER).find(words, verb, words.size()) >= 0;
    }

    private Optional<String> amount(ParsedRequest request) {
        return ruleOf(request)
                .tool
                .given(Tool.Role.AMOUNT, request.call().args())
                .findFirst();
    }

    private static boolean isShare(ParsedRequest request, String amount) {
        return request.call().args().path(amount).asText().endsWith("%");
    }

    private Rule ruleOf(ParsedRequest request) {
        return requireNonNull(grammar.rules.get(request.call().name()));
    }
}
