package countersign.edge.http;

import static io.vertx.core.Future.succeededFuture;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import countersign.core.language.Language;
import countersign.core.language.Languages;
import countersign.infra.config.ConfFiles;
import countersign.infra.json.Json;
import io.vertx.core.http.HttpMethod;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** The chat page's own words in each language. One that a language lacks is the base language's. */
public final class PageWords implements PublicApi.Routes {
    record Served(String language, JsonNode words) {}

    private final Languages languages;
    private final Map<String, Served> byLanguage = new HashMap<>();

    /** Reads files, so call it off the event loop. */
    public PageWords(ConfFiles files, Languages languages) {
        this.languages = languages;
        ObjectNode base = read(files.in(ConfFiles.BASE_LANGUAGE));
        for (Language language : languages.all()) {
            ObjectNode words = language.isBase() ? base : merge(base.deepCopy(), read(files.in(language.tag())));
            byLanguage.put(language.tag(), new Served(language.tag(), words));
        }
    }

    private static ObjectNode read(ConfFiles files) {
        ObjectNode words = Json.object();
        files.all("page", ".yaml")
                .forEach(file -> merge(words, file.yaml(new TypeReference<ObjectNode>() {}, Json.object())));
        return words;
    }

    private static ObjectNode merge(ObjectNode words, JsonNode over) {
        over.forEachEntry((key, value) -> {
            if (words.get(key) instanceof ObjectNode inner && value.isObject()) {
                merge(inner, value);
            } else if (!value.isNull()) {
                words.set(key, value.isObject() ? value : TextNode.valueOf(value.asText()));
            }
        });
        return words;
    }

    @Override
    public void mount(PublicApi api) {
        api.open(HttpMethod.GET, "/api/page/words", context -> {
            Language language = Stream.of(
                            requireNonNullElse(context.queryParams().get("language"), "")
                                    .split(","))
                    .flatMap(tag -> languages.find(tag).stream())
                    .findFirst()
                    .orElse(languages.byDefault());
            return succeededFuture(byLanguage.get(language.tag()));
        });
    }
}
