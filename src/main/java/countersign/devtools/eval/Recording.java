package countersign.devtools.eval;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.infra.config.ConfFiles;
import countersign.infra.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A model's answers, each under its place in a scenario. Requests are not kept, so prompts and dates may change. */
public record Recording(String provider, String model, List<Answer> answers) {
    /** One message of one run of a scenario. Runs and turns count from 1. */
    record Place(String scenario, int run, int turn, String say) {}

    /**
     * One response of the model.
     *
     * @param round which of the turn's model calls it answers, from 1
     * @param body the provider's response; none for an error, which may quote a key
     */
    public record Answer(
            String scenario,
            int run,
            int turn,
            String say,
            int round,
            int status,
            @Nullable JsonNode body) {}

    public static Recording read(ConfFiles.File file) {
        JsonNode json = file.json();
        try {
            Recording read = Json.parse(Json.write(json), Recording.class);
            if (read != null && read.isWhole()) {
                return read;
            }
        } catch (Json.Malformed e) {
            // Reported below, in the same words.
        }
        throw file.fault("this is not a recording as `eval --record` writes one");
    }

    private boolean isWhole() {
        return provider != null
                && model != null
                && answers != null
                && answers.stream()
                        .allMatch(each ->
                                each != null && each.scenario != null && each.status >= 200 && each.status < 600);
    }

    public void write(Path file) throws IOException {
        Files.writeString(file, Json.tree(this).toPrettyString() + "\n");
    }

    /** A replay with more runs than were recorded goes round them again. */
    List<Answer> at(Place place) {
        List<Answer> own = answers.stream()
                .filter(each -> each.scenario.equals(place.scenario))
                .toList();
        int runs = Math.max(1, own.stream().mapToInt(Answer::run).max().orElse(1));
        int run = (place.run - 1) % runs + 1;
        return own.stream()
                .filter(each -> each.run == run && each.turn == place.turn)
                .toList();
    }
}
