package countersign.planning.safety;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Signs that together raise a concern. Each inner list is a run of signs that follow one another closely. */
record SignCombination(Concern concern, List<List<String>> present, List<List<String>> absent) {

    /** Reads a line such as {@code stranger > demands + urgency + no general}. */
    static SignCombination parse(Concern concern, String line, Set<String> signs) {
        List<List<String>> present = new ArrayList<>();
        List<List<String>> absent = new ArrayList<>();
        for (String term : line.split("\\+", -1)) {
            String written = term.strip();
            boolean denied = written.startsWith("no ");
            List<String> run = Stream.of(written.substring(denied ? 3 : 0).split(">", -1))
                    .map(String::strip)
                    .toList();
            for (String sign : run) {
                if (!signs.contains(sign)) {
                    throw new IllegalArgumentException("there is no sign named \"" + sign + "\"");
                }
            }
            (denied ? absent : present).add(run);
        }
        if (present.isEmpty()) {
            throw new IllegalArgumentException("\"" + line + "\" needs a sign that must be present");
        }
        return new SignCombination(concern, List.copyOf(present), List.copyOf(absent));
    }

    /** A sign that every message with this combination has. */
    String firstSign() {
        return present.get(0).get(0);
    }

    boolean isIn(Sightings seen) {
        return present.stream().allMatch(seen::has) && absent.stream().noneMatch(seen::has);
    }
}
