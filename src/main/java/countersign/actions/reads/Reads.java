package countersign.actions.reads;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.actions.records.AuditWriter;
import countersign.audit.AuditEntry;
import countersign.core.Account;
import countersign.core.ToolCall;
import countersign.core.Turn;
import countersign.core.endpoints.ToolEndpoints;
import countersign.core.endpoints.ToolEndpoints.Reading;
import countersign.core.reply.Part;
import countersign.core.reply.Phrase;
import countersign.core.reply.Reason;
import countersign.core.status.ActionSearch;
import countersign.core.tools.Catalogue;
import countersign.core.tools.DateRange;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import countersign.infra.metrics.Metrics;
import countersign.platform.Platform;
import countersign.platform.Refusal;
import io.vertx.core.Future;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs read tools. No result leaves before it is projected and audited. */
public final class Reads {
    private static final Logger LOG = LoggerFactory.getLogger(Reads.class);
    private static final ToolCall PAYEES = new ToolCall("list_payees", Json.EMPTY);

    private final Clock clock;
    private final Catalogue catalogue;
    private final Platform platform;
    private final Retries retries;
    private final ToolAccess access;
    private final AuditWriter audit;
    private final Metrics metrics;
    private final StaffCalls staff;

    public Reads(
            Clock clock,
            Catalogue catalogue,
            Platform platform,
            Retries retries,
            ToolAccess access,
            AuditWriter audit,
            Metrics metrics,
            StaffCalls staff) {
        this.clock = clock;
        this.catalogue = catalogue;
        this.platform = platform;
        this.retries = retries;
        this.access = access;
        this.audit = audit;
        this.metrics = metrics;
        this.staff = staff;
    }

    public Future<List<Reading>> run(ToolEndpoints.Calls calls) {
        return Future.all(calls.calls().stream()
                        .map(call -> run(calls.turn(), call))
                        .toList())
                .map(all -> List.copyOf(all.<Reading>list()));
    }

    public Future<Reading> run(Turn turn, ToolCall call) {
        return audited(
                turn,
                call,
                (tool, on) -> fetch(on.turn(), tool, on.call()).compose(result -> naming(tool, on, result)));
    }

    public Future<Reading> callStaff(Turn turn) {
        return audited(turn, new ToolCall(Tool.CALLS_STAFF, Json.EMPTY), (tool, on) -> staff.ask(turn));
    }

    private Future<Reading> audited(Turn turn, ToolCall call, BiFunction<Tool, OnAccount, Future<JsonNode>> work) {
        long started = System.nanoTime();
        Tool tool = catalogue.get(call.name());
        return access.check(turn, call)
                .compose(on -> work.apply(tool, on))
                .map(result -> Reading.of(call, result))
                .otherwise(fault -> refused(call, asRefusal(turn, tool, fault, Reason.Kind.UNAVAILABLE.wire())))
                .compose(reading -> {
                    metrics.time("tool", started, "tool", tool.name(), "step", "read");
                    return audit.write(AuditEntry.call(
                                    turn,
                                    "read",
                                    reading.status(),
                                    tool,
                                    call.args(),
                                    reading.result(),
                                    AuditEntry.millisSince(started)))
                            .map(reading);
                });
    }

    private static Reading refused(ToolCall call, Refusal refusal) {
        Reason reason = refusal.reason();
        if (refusal.argument() == null || refusal.candidates().isEmpty()) {
            return Reading.refused(call, reason);
        }
        Phrase choices = ChoicePhrases.naming(refusal.candidates(), "choice.ask_again");
        return new Reading(
                call, null, new Part.Refusal(reason, Phrase.sequence(List.of(reason.phrase(), choices))), null);
    }

    /** A result says which account it is about, unless that is just the one that the conversation is on. */
    private Future<JsonNode> naming(Tool tool, OnAccount on, JsonNode result) {
        String userId = on.turn().caller().userId();
        ListedAccount listed = on.account();
        if (listed != null) {
            boolean named =
                    tool.given(Tool.Role.ACCOUNT, on.call().args()).findAny().isPresent();
            return Future.succeededFuture(named ? listed.account(userId).writtenInto(result) : result);
        }
        if (result.path("transactions").isEmpty()) {
            return Future.succeededFuture(result);
        }
        // Some platforms keep one history for all of a customer's own accounts.
        List<String> assets = result.get("transactions").findValuesAsText(Tool.ASSET);
        return access.accounts(on.turn()).map(accounts -> {
            List<ListedAccount> shown = accounts.stream()
                    .filter(account -> !account.sub() && assets.contains(account.asset()))
                    .toList();
            boolean onlyMain = shown.isEmpty()
                    || (shown.stream().anyMatch(ListedAccount::primary)
                            && shown.stream()
                                            .map(ListedAccount::asset)
                                            .distinct()
                                            .count()
                                    == 1);
            return onlyMain
                    ? result
                    : new Account(
                                    userId,
                                    shown.stream().map(ListedAccount::name).collect(Collectors.joining(", ")))
                            .writtenInto(result);
        });
    }

    private Future<JsonNode> fetch(Turn turn, Tool tool, ToolCall call) {
        if (tool.runsInGateway() && tool.name().equals(ActionSearch.TOOL)) {
            return new PaymentStatus(retries.vertx(), catalogue, this)
                    .read(turn, call.args())
                    .map(tool::project);
        }
        if (tool.isAction() || tool.runsInGateway() || tool.callsStaff()) {
            throw new Refusal("not_offered");
        }

        LocalDate today = LocalDate.ofInstant(clock.instant(), turn.audience().zone());
        if (tool.argument("from").path("format").asText().equals("date")
                && DateRange.of(call.args(), today).backwards()) {
            throw new Refusal("invalid_period");
        }
        return ask(turn, call)
                .compose(result -> switch (tool.name()) {
                    case "goal_status" -> Future.succeededFuture(tool.project(DerivedFields.goal(result, today)));
                    case "transactions", "analyze_finances" ->
                        withPayeeNames(turn, tool, DerivedFields.filters(result, call.args(), turn.text()))
                                .map(tool::project);
                    default -> Future.succeededFuture(result);
                })
                .onSuccess(result -> access.saw(turn, call, result));
    }

    private Future<JsonNode> ask(Turn turn, ToolCall call) {
        Platform.Request request = new Platform.Request(
                turn.id(), turn.caller(), call, turn.audience().zone());
        return retries.run(() -> platform.read(request)).map(catalogue.get(call.name())::project);
    }

    /** A platform that can filter by payee names its own rows. For any other the saved payees do, if they can be read. */
    private Future<JsonNode> withPayeeNames(Turn turn, Tool tool, JsonNode result) {
        if (tool.argumentNames().contains("payee") || !DerivedFields.lacksNames(result)) {
            return Future.succeededFuture(result);
        }
        return access.check(turn, PAYEES)
                .compose(allowed -> ask(turn, PAYEES))
                .map(saved -> DerivedFields.payeeNames(result, saved))
                .otherwise(result);
    }

    /** A refusal stays as it is. A fault is logged, and the customer is given {@code otherwise} as the reason. */
    public static Refusal asRefusal(Turn turn, Tool tool, Throwable fault, String otherwise) {
        if (fault instanceof Refusal refusal) {
            return refusal;
        }
        LOG.atWarn()
                .addKeyValue("requestId", turn.id())
                .log("{} got no usable answer from the platform: {}", tool.name(), fault.toString());
        return new Refusal(otherwise);
    }
}
