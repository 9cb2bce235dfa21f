package countersign.planning;

import static io.vertx.core.Future.succeededFuture;
import static java.util.Objects.requireNonNull;

import countersign.core.language.Language;
import countersign.core.language.Languages;
import countersign.infra.config.ConfFiles;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Each language's {@link PlannerConfig}. A bundled language is read when it is first spoken, and costs nothing until then. */
public final class PlannerConfigs {
    /** Reads the language of the files that it is given. It blocks. */
    public interface Reader {
        PlannerConfig read(ConfFiles files);
    }

    private final ConfFiles files;
    private final Languages languages;
    private final Reader reader;
    private final Map<String, PlannerConfig> read = new ConcurrentHashMap<>();

    /** Reads the default language now, and any that the operator has changed, so that a fault there stops start-up. */
    public PlannerConfigs(ConfFiles files, Languages languages, Reader reader) {
        this.files = files;
        this.languages = languages;
        this.reader = reader;
        languages.all().stream()
                .filter(language -> language.equals(languages.byDefault())
                        || files.in(language.tag()).changesLanguage())
                .forEach(this::read);
    }

    Languages languages() {
        return languages;
    }

    PlannerConfig ofDefault() {
        return requireNonNull(read.get(languages.byDefault().tag()));
    }

    Future<PlannerConfig> of(Vertx vertx, Language language) {
        PlannerConfig ready = read.get(language.tag());
        return ready != null ? succeededFuture(ready) : vertx.executeBlocking(() -> read(language), false);
    }

    private PlannerConfig read(Language language) {
        return read.computeIfAbsent(language.tag(), tag -> reader.read(files.in(tag)));
    }
}
