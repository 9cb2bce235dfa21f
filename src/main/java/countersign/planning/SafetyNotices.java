package countersign.planning;

import static io.vertx.core.Future.succeededFuture;

import countersign.core.Turn;
import countersign.core.dialogue.Dialogue;
import countersign.core.dialogue.Topic;
import countersign.core.endpoints.ToolEndpoints;
import countersign.core.reply.Part;
import countersign.core.reply.Reply;
import countersign.core.reply.Status;
import countersign.infra.json.Json;
import countersign.infra.json.WireName;
import countersign.planning.safety.Concern;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts the operator's notice under the reply to a customer who may be in danger, whether the parser or the model saw it. */
record SafetyNotices(Vertx vertx, PlanRunner runner) {
    static boolean stopsActions(@Nullable Concern concern) {
        return concern != null && concern != Concern.HARDSHIP;
    }

    /** Whether the turn under way has been marked with such a notice. */
    static boolean stopsActions(Dialogue dialogue) {
        return dialogue.notice() != null && stopsActions(WireName.parse(Concern.class, dialogue.notice()));
    }

    /** A turn with nothing to say but its notice. */
    static Planned alone(Dialogue dialogue) {
        return new Planned(Reply.of(Status.ANSWERED, List.<Part>of()), dialogue, true);
    }

    /** {@code before} is the notice of the turn before, which is not said again under an answer. */
    Future<Planned> add(Turn turn, Planned planned, @Nullable Concern concern, @Nullable String before) {
        if (concern == null) {
            return succeededFuture(planned);
        }
        Reply reply = planned.understood() ? planned.reply() : planned.reply().withParts(List.of());
        boolean repeated = concern.wire().equals(before)
                && concern != Concern.SELF_HARM
                && !reply.parts().isEmpty();
        boolean answered = reply.planner() == Reply.PlannedBy.MODEL
                && planned.understood()
                && reply.parts().stream().anyMatch(Part.Text.class::isInstance);
        List<Part> parts = new ArrayList<>(reply.parts());
        if (!repeated) {
            // A preview's last line says how to confirm it, so it stays last.
            parts.add(
                    parts.size() - (reply.preview().isPresent() ? 1 : 0),
                    new Part.Notice(concern.wire(), Json.object().put("answered", answered)));
        }
        Reply noticed =
                reply.parts().isEmpty() ? Reply.of(Status.ANSWERED, parts).by(reply.planner()) : reply.withParts(parts);
        Dialogue dialogue = planned.dialogue().noticing(concern.wire());
        Planned done = stopsActions(concern) && !runner.protects(reply)
                ? new Planned(noticed, dialogue.with(Topic.NONE), true, true)
                : new Planned(noticed, dialogue, true, planned.corrects());
        return concern == Concern.SCAM
                ? ToolEndpoints.SCAM_DESCRIBED.ask(vertx, turn).map(done)
                : succeededFuture(done);
    }
}
