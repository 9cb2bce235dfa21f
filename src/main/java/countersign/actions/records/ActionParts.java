package countersign.actions.records;

import countersign.actions.settings.ExecutorConfig;
import countersign.actions.proposal.Proposals;
import countersign.infra.json.Json;
import countersign.platform.Refusal;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.core.Account;
import countersign.core.ActionState;
import countersign.core.Audience;
import countersign.core.Channel;
import countersign.core.Decision;
import countersign.core.reply.Reply;
import countersign.core.reply.Status;
import countersign.core.ToolCall;
import countersign.core.Turn;
import countersign.edge.rendering.Formats;
import countersign.edge.rendering.TemplateValues;
import countersign.edge.rendering.Wording;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes previews, receipts and refusals from stored facts. No model and no platform has a word in them. */
final class ActionParts {
    /** Refusals that the customer can mend, with the arguments that they must give again. */
    private static final Map<String, Predicate<JsonNode>> ASK_AGAIN = Map.of(
            "unsupported_asset", argument -> argument.path("x-role").asText().equals(Tool.Role.AMOUNT.wire()),
            "unknown_recipient", argument -> argument.path("x-role").asText().equals(Tool.Role.RECIPIENT.wire()),
            "which_one", argument -> false);

    private final Wording wording;
    private final Catalogue catalogue;
    private final ExecutorConfig config;

    ActionParts(Wording wording, Catalogue catalogue, ExecutorConfig config) {
        this.wording = wording;
        this.catalogue = catalogue;
        this.config = config;
    }

    String result(Tool tool, JsonNode result, Audience audience) {
        return wording.say(tool, "result", result, audience);
    }

    String reason(Refusal refusal, Audience audience) {
        String key = "refusals." + refusal.code();
        return wording.has(key)
                ? wording.say(key, TemplateValues.of(Refusal.FIGURES, refusal.figures(), audience))
                : wording.say("refusals.other", Map.of("code", refusal.code()));
    }

    Reply refused(ToolCall call, Refusal refusal, Audience audience) {
        Predicate<JsonNode> askAgain = ASK_AGAIN.get(refusal.code());
        ObjectNode known = Json.copy(call.args());
        if (askAgain != null) {
            Tool tool = catalogue.get(call.name());
            known.remove(tool.argumentNames().stream()
                    .filter(name -> askAgain.test(tool.argument(name)))
                    .toList());
        }
        if (refusal.code().equals("unsupported_asset")) {
            known.remove(Tool.ASSET);
        }
        Status status = askAgain != null
                ? Status.NEEDS_INPUT
                : refusal.code().equals(Reply.UNAVAILABLE) ? Status.FAILED : Status.REFUSED;
        return Reply.of(status, unknownName(call, refusal) + reason(refusal, audience))
                .withError(refusal.code())
                .withTools(List.of(new Reply.ToolUse(call.name(), known, null)));
    }

    /** The name may be from several messages ago, or be a word that was never meant as one. */
    private String unknownName(ToolCall call, Refusal refusal) {
        return refusal.code().equals("unknown_recipient")
                ? catalogue
                        .get(call.name())
                        .given(Tool.Role.RECIPIENT, call.args())
                        .map(argument ->
                                Formats.inline(call.args().get(argument).asText()))
                        .map(name -> wording.say("action.looked_for", Map.of("name", name)) + " ")
                        .collect(Collectors.joining())
                : "";
    }

    Reply nothingFound(boolean byId) {
        return byId
                ? Reply.of(Status.REFUSED, wording.say("action.not_found")).withError(Reply.NO_SUCH_CONFIRMATION)
                : Reply.of(Status.REFUSED, wording.say("action.none_open")).withError(Reply.NOTHING_OPEN);
    }

    Reply again(Action open, String why) {
        return preview(open, wording.say("action." + why));
    }

    /** What stands above a new preview: what changed, what it may repeat, or that it is next. */
    String lead(Action action, Proposals.Occasion occasion, @Nullable Action earlier) {
        List<String> lines = new ArrayList<>();
        Terms before = occasion.changedFrom();
        if (before != null) {
            lines.add(wording.say("action.changed", Map.of("changes", changes(action, before))));
        } else if (occasion.answersYes()) {
            lines.add(wording.say("action.next"));
        }
        if (earlier != null) {
            lines.add(
                    earlier.state() == ActionState.SUCCEEDED
                            ? wording.say("action.repeat", Map.of("receipt", pastReceipt(earlier)))
                            : about(earlier, "unknown"));
        }
        return String.join("\n", lines);
    }

    private String changes(Action action, Terms before) {
        Map<String, Object> was = view(action, before.shown());
        Map<String, Object> now = view(action, action.terms().shown());
        List<String> changes = new ArrayList<>();
        for (String field : before.changedFields(action.terms())) {
            String label = tool(action)
                    .resultSchema()
                    .path("properties")
                    .path(field)
                    .path("title")
                    .asText(field);
            changes.add(wording.say(
                    "action.change",
                    Map.of("label", label, "before", shown(was.get(field)), "after", shown(now.get(field)))));
        }
        if (changes.isEmpty() || before.gainsWarning(action.terms())) {
            changes.add(wording.say("action.change_warning"));
        }
        return String.join("; ", changes);
    }

    private static String shown(@Nullable Object value) {
        return value instanceof String text ? text : "–";
    }

    Reply preview(Action open, String lead) {
        Action.Proposal proposal = open.proposal();
        List<String> notes = open.terms().warnings().stream()
                .map(code -> warning(code, open.terms()))
                .toList();
        JsonNode shown = open.terms().shown();
        Map<String, Object> values = view(open, shown);
        String summary = wording.say(tool(open), "summary", values);
        Account account = account(open);
        values.putAll(Map.of(
                "lead",
                lead,
                "summary",
                summary,
                "warnings",
                account == null
                        ? notes
                        : Stream.concat(Stream.of(named(account)), notes.stream())
                                .toList(),
                "code",
                requireNonNullElse(proposal.code(), ""),
                "waiting",
                proposal.queue().isEmpty() ? "" : proposal.queue().size()));
        boolean webOnly = config.policy().needsWeb(open.terms(), open.channel());
        values.put("stepUp", webOnly ? String.valueOf(config.policy().stepUpUrl()) : "");
        Reply.Confirmation confirmation = new Reply.Confirmation(
                open.id(),
                open.terms().warnings(),
                open.expiresAt(),
                summary,
                notes,
                shown,
                proposal.previous(),
                proposal.code(),
                webOnly);
        return new Reply(
                wording.say("action.preview", values),
                Status.NEEDS_CONFIRMATION,
                Reply.PlannedBy.PARSER,
                List.of(Reply.ToolUse.of(open.call(), null)),
                confirmation,
                null,
                null,
                null,
                null,
                account);
    }

    private String warning(String code, Terms terms) {
        return wording.say(
                wording.has("warnings." + code) ? "warnings." + code : "warnings.other",
                Map.of(
                        "code",
                        code,
                        "percent",
                        config.sensitivePercent(),
                        "subAccount",
                        requireNonNullElse(terms.subAccount(), "")));
    }

    /** Where an action stands. A receipt is the same words every time. */
    Reply report(Action action, boolean replayed) {
        if (!action.asking().genuine()) {
            return ended(
                    action.ended(
                            action.state() == ActionState.PROPOSED ? ActionState.SUPERSEDED : action.state(), null),
                    replayed,
                    Status.REFUSED,
                    wording.say("action.tampered"),
                    "tampered");
        }
        return switch (action.state()) {
            case PROPOSED -> preview(action, "");
            case SUCCEEDED -> ended(action, replayed, Status.EXECUTED, receipt(action), null);
            case FAILED -> {
                Action.Ending ending = requireNonNull(action.ending());
                Refusal refusal = new Refusal(requireNonNull(ending.refusal()), requireNonNull(ending.figures()));
                yield ended(
                        action,
                        replayed,
                        Status.FAILED,
                        wording.say(
                                "action.failed",
                                Map.of("summary", summary(action), "reason", reason(refusal, action.audience()))),
                        refusal.code());
            }
            case EXECUTING, UNKNOWN -> ended(action, replayed, Status.UNKNOWN, about(action, "unknown"), null);
            case DECLINED -> ended(action, replayed, Status.CANCELLED, about(action, "declined"), null);
            case EXPIRED, SUPERSEDED ->
                ended(
                        action,
                        replayed,
                        Status.REFUSED,
                        about(action, action.state().wire()),
                        action.state().wire());
        };
    }

    /**
     * The reply to an answer that came after the action had ended. In a transcript, a bare receipt would read as a second
     * payment. A confirm call may be a program's retry, and is given just what the first call was.
     */
    Reply replay(Action action, Turn turn, Decision decision) {
        Reply report = report(action, true);
        if (decision.kind() == Decision.Kind.NO
                && action.claim() != null
                && action.state() != ActionState.SUPERSEDED
                && action.state() != ActionState.FAILED) {
            return report.withText(wording.say("action.too_late_to_decline") + "\n"
                    + status(action).text());
        }
        if (turn.channel() == Channel.WEB && turn.source() == Turn.Source.PRESSED) {
            return report;
        }
        return switch (action.state()) {
            case SUCCEEDED ->
                report.withText(wording.say("channel.already_answered") + "\n"
                        + (isPayment(action) ? report : status(action)).text());
            case DECLINED -> report.withText(report.text() + " " + wording.say("action.ask_again"));
            default -> report;
        };
    }

    /** For a question about what became of an action. */
    Reply status(Action action) {
        if (action.state() == ActionState.SUCCEEDED) {
            return ended(action, true, Status.EXECUTED, pastReceipt(action), null);
        }
        return action.state() == ActionState.PROPOSED && action.asking().genuine()
                ? Reply.of(Status.ANSWERED, about(action, "still_open"))
                : report(action, true);
    }

    /** A preview that a correction or a switch of account has closed. If a yes got there first, what came of that. */
    Reply withdrawn(Action closed) {
        if (closed.state() != ActionState.SUPERSEDED || !closed.asking().genuine()) {
            return status(closed);
        }
        return ended(closed, false, Status.CANCELLED, about(closed, "withdrawn"), null)
                .on(null);
    }

    /** A late outcome. With nobody there to answer the next preview, even a success ends its queue. */
    Reply notice(Action action) {
        Reply report = report(action, false);
        return action.state() == ActionState.SUCCEEDED
                ? dropping(report, action.proposal().queue())
                : report;
    }

    /** Says that an open preview has given way, or the customer might think that it ran or still waits. */
    Reply replacing(Action old, Reply preview) {
        boolean same = old.proposal().queue().isEmpty()
                && old.call().equals(preview.tools().get(0).call());
        return same
                ? preview
                : preview.withText(dropping(
                                        preview.withText(about(old, "replaces")),
                                        old.proposal().queue())
                                .text() + "\n" + preview.text());
    }

    String notNext(Reply refused) {
        return wording.say("action.not_next", Map.of("reason", refused.text()));
    }

    Reply dropping(Reply reply, List<ToolCall> queue) {
        return queue.isEmpty()
                ? reply
                : reply.withText(reply.text() + " " + wording.say("action.dropped", Map.of("count", queue.size())));
    }

    private Reply ended(Action action, boolean replayed, Status status, String text, @Nullable String error) {
        Action.Ending ending = action.state() == ActionState.SUCCEEDED ? action.ending() : null;
        Account account = account(action);
        Reply reply = new Reply(
                account == null || action.claim() == null ? text : text + "\n" + named(account),
                status,
                Reply.PlannedBy.PARSER,
                List.of(Reply.ToolUse.of(action.call(), ending == null ? null : ending.result())),
                null,
                new Reply.ActionRef(action.id(), action.state(), replayed),
                error,
                null,
                null,
                account);
        return status == Status.EXECUTED
                ? reply
                : dropping(reply, action.proposal().queue());
    }

    private static @Nullable Account account(Action action) {
        String subAccount = action.terms().subAccount();
        return subAccount == null ? action.proposal().account() : new Account(action.accountId(), subAccount);
    }

    private String named(Account account) {
        return wording.say("account.named", Map.of("name", account.name()));
    }

    /** A payment's receipt stays true, but for the balance. One for a setting speaks of the present, which may have moved on. */
    private boolean isPayment(Action succeeded) {
        Tool tool = tool(succeeded);
        return !tool.arguments(Tool.Role.AMOUNT).isEmpty()
                && tool.resultSchema().path("properties").has("reference");
    }

    private String pastReceipt(Action succeeded) {
        String date = Formats.of(succeeded.audience())
                .field(
                        Json.object().put("format", "date-time"),
                        TextNode.valueOf(requireNonNull(succeeded.claim()).at().toString()),
                        null,
                        succeeded.audience().zone());
        return wording.say(
                "action.past",
                Map.of(
                        "date",
                        date,
                        "summary",
                        summary(succeeded),
                        "receipt",
                        isPayment(succeeded) ? receipt(succeeded, "balanceAfter") : ""));
    }

    private String receipt(Action succeeded, String... leftOut) {
        Action.Ending ending = requireNonNull(succeeded.ending());
        ObjectNode result = Json.copy(succeeded.call().args());
        requireNonNull(ending.result()).forEachEntry(result::set);
        result.remove(List.of(leftOut));
        Map<String, Object> values = view(succeeded, result);
        values.put("receipt", wording.say(tool(succeeded), "receipt", values));
        String receipt = wording.say("action.receipt", values);
        return ending.matched() ? wording.say("action.matched", Map.of("receipt", receipt)) : receipt;
    }

    private String about(Action action, String sentence) {
        return wording.say("action." + sentence, Map.of("summary", summary(action)));
    }

    private String summary(Action action) {
        return wording.say(tool(action), "summary", action.terms().shown(), action.audience());
    }

    private Map<String, Object> view(Action action, JsonNode values) {
        return TemplateValues.of(tool(action).resultSchema(), values, action.audience());
    }

    private Tool tool(Action action) {
        return catalogue.get(action.call().name());
    }
}
