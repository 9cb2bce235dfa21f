package countersign.planning.grounding;

import countersign.core.ToolCall;
import countersign.core.dialogue.Results;
import countersign.core.tools.Catalogue;
import countersign.infra.json.Json;
import java.util.List;
import java.util.Optional;

/** A field of a result as a model or the parser names it: {@code r1.total}, or by its tool, {@code portfolio_value.total}. */
public record Reference(String source, String path) {
    public static Optional<Reference> parse(String written) {
        String bare = written.replaceAll("^\\{\\{ ?| ?}}$", "").replaceAll("\\[([^\\]]{1,80})]", ".$1");
        int dot = bare.indexOf('.');
        return dot > 0 && Character.isLetter(bare.charAt(0))
                ? Optional.of(new Reference(bare.substring(0, dot), bare.substring(dot + 1)))
                : Optional.empty();
    }

    /** One that is the whole of an argument. */
    public static Optional<Reference> inBraces(String written) {
        return written.startsWith("{{") && written.endsWith("}}") ? parse(written) : Optional.empty();
    }

    /** The read behind it. A tool's name means its first call among {@code planned}, or else one with no arguments. With
     * a digit, as in {@code calculate2}, it means that one of its calls. */
    public Optional<ToolCall> call(Catalogue catalogue, Results results, List<ToolCall> planned) {
        return results.byRef(source)
                .map(Results.Result::call)
                .or(() -> among(planned))
                .or(() -> Optional.of(new ToolCall(source, Json.EMPTY)).filter(catalogue::accepts))
                .filter(call -> catalogue
                        .find(call.name())
                        .filter(tool -> !tool.isAction() && !tool.callsStaff())
                        .isPresent());
    }

    private Optional<ToolCall> among(List<ToolCall> planned) {
        boolean numbered = source.matches(".*[a-z][1-8]");
        String tool = numbered ? source.substring(0, source.length() - 1) : source;
        List<ToolCall> calls =
                planned.stream().filter(call -> call.name().equals(tool)).toList();
        int place = numbered ? source.charAt(source.length() - 1) - '1' : 0;
        return place >= 0 && place < calls.size() ? Optional.of(calls.get(place)) : Optional.empty();
    }
}
