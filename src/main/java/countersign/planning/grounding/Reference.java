package countersign.planning.grounding;

import countersign.core.ToolCall;
import countersign.core.dialogue.Results;
import countersign.core.endpoints.ToolEndpoints.Reading;
import countersign.core.tools.Catalogue;
import countersign.infra.json.Json;
import java.util.List;
import java.util.Optional;

/** A field of a result as a model or the parser names it: {@code r1.total}, or by its tool, {@code portfolio_value.total}. */
public record Reference(String source, String path) {
    public static Optional<Reference> parse(String written) {
        int dot = written.indexOf('.');
        return dot > 0 && Character.isLetter(written.charAt(0))
                ? Optional.of(new Reference(written.substring(0, dot), written.substring(dot + 1)))
                : Optional.empty();
    }

    /** The read behind it. A tool's name means its latest call among {@code planned}, or else one with no arguments. */
    public Optional<ToolCall> call(Catalogue catalogue, Results results, List<Reading> planned) {
        return results.byRef(source)
                .map(Results.Result::call)
                .or(() -> planned.stream()
                        .map(Reading::call)
                        .filter(call -> call.name().equals(source))
                        .reduce((first, last) -> last))
                .or(() -> Optional.of(new ToolCall(source, Json.EMPTY)).filter(catalogue::accepts))
                .filter(call -> catalogue
                        .find(call.name())
                        .filter(tool -> !tool.isAction() && !tool.callsStaff())
                        .isPresent());
    }
}
