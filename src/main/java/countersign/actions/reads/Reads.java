package countersign.actions.reads;

import countersign.audit.AuditEntry;
import countersign.core.endpoints.ToolEndpoints;
import countersign.actions.Workbench;
import countersign.platform.Platform;
import countersign.platform.Refusal;
import countersign.core.tools.DateRange;
import countersign.core.tools.Tool;
import countersign.core.reply.Reply;
import countersign.core.ToolCall;
import countersign.core.Turn;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.endpoints.ToolEndpoints.Reading;
import io.vertx.core.Future;
import java.time.LocalDate;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs read tools. No result leaves before it is projected and audited. */
final class Reads {
    private static final Logger LOG = LoggerFactory.getLogger(Reads.class);

    private final Workbench bench;
    private final StaffCalls support;

    Reads(Workbench bench) {
        this.bench = bench;
        support = new StaffCalls(bench);
    }

    Future<List<Reading>> run(ToolEndpoints.Calls calls) {
        return Future.all(calls.calls().stream()
                        .map(call -> run(calls.turn(), call))
                        .toList())
                .map(all -> List.copyOf(all.<Reading>list()));
    }

    Future<Reading> run(Turn turn, ToolCall call) {
        long started = System.nanoTime();
        Tool tool = bench.catalogue().get(call.name());
        return bench.access()
                .check(turn, call)
                .compose(allowed -> fetch(turn, tool, call))
                .map(result -> new Reading(call, result, null, bench.replies().result(tool, result, turn.audience())))
                .otherwise(fault -> {
                    Refusal refusal = asRefusal(turn, tool, fault, Reply.UNAVAILABLE);
                    return new Reading(
                            call, null, refusal.code(), bench.replies().reason(refusal, turn.audience()));
                })
                .compose(reading -> {
                    bench.metrics().time("tool", started, "tool", tool.name(), "step", "read");
                    return bench.journal()
                            .write(AuditEntry.call(
                                    turn,
                                    "read",
                                    requireNonNullElse(reading.refusal(), "ok"),
                                    tool,
                                    call.args(),
                                    reading.result(),
                                    AuditEntry.millisSince(started)))
                            .map(reading);
                });
    }

    private Future<JsonNode> fetch(Turn turn, Tool tool, ToolCall call) {
        if (tool.isAction() || tool.runsInGateway()) {
            throw new Refusal("not_offered");
        }
        if (tool.name().equals(StaffCalls.TOOL)) {
            return support.ask(turn);
        }
        if (tool.argument("from").path("format").asText().equals("date")
                && DateRange.of(
                                call.args(),
                                LocalDate.ofInstant(
                                        bench.clock().instant(), turn.audience().zone()))
                        .backwards()) {
            throw new Refusal("invalid_period");
        }
        Platform.Request request = new Platform.Request(
                turn.id(), turn.caller(), call, turn.audience().zone());
        return bench.retries()
                .run(() -> bench.platform().read(request))
                .map(tool::project)
                .onSuccess(result -> bench.access().saw(turn, call, result));
    }

    /** A refusal stays as it is. A fault is logged, and the customer is given {@code otherwise} as the reason. */
    static Refusal asRefusal(Turn turn, Tool tool, Throwable fault, String otherwise) {
        if (fault instanceof Refusal refusal) {
            return refusal;
        }
        LOG.atWarn()
                .addKeyValue("requestId", turn.id())
                .log("{} got no usable answer from the platform: {}", tool.name(), fault.toString());
        return new Refusal(otherwise);
    }
}
