package countersign.parser;

import com.fasterxml.jackson.core.type.TypeReference;
import countersign.config.ConfFiles;
import countersign.language.Amounts;
import countersign.language.Lexicon;
import countersign.language.Lexicon.Group;
import countersign.language.Periods;
import countersign.language.Phrases;
import countersign.language.Words;
import countersign.tools.Catalogue;
import countersign.tools.Tool;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** All that {@code conf/parser} and the tools' schemas say about wording, ready for look-up. */
final class Grammar {
    final Lexicon lexicon;
    final Amounts amounts;
    final Periods periods;
    final Hints helpHints = new Hints();
    /** In the order of the files, which settles a tie. */
    final Map<String, Rule> rules = new LinkedHashMap<>();

    /** Every phrase that names a tool, so that a message with none costs one pass. */
    final Phrases<Boolean> toolNames = new Phrases<>();

    private final Phrases<Group> notNames;

    Grammar(ConfFiles files, Catalogue catalogue) {
        lexicon = new Lexicon(files);
        amounts = new Amounts(lexicon);
        periods = new Periods(lexicon);
        lexicon.patterns(Group.HELP_HINTS).forEach(helpHints::add);
        notNames = lexicon.union(
                Group.NOT_NAME,
                Group.COURTESY,
                Group.AROUND_ACTION,
                Group.THEN,
                Group.TIMING,
                Group.DENIAL,
                Group.NOT_REQUEST,
                Group.CORRECTION,
                Group.WALLET,
                Group.HELP);
        for (ConfFiles.File file : files.all("parser", ".yaml")) {
            Lexicon.Content<Rule.Entry> content =
                    file.yaml(new TypeReference<>() {}, new Lexicon.Content<>(null, null, null));
            try {
                Lexicon.entries(content.tools()).forEach((name, entry) -> {
                    Rule rule = rules.computeIfAbsent(name, unused -> rule(catalogue, name));
                    rule.add(entry);
                    Optional.ofNullable(entry.otherwise()).ifPresent(other -> known(catalogue, other));
                    rule.slots
                            .values()
                            .forEach(slot -> slot.choices.forEach(source -> {
                                if (known(catalogue, source).isAction()) {
                                    throw new IllegalArgumentException(
                                            "choices must come from a read, and " + source + " is an action");
                                }
                            }));
                });
            } catch (IllegalArgumentException e) {
                throw file.fault(String.valueOf(e.getMessage()));
            }
        }
        catalogue.all().forEach(tool -> rules.computeIfAbsent(tool.name(), name -> rule(catalogue, name)));
        rules.values().forEach(rule -> List.of(rule.say, rule.also).forEach(toolNames::addAll));
    }

    private static Rule rule(Catalogue catalogue, String name) {
        return new Rule(known(catalogue, name), catalogue.get(name));
    }

    private static Tool known(Catalogue catalogue, String name) {
        return catalogue
                .findKnown(name)
                .orElseThrow(() -> new IllegalArgumentException("there is no tool named " + name));
    }

    int skip(Group group, Words words, int at) {
        return lexicon.get(group).skip(words, at);
    }

    boolean has(Group group, Words words) {
        return lexicon.get(group).foundIn(words);
    }

    int pastCourtesy(Words words, int from) {
        int at = from;
        while (at < words.size() && (".,!?".contains(words.key(at)) || skip(Group.COURTESY, words, at) > at)) {
            at = Math.max(at + 1, skip(Group.COURTESY, words, at));
        }
        return at;
    }

    /** Whether this could be, or be part of, the name of a payee, a position or the like. */
    boolean couldBeName(Words words, int at) {
        return words.isWord(at) && !notNames.startsAt(words, at);
    }
}
