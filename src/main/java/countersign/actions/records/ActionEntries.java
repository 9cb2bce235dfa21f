package countersign.actions.records;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.audit.AuditEntry;
import countersign.audit.Scrubber;
import countersign.core.ToolCall;
import countersign.core.endpoints.ToolEndpoints;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;

/** Makes audit rows, scrubbed by their tools' schemas. */
public record ActionEntries(Catalogue catalogue) {
    private static final int MAX_NOTED_CHARS = 2000;

    /** The row for a step in an action's life. {@code detail} must already be scrubbed. */
    public AuditEntry of(AuditEntry.Origin origin, Action action, String status, int durationMs, JsonNode detail) {
        Tool tool = catalogue.get(action.call().name());
        return new AuditEntry(
                origin,
                "action",
                status,
                tool.name(),
                action.id(),
                durationMs,
                Json.write(Scrubber.arguments(tool, action.call().args())),
                Json.write(detail));
    }

    /** The row for something that the planner did. */
    public AuditEntry of(ToolEndpoints.Note note) {
        ToolCall call = note.call();
        if (call != null && catalogue.accepts(call)) {
            return AuditEntry.call(
                    note.turn(), note.kind(), note.status(), catalogue.get(call.name()), call.args(), note.result(), 0);
        }
        // A model wrote this call and it fits no schema, so even its name is only text.
        String written = call == null ? null : Scrubber.text(Json.write(call));
        return new AuditEntry(
                AuditEntry.Origin.of(note.turn()),
                note.kind(),
                note.status(),
                call == null
                        ? null
                        : catalogue.findKnown(call.name()).map(Tool::name).orElse(null),
                null,
                0,
                written == null ? null : written.substring(0, Math.min(written.length(), MAX_NOTED_CHARS)),
                null);
    }
}
