package countersign.core.language;

import countersign.core.Audience;
import countersign.core.privacy.SecretMask;
import countersign.infra.config.ConfFiles;
import countersign.infra.config.Settings;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The languages in which customers may be answered. It is read once, and any thread may use it. */
public final class Languages {
    private final Map<String, Language> offered = new LinkedHashMap<>();
    private final Language byDefault;
    private final LanguageSigns signs;
    private final SecretMask secrets;

    private Languages(ConfFiles files, Language byDefault, List<Language> others) {
        this.byDefault = byDefault;
        offered.put(byDefault.tag(), byDefault);
        others.forEach(language -> offered.putIfAbsent(language.tag(), language));
        signs = new LanguageSigns(files, all());
        secrets = SecretMask.read(files);
    }

    /** A folder that is not ready is offered only if a setting names it. Blocks. */
    public static Languages read(Settings settings) {
        ConfFiles files = settings.files();
        List<String> folders = files.languages();
        String first = settings.choice("default_language", folders);
        List<String> named = settings.list("languages");
        named.stream()
                .filter(tag -> !folders.contains(tag))
                .forEach(tag -> settings.problem(Settings.variable("languages") + " names " + tag
                        + ", which has no folder under conf/languages. There are " + folders));
        List<Language> all = folders.stream().map(files::in).map(Language::read).toList();
        return new Languages(
                files,
                all.stream()
                        .filter(language -> language.tag().equals(first))
                        .findFirst()
                        .orElseGet(() -> Language.read(files)),
                all.stream()
                        .filter(language -> named.isEmpty() ? language.ready() : named.contains(language.tag()))
                        .toList());
    }

    /** The language of these files, and no other. */
    public static Languages only(ConfFiles files) {
        return new Languages(files, Language.read(files), List.of());
    }

    /** The default first. */
    public List<Language> all() {
        return List.copyOf(offered.values());
    }

    public Language byDefault() {
        return byDefault;
    }

    /** The language of a tag such as {@code pt} or {@code pt-BR}, if it is offered. */
    public Optional<Language> find(@Nullable String tag) {
        if (tag == null) {
            return Optional.empty();
        }
        Language exact = offered.get(tag);
        return Optional.ofNullable(
                exact != null
                        ? exact
                        : offered.get(
                                Locale.forLanguageTag(tag.replace('_', '-')).getLanguage()));
    }

    /** The audience's language, or else that of its locale, or else the default. */
    public Language of(Audience audience) {
        Locale locale = audience.locale();
        return find(audience.language())
                .or(() -> find(locale == null ? null : locale.getLanguage()))
                .orElse(byDefault);
    }

    public SecretMask secrets() {
        return secrets;
    }

    public LanguageSigns signs() {
        return signs;
    }
}
