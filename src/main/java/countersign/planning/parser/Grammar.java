package countersign.planning.parser;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.type.TypeReference;
import countersign.core.dialogue.Topic;
import countersign.core.language.AmountReader;
import countersign.core.language.Idiom;
import countersign.core.language.Idioms;
import countersign.core.language.Lexicon;
import countersign.core.language.Lexicon.Group;
import countersign.core.language.Periods;
import countersign.core.language.Phrases;
import countersign.core.language.ScheduleReader;
import countersign.core.language.Words;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.infra.config.ConfFiles;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** All that {@code conf/parser} and the tools' schemas say about wording, ready for look-up. */
final class Grammar {
    final Lexicon lexicon;
    final Idioms idioms;
    final AmountReader amounts;
    final Periods periods;
    final ScheduleReader schedules;
    final Typos mistypedTimes;
    final Hints helpHints = new Hints();
    /** In the order of the files, which settles a tie. */
    final Map<String, Rule> rules = new LinkedHashMap<>();

    /** The topic under which help lists each tool, in the order listed. */
    final Map<String, String> helpTopics = new LinkedHashMap<>();

    /** Every phrase that names a tool, so that a message with none costs one pass. */
    final Phrases<Boolean> toolNames = new Phrases<>();

    /** The verbs and markers after which a recipient may stand. */
    final Phrases<Boolean> beforeRecipient = new Phrases<>();

    private final Phrases<Group> notNames;

    Grammar(ConfFiles files, Catalogue catalogue) {
        lexicon = new Lexicon(files);
        idioms = new Idioms(files);
        amounts = new AmountReader(lexicon);
        periods = new Periods(lexicon);
        schedules = new ScheduleReader(periods);
        mistypedTimes = new Typos(lexicon.patterns(Group.MISTYPED_TIMES));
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
        Map<String, String> laterTools = new HashMap<>();
        List<String> own =
                files.own("parser", ".yaml").stream().map(ConfFiles.File::path).toList();
        for (ConfFiles.File file : files.all("parser", ".yaml")) {
            Lexicon.Content<Rule.Entry> content =
                    file.yaml(new TypeReference<>() {}, new Lexicon.Content<>(null, null, null));
            try {

                Lexicon.entries(content.tools()).forEach((name, entry) -> {
                    Rule rule = rules.computeIfAbsent(name, unused -> rule(catalogue, name));
                    rule.add(entry, !own.contains(file.path()));
                    Optional.ofNullable(entry.otherwise()).ifPresent(other -> known(catalogue, other));
                    Optional.ofNullable(entry.topic()).ifPresent(topic -> helpTopics.put(name, topic));
                    Optional.ofNullable(entry.later())
                            .ifPresent(other ->
                                    laterTools.put(name, known(catalogue, other).name()));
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
        laterTools.forEach(
                (now, later) -> requireNonNull(rules.get(now)).isScheduledBy(requireNonNull(rules.get(later))));
        rules.values().forEach(rule -> List.of(rule.say, rule.also).forEach(toolNames::addAll));
        rules.values()
                .forEach(rule -> rule.recipient()
                        .ifPresent(slot -> List.of(rule.say, rule.also, rule.with, slot.after)
                                .forEach(beforeRecipient::addAll)));
    }

    private Rule rule(Catalogue catalogue, String name) {
        return new Rule(
                known(catalogue, name),
                catalogue.get(name),
                catalogue.find(name).isPresent(),
                idioms);
    }

    private static Tool known(Catalogue catalogue, String name) {
        return catalogue
                .findKnown(name)
                .orElseThrow(() -> new IllegalArgumentException("there is no tool named " + name));
    }

    int skip(Group group, Words words, int at) {
        return lexicon.get(group).skip(words, at);
    }

    boolean is(Idiom idiom, Words words, int at) {
        return idioms.is(idiom, words.key(at));
    }

    /** Past the longest phrase of any of these lists. */
    int skipAny(List<Group> groups, Words words, int at) {
        return groups.stream().mapToInt(group -> skip(group, words, at)).max().orElse(at);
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

    /** Past the likes of "no, actually, make it" and "please". */
    int pastAsides(Words words, int from) {
        int at = pastCourtesy(words, from);
        while (skip(Group.CORRECTION, words, at) > at) {
            at = pastCourtesy(words, skip(Group.CORRECTION, words, at));
        }
        return at;
    }

    boolean startsAt(Group group, Words words, int at) {
        return lexicon.get(group).startsAt(words, at);
    }

    /** The rule of the request under way, if there is one. */
    @Nullable
    Rule ruleOf(Topic topic) {
        return topic.draft() == null ? null : rules.get(topic.draft().name());
    }

    boolean isAboutRecipient(Topic topic) {
        Rule rule = ruleOf(topic);
        return rule != null && (rule.recipient().isPresent() || rule.otherwise != null);
    }

    /** Whether this word could say when, how much or in which currency. */
    boolean isTerm(ScannedMessage message, int at) {
        Words words = message.words();
        return words.hasDigit(at)
                || words.isMasked(at)
                || words.isIdentifier(at)
                || message.amountAt(at) != null
                || startsAt(Group.TIMING, words, at)
                || lexicon.get(Lexicon.Table.CURRENCIES).startsAt(words, at)
                || lexicon.get(Lexicon.Table.MULTIPLIERS).startsAt(words, at)
                || periodEnd(message, at) > at;
    }

    /** Where the period that starts here ends, or {@code at} if none does. */
    int periodEnd(ScannedMessage message, int at) {
        Periods.Period period = periods.at(message.words(), at, message.today(), message.locale());
        return period == null ? at : period.end();
    }

    /** Whether this could be, or be part of, the name of a payee, a position or the like. */
    boolean couldBeName(Words words, int at) {
        return words.isWord(at) && !notNames.startsAt(words, at);
    }
}
