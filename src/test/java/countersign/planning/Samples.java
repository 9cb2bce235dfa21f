package countersign.planning;

import countersign.infra.config.ConfFiles;
import java.util.List;

/** The sets of prose that grounding is measured on. */
final class Samples {
    private Samples() {}

    static List<String> lines(String file) {
        return ConfFiles.resource("grounding/" + file)
                .lines()
                .filter(line -> !line.startsWith("#"))
                .toList();
    }
}
