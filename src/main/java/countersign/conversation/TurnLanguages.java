package countersign.conversation;

import static java.util.Objects.requireNonNull;

import countersign.core.Decision;
import countersign.core.Turn;
import countersign.core.dialogue.Dialogue;
import countersign.core.dialogue.Topic;
import countersign.core.endpoints.ChatEndpoints;
import countersign.core.language.Language;
import countersign.core.language.LanguageSigns;
import countersign.core.language.Languages;
import countersign.core.language.Words;
import countersign.core.language.YesNoReader;
import countersign.infra.config.ConfFiles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Chooses the language of each turn, and reads a yes or a no by that language's words alone. All loops share one. */
public final class TurnLanguages {
    /**
     * A message in the language chosen for it.
     *
     * @param requested all that the message does is ask for that language
     */
    record Heard(Turn turn, Dialogue dialogue, @Nullable Decision decision, boolean requested) {}

    private final Languages languages;
    private final Map<String, YesNoReader> answers = new LinkedHashMap<>();

    /** Reads files, so call it off the event loop. */
    public TurnLanguages(Languages languages, ConfFiles files) {
        this.languages = languages;
        languages.all().forEach(language -> answers.put(language.tag(), new YesNoReader(files.in(language.tag()))));
    }

    /** The yes or no that a message may be, in any language. It decides who waits, and is never acted on. */
    @Nullable
    Decision possibleAnswer(ChatEndpoints.Message message) {
        if (message.decision() != null || !isOwnWords(message.turn())) {
            return message.decision();
        }
        Words words = new Words(message.turn().text());
        return answers.values().stream()
                .flatMap(reader -> reader.read(words).stream())
                .findFirst()
                .orElse(null);
    }

    /** {@code possible} is the message's {@link #possibleAnswer}. An answer in the conversation's language never changes it. */
    Heard hear(ChatEndpoints.Message message, @Nullable Decision possible, Dialogue remembered) {
        Turn turn = message.turn();
        Language current = current(turn, remembered);
        if (message.decision() != null || !isOwnWords(turn)) {
            return new Heard(turn.in(current.tag()), remembered.in(current.tag()), message.decision(), false);
        }
        Decision decision = possible == null ? null : read(current, turn);
        if (decision != null) {
            return new Heard(turn.in(current.tag()), remembered.in(current.tag()), decision, false);
        }
        LanguageSigns.Message signs = languages.signs().in(turn.text());
        Optional<Language> requested = signs.request();
        Language chosen = requested
                .or(() -> signs.otherThan(current, remembered.language() != null))
                .orElse(current);
        boolean changed = !chosen.tag().equals(current.tag());
        return new Heard(
                turn.in(chosen.tag()),
                (changed ? withoutEarlierWords(remembered) : remembered).in(chosen.tag()),
                possible != null && changed && requested.isEmpty() ? read(chosen, turn) : null,
                requested.isPresent());
    }

    /** The turn in its conversation's language, whatever it says. */
    Turn keeping(Turn turn, Dialogue remembered) {
        return turn.in(current(turn, remembered).tag());
    }

    private Language current(Turn turn, Dialogue remembered) {
        return languages.find(remembered.language()).orElseGet(() -> languages.of(turn.audience()));
    }

    /** The new language's checks would miss a "tomorrow" among the old one's words, so no value may be traced to those. */
    private static Dialogue withoutEarlierWords(Dialogue dialogue) {
        Topic topic = dialogue.topic();
        return dialogue.with(new Topic(topic.draft(), topic.stage(), List.of()).following(topic));
    }

    private @Nullable Decision read(Language language, Turn turn) {
        return requireNonNull(answers.get(language.tag())).read(turn.text()).orElse(null);
    }

    /** A button's title is never read: it may be a payee's name. */
    private static boolean isOwnWords(Turn turn) {
        return turn.source() != Turn.Source.FORWARDED && turn.source() != Turn.Source.PRESSED;
    }
}
