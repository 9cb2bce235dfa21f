package countersign.planning.parser;

import countersign.core.ToolCall;
import countersign.core.dialogue.Topic;
import countersign.core.language.Lexicon;
import countersign.core.language.Lexicon.Group;
import countersign.core.language.Words;
import countersign.core.reply.Part;
import countersign.core.tools.Tool;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads the answer to a choice: a button's text, words that fit only one option, or an option's place in the list. */
record ChoiceReader(Grammar grammar) {
    private static final Pattern DAY = Pattern.compile("[0-9]{4}-[0-9]{2}-[0-9]{2}");

    /** The draft with the chosen value, if the whole message chooses one. */
    @Nullable
    ParsedRequest read(ScannedMessage message, Topic topic) {
        Topic.Choice choice = topic.choice();
        ToolCall draft = topic.draft();
        if (choice == null || draft == null || topic.stage() != Topic.Stage.ASKING) {
            return null;
        }
        // The latest of the topic's words are this message, with the signs that Words makes plain or drops.
        int exact = topic.words().isEmpty()
                ? -1
                : Part.Option.answers(choice.options())
                        .indexOf(topic.words().get(topic.words().size() - 1).strip());
        Part.Option chosen = exact >= 0
                ? choice.options().get(exact)
                : chosen(new Words(message.words().text()), choice.options());
        Rule rule = grammar.ruleOf(topic);
        if (chosen == null
                && rule != null
                && rule.tool.arguments(Tool.Role.RECIPIENT).contains(choice.argument())) {
            chosen = theOther(new Words(message.words().text()), choice.options());
        }
        return chosen == null ? null : ParsedRequest.of(draft.with(choice.argument(), chosen.value()));
    }

    /** "Not Souza", where there are two to choose from. */
    private Part.@Nullable Option theOther(Words words, List<Part.Option> options) {
        int name = grammar.skip(Group.REJECTED, words, 0);
        if (name == 0 || options.size() != 2) {
            return null;
        }
        List<Part.Option> rejected = fitting(options, words.keys().subList(name, words.size()), Part.Option::label);
        return rejected.size() == 1 ? options.get(1 - options.indexOf(rejected.get(0))) : null;
    }

    /** A yes to a question takes its only option, if it gave one. Otherwise it goes on with the request as it stands. */
    static Understanding agreedTo(Topic topic) {
        Topic.Choice choice = topic.choice();
        ToolCall draft = topic.draft();
        return choice == null || draft == null || choice.options().size() > 1
                ? Understanding.Plain.AGAIN
                : new Understanding.Requests(List.of(ParsedRequest.of(
                        draft.with(choice.argument(), choice.options().get(0).value()))));
    }

    private Part.@Nullable Option chosen(Words words, List<Part.Option> options) {
        // Two answers may differ only in an accent, which keys ignore.
        List<String> answers = Part.Option.answers(options).stream()
                .map(answer -> new Words(answer).text().strip())
                .toList();
        int pressed = answers.indexOf(words.text().strip());
        if (pressed >= 0 && pressed == answers.lastIndexOf(words.text().strip())) {
            return options.get(pressed);
        }
        List<Integer> alike = IntStream.range(0, answers.size())
                .filter(at -> new Words(answers.get(at)).keys().equals(words.keys()))
                .boxed()
                .toList();
        if (!alike.isEmpty()) {
            return alike.size() == 1 ? options.get(alike.get(0)) : null;
        }
        List<String> said = telling(words);
        boolean newest = grammar.lexicon.get(Group.NEWEST_CHOICE).whole(said) != null;
        if (newest || grammar.lexicon.get(Group.OLDEST_CHOICE).whole(said) != null) {
            return byDay(options, newest ? Comparator.reverseOrder() : Comparator.naturalOrder());
        }
        List<Part.Option> named = fitting(options, said, Part.Option::label);
        List<Part.Option> fitting =
                named.isEmpty() ? fitting(options, said, option -> option.label() + " " + option.detail()) : named;
        if (!fitting.isEmpty()) {
            return fitting.size() == 1 ? fitting.get(0) : null;
        }
        int place = place(said, options.size());
        return place >= 1 && place <= options.size() ? options.get(place - 1) : null;
    }

    /** The option whose day comes first in this order, if each has a day and no other has that one. */
    private static Part.@Nullable Option byDay(List<Part.Option> options, Comparator<String> order) {
        List<String> days = options.stream()
                .flatMap(option -> DAY.matcher(option.label() + " " + option.detail())
                        .results()
                        .limit(1))
                .map(MatchResult::group)
                .toList();
        if (days.size() < options.size()) {
            return null;
        }
        String first = Collections.min(days, order);
        return Collections.frequency(days, first) == 1 ? options.get(days.indexOf(first)) : null;
    }

    /** The words that tell options apart. "No Cole" chooses nothing. */
    private List<String> telling(Words words) {
        List<String> said = new ArrayList<>();
        int at = grammar.pastAsides(words, 0);
        if (grammar.startsAt(Group.NO, words, at - 1)) {
            return said;
        }
        while (at < words.size()) {
            int end = grammar.skipAny(List.of(Group.AROUND_CHOICE, Group.COURTESY), words, at);
            if (end == at && (!words.isSymbol(at) || words.key(at).equals("?"))) {
                said.add(words.key(at));
            }
            at = Math.max(end, at + 1);
        }
        return said;
    }

    private static List<Part.Option> fitting(
            List<Part.Option> options, List<String> said, Function<Part.Option, String> text) {
        return options.stream()
                .filter(option ->
                        !said.isEmpty() && new Words(text.apply(option)).keys().containsAll(said))
                .toList();
    }

    /** Counted from 1, or 0 for none. */
    private int place(List<String> said, int count) {
        String spelled = grammar.lexicon.get(Lexicon.Table.ORDINALS).whole(said);
        if (spelled != null) {
            return Integer.parseInt(spelled);
        }
        if (grammar.lexicon.get(Group.LAST_CHOICE).whole(said) != null) {
            return count;
        }
        boolean digit = !said.isEmpty()
                && said.get(0).matches("[1-9]")
                && (said.size() == 1
                        || grammar.lexicon.get(Group.ORDINAL_ENDING).whole(said.subList(1, said.size())) != null);
        return digit ? Integer.parseInt(said.get(0)) : 0;
    }
}
