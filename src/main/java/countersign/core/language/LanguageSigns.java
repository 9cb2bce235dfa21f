package countersign.core.language;

import countersign.infra.config.ConfFiles;
import countersign.infra.config.SetupException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Tells from a message which language it is in, or asks for. In doubt it says nothing, and the conversation stays put. */
public final class LanguageSigns {
    /** The start of a message says enough. */
    private static final int CHARS_READ = 400;

    private static final int SHORT_MESSAGE = 2;
    private static final int LONGEST_PARTICLE = 3;
    private static final Pattern COMMENT = Pattern.compile("(?m)^\\h*#.*");
    private static final Pattern NO_LETTERS = Pattern.compile("\\P{L}+");

    /** How a message's words stand between the language in use and another. */
    private record Count(Language language, int known, List<String> onlyThere, int onlyHere) {}

    private final List<Language> languages;
    private final Phrases<Language> requests = new Phrases<>();

    /** By language, every word of its parser's files. They are too mixed to speak for it, but can speak against leaving it. */
    private final Map<String, Set<String>> parsed = new HashMap<>();

    LanguageSigns(ConfFiles files, List<Language> languages) {
        this.languages = languages;
        if (languages.size() == 1) {
            return;
        }
        for (Language language : languages) {
            try {
                language.requests().forEach(pattern -> requests.add(pattern, language));
            } catch (IllegalArgumentException e) {
                throw new SetupException("conf/languages/" + language.tag() + "/language.yaml: " + e.getMessage(), e);
            }
            parsed.put(
                    language.tag(),
                    files.in(language.tag()).all("parser", ".yaml").stream()
                            .map(file -> Idioms.unaccented(
                                    COMMENT.matcher(file.text()).replaceAll("")))
                            .flatMap(NO_LETTERS::splitAsStream)
                            .collect(Collectors.toUnmodifiableSet()));
        }
    }

    /** A message, cut into words once for both questions. */
    public Message in(String text) {
        return new Message(languages.size() == 1 ? "" : text.substring(0, Math.min(text.length(), CHARS_READ)));
    }

    public final class Message {
        private final String text;
        private final Words words;

        private Message(String text) {
            this.text = text;
            words = new Words(text);
        }

        /** The language that the whole message asks for. */
        public Optional<Language> request() {
            return Optional.ofNullable(requests.whole(IntStream.range(0, words.size())
                    .filter(at -> !words.isSymbol(at))
                    .mapToObj(words::key)
                    .toList()));
        }

        /**
         * The language that it is plainly written in, if that is not {@code current}. Once that is {@code settled} by an
         * earlier message, leaving it takes more.
         */
        public Optional<Language> otherThan(Language current, boolean settled) {
            List<Integer> read = telling();
            return languages.stream()
                    .filter(other -> !other.tag().equals(current.tag()))
                    .map(other -> count(read, current, other))
                    .filter(count -> isPlain(count, read.size(), current, settled))
                    // Of two that fit equally, the earlier wins.
                    .reduce((best, next) -> next.known() > best.known() ? next : best)
                    .map(Count::language);
        }

        /** The places of the words that may tell: no names, and nothing in quotes, which may be a note for someone else. */
        private List<Integer> telling() {
            List<Integer> places = new ArrayList<>();
            boolean quoted = false;
            for (int at = 0; at < words.size(); at++) {
                quoted ^= words.key(at).equals("\"");
                boolean name = (at > 0 && words.isCapitalised(at) && !words.isSymbol(at - 1)) || isInsideName(at);
                if (words.isWord(at) && !words.hasDigit(at) && !quoted && !name) {
                    places.add(at);
                }
            }
            return places;
        }

        /** "Maria dos Santos", "Ana de la Cruz". */
        private boolean isInsideName(int at) {
            int before = isParticle(at - 1) ? at - 2 : at - 1;
            int after = isParticle(at + 1) ? at + 2 : at + 1;
            return isParticle(at)
                    && words.isCapitalised(before)
                    && words.isCapitalised(after)
                    && (before > 0 || languages.stream().noneMatch(language -> has(language, 0)));
        }

        private boolean isParticle(int at) {
            return words.isWord(at) && !words.isCapitalised(at) && words.key(at).length() <= LONGEST_PARTICLE;
        }

        private Count count(List<Integer> read, Language current, Language other) {
            List<String> onlyThere = new ArrayList<>();
            int known = 0;
            int onlyHere = 0;
            for (int at : read) {
                boolean here = has(current, at);
                boolean there = has(other, at);
                known += there ? 1 : 0;
                onlyHere += here && !there ? 1 : 0;
                if (there && !here) {
                    onlyThere.add(words.key(at));
                }
            }
            // Words drops the signs that open a sentence.
            if (other.letters().chars().anyMatch(sign -> !Character.isLetter(sign) && text.indexOf(sign) >= 0)) {
                onlyThere.add("");
                known++;
            }
            return new Count(other, known, onlyThere, onlyHere);
        }

        private boolean has(Language language, int at) {
            return language.words().contains(words.key(at))
                    || (!language.letters().isEmpty()
                            && words.written(at, at + 1)
                                    .chars()
                                    .anyMatch(letter -> language.letters().indexOf(letter) >= 0));
        }

        private boolean isPlain(Count count, int read, Language current, boolean settled) {
            int signs = count.onlyThere().size();
            if (signs == 0 || signs <= count.onlyHere() * 2) {
                return false;
            }
            // "maria de los santos" is a name, whatever its small words are.
            if (signs > 1) {
                return settled ? count.known() * 2 > read || signs > SHORT_MESSAGE : count.known() * 3 >= read;
            }
            return count.known() * 2 >= read + (settled ? 1 : 0)
                    && (!settled || words.size() > SHORT_MESSAGE)
                    && (count.onlyThere().get(0).isEmpty()
                            || !parsed.getOrDefault(current.tag(), Set.of())
                                    .contains(count.onlyThere().get(0)));
        }
    }
}
