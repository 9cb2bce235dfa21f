package countersign.edge.rendering;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.Account;
import countersign.core.ActionState;
import countersign.core.Audience;
import countersign.core.Channel;
import countersign.core.ToolCall;
import countersign.core.reply.Phrase;
import countersign.core.reply.Preview;
import countersign.core.reply.Receipt;
import countersign.core.reply.Value;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Words previews and receipts from their stored facts. No model and no platform has a word in them. */
record ActionWords(Wording wording, Catalogue catalogue, BiFunction<Phrase, Audience, String> phrases) {
    /** What a receipt may not repeat once time has passed. */
    private static final List<String> STALE = List.of("balanceAfter");

    /** What a receipt takes only from the platform's result, and never from the preview. */
    private static final List<String> FORECASTS = List.of("fee", "balanceAfter", "reference");

    WordedPart preview(Preview preview, Channel channel) {
        Tool tool = catalogue.get(preview.call().name());
        Map<String, Object> values =
                TemplateValues.of(tool.resultSchema(), preview.shown(), wording.reader(preview.audience()));
        String summary = wording.say(tool, "summary", values);
        String lead = preview.leads().stream()
                .map(each -> lead(preview, each))
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining("\n"));
        List<String> notes = preview.warnings().stream()
                .map(warning -> warning(preview, warning))
                .toList();
        List<String> origins = preview.origins().stream()
                .map(origin -> phrases.apply(origin, wording.reader(preview.audience())))
                .toList();
        Account account = preview.account();
        values.put("lead", lead);
        values.put("summary", summary);
        // Among the warnings, the origins and the account are shown whatever an operator has made of the template.
        values.put(
                "warnings",
                Stream.of(origins.stream(), Stream.ofNullable(account).map(this::naming), notes.stream())
                        .flatMap(Function.identity())
                        .toList());
        values.put("code", requireNonNullElse(preview.code(), ""));
        values.put("waiting", preview.waiting() == 0 ? "" : preview.waiting());
        values.put("queued", preview.queued().stream().map(this::asked).toList());
        values.put(
                "stepUp",
                preview.stepUpUrl() == null || channel == Channel.WEB
                        ? ""
                        : preview.stepUpUrl().toString());
        return new WordedPart(
                preview,
                wording.say("action.preview", values),
                summary,
                lead,
                Stream.concat(notes.stream(), origins.stream()).toList());
    }

    /** An action that has had no dry run yet, so its values are as they were asked for. */
    private Map<String, Object> asked(ToolCall call) {
        Tool tool = catalogue.get(call.name());
        String amount = tool.given(Tool.Role.AMOUNT, call.args()).findFirst().orElse("");
        String recipient =
                tool.given(Tool.Role.RECIPIENT, call.args()).findFirst().orElse("");
        String to = call.args().path(recipient).asText();
        return Map.of(
                "title", tool.title(),
                "amount", call.args().path(amount).asText(),
                "recipient", to.isEmpty() ? "" : OutsideText.name(to),
                "wallet", to.matches("[0-9]+"),
                "details",
                        call.args()
                                .propertyStream()
                                .filter(argument -> !argument.getKey().equals(amount)
                                        && !argument.getKey().equals(recipient)
                                        && argument.getValue().isValueNode())
                                .map(argument -> OutsideText.name(Tool.nameOfValue(
                                        tool.argument(argument.getKey()),
                                        argument.getValue().asText())))
                                .collect(Collectors.joining(", ")));
    }

    /** A repeat is told once: as its warning, with the earlier action's receipt when that is at hand. */
    private String warning(Preview preview, Preview.Warning warning) {
        for (Preview.Lead lead : preview.leads()) {
            if (warning.code().equals("repeat")
                    && lead instanceof Preview.MayRepeat repeat
                    && ActionState.ACCEPTED.contains(repeat.earlier().state())) {
                Receipt earlier = repeat.earlier();
                return earlier.state() == ActionState.PENDING
                        ? wording.say("action.repeat_pending", transit(earlier))
                        : wording.say("action.repeat", Map.of("receipt", past(earlier)));
            }
        }
        return phrases.apply(warning.phrase(), wording.reader(preview.audience()));
    }

    private String lead(Preview preview, Preview.Lead lead) {
        if (lead instanceof Preview.Changed changed) {
            return wording.say("action.changed", Map.of("changes", changes(preview, changed)));
        }
        if (lead instanceof Preview.MayRepeat repeat) {
            Receipt earlier = repeat.earlier();
            return ActionState.ACCEPTED.contains(earlier.state()) ? "" : outcome(earlier);
        }
        return phrases.apply(((Preview.Remark) lead).phrase(), wording.reader(preview.audience()));
    }

    private String changes(Preview preview, Preview.Changed changed) {
        JsonNode schema = catalogue.get(preview.call().name()).resultSchema();
        Map<String, Object> was =
                TemplateValues.of(schema, requireNonNull(preview.previous()), wording.reader(preview.audience()));
        Map<String, Object> now = TemplateValues.of(schema, preview.shown(), wording.reader(preview.audience()));
        List<String> changes = new ArrayList<>();
        for (String field : changed.fields()) {
            String label = schema.path("properties").path(field).path("title").asText(field);
            changes.add(wording.say(
                    "action.change",
                    Map.of("label", label, "before", orDash(was.get(field)), "after", orDash(now.get(field)))));
        }
        if (changed.newWarning()) {
            changes.add(wording.say("action.change_warning"));
        }
        return String.join("; ", changes);
    }

    private static String orDash(@Nullable Object value) {
        return value instanceof String text ? text : "–";
    }

    WordedPart receipt(Receipt receipt) {
        boolean done = receipt.state() == ActionState.SUCCEEDED;
        String lead = switch (receipt.occasion()) {
            case ANSWERED_AGAIN ->
                ActionState.ACCEPTED.contains(receipt.state()) ? wording.say("channel.already_answered") : "";
            case LATE -> done && receipt.transit() != null ? wording.say("action.arrived") : "";
            case DECLINED_TOO_LATE -> wording.say("action.too_late_to_decline");
            default -> "";
        };
        String outcome = switch (receipt.occasion()) {
            case NEW, LATE, RETRY -> outcome(receipt);
            case ANSWERED_AGAIN -> done && !isPayment(receipt) ? past(receipt) : outcome(receipt);
            case DECLINED_TOO_LATE, ASKED_ABOUT -> done ? past(receipt) : outcome(receipt);
            case WITHDRAWN -> about(receipt, "withdrawn");
            case REPLACED -> about(receipt, "replaces");
            case TAMPERED -> wording.say("action.tampered");
        };
        if (receipt.dropped() > 0) {
            outcome += " " + wording.say("action.dropped", Map.of("count", receipt.dropped()));
        }
        if (receipt.occasion() == Receipt.Occasion.ANSWERED_AGAIN && receipt.state() == ActionState.DECLINED) {
            outcome += " " + wording.say("action.ask_again");
        }
        Account account = receipt.account();
        String text = (lead.isEmpty() ? "" : lead + "\n")
                + outcome
                + (account == null || receipt.confirmedAt() == null ? "" : "\n" + naming(account));
        return new WordedPart(
                receipt,
                text,
                receipt.occasion() == Receipt.Occasion.TAMPERED ? "" : summary(receipt),
                lead,
                List.of(outcome));
    }

    private String outcome(Receipt receipt) {
        return switch (receipt.state()) {
            case PROPOSED -> about(receipt, "still_open");
            case SUCCEEDED -> success(receipt, List.of());
            case PENDING -> wording.say("action.pending", transit(receipt));
            case FAILED, RETURNED -> {
                Map<String, Object> values = transit(receipt);
                values.put(
                        "reason",
                        phrases.apply(FailureReasons.of(receipt).orElseThrow(), wording.reader(receipt.audience())));
                yield wording.say("action." + receipt.state().wire(), values);
            }
            case EXECUTING, UNKNOWN -> about(receipt, receipt.reason() == null ? "unknown" : "other_terms");
            case DECLINED, EXPIRED, SUPERSEDED -> about(receipt, receipt.state().wire());
        };
    }

    /** The values for a payment that has not arrived: what the platform has reported so far, and when it is expected. */
    private Map<String, Object> transit(Receipt receipt) {
        ObjectNode result = Json.copy(requireNonNullElse(receipt.result(), Json.EMPTY));
        if (receipt.occasion() != Receipt.Occasion.NEW && receipt.occasion() != Receipt.Occasion.RETRY) {
            result.remove(STALE);
        }
        Map<String, Object> values = TemplateValues.of(
                catalogue.get(receipt.call().name()).resultSchema(), result, wording.reader(receipt.audience()));
        Receipt.Transit transit = receipt.transit();
        Instant expectedBy = transit == null ? null : transit.expectedBy();
        values.put("summary", summary(receipt));
        values.put("expectedBy", expectedBy == null ? false : moment(expectedBy, wording.reader(receipt.audience())));
        values.put("overdue", transit != null && transit.overdue());
        return values;
    }

    /** Among a result's values, puts our own sentence in place of the reason code of each failed or returned row. */
    void explain(JsonNode result, Map<String, Object> values, Audience audience) {
        result.forEachEntry((name, rows) -> {
            if (values.get(name) instanceof List<?> views && rows.findValue("reason") != null) {
                values.put(
                        name,
                        IntStream.range(0, views.size())
                                .mapToObj(i -> explained(rows.get(i), views.get(i), audience))
                                .toList());
            }
        });
    }

    private Object explained(JsonNode row, Object view, Audience audience) {
        Phrase reason = FailureReasons.of(row).orElse(null);
        if (reason == null || !(view instanceof Map<?, ?> fields)) {
            return view;
        }
        Map<Object, Object> explained = new HashMap<>(fields);
        explained.put("reason", phrases.apply(reason, audience));
        return explained;
    }

    /** A payment's receipt stays true, but for the balance. One for a setting speaks of the present, which may have moved on. */
    private boolean isPayment(Receipt receipt) {
        Tool tool = catalogue.get(receipt.call().name());
        return !tool.arguments(Tool.Role.AMOUNT).isEmpty()
                && tool.resultSchema().path("properties").has("reference");
    }

    private String past(Receipt receipt) {
        Value.Field at = new Value.Field(
                "date-time", requireNonNull(receipt.confirmedAt()).toString(), null);
        return wording.say(
                "action.past",
                Map.of(
                        "date",
                        Formats.of(wording.reader(receipt.audience()))
                                .field(at, wording.reader(receipt.audience()).zone()),
                        "summary",
                        summary(receipt),
                        "receipt",
                        isPayment(receipt) ? success(receipt, STALE) : ""));
    }

    private String success(Receipt receipt, List<String> leftOut) {
        Tool tool = catalogue.get(receipt.call().name());
        JsonNode shown = receipt.shown();
        ObjectNode result = Json.copy(shown).remove(FORECASTS).setAll(Json.copy(requireNonNull(receipt.result())));
        // A result names an account by its id, and the preview by its name.
        result.setAll(Json.copy(shown)
                .retain(
                        shown.path("toOwnAccount").asBoolean()
                                ? List.of("fromAccount", "recipientName")
                                : List.of("fromAccount")));
        Map<String, Object> values =
                TemplateValues.of(tool.resultSchema(), result.remove(leftOut), wording.reader(receipt.audience()));
        values.put("receipt", wording.say(tool, "receipt", values));
        values.put(
                "late",
                receipt.occasion() == Receipt.Occasion.LATE || receipt.occasion() == Receipt.Occasion.ANSWERED_AGAIN);
        String text = wording.say("action.receipt", values);
        return receipt.matched() ? wording.say("action.matched", Map.of("receipt", text)) : text;
    }

    /** With its time of day and zone, since a payment may be seconds away. */
    private static String moment(Instant at, Audience audience) {
        return Formats.of(audience).moment(at.atZone(audience.zone()));
    }

    private String about(Receipt receipt, String sentence) {
        return wording.say("action." + sentence, Map.of("summary", summary(receipt)));
    }

    String summary(Receipt receipt) {
        Tool tool = catalogue.get(receipt.call().name());
        return wording.say(
                tool,
                "summary",
                TemplateValues.of(tool.resultSchema(), receipt.shown(), wording.reader(receipt.audience())));
    }

    String name(Account account) {
        return account.isMain() ? wording.say("account.main") : OutsideText.inline(account.name());
    }

    String naming(Account account) {
        return wording.say("account.named", Map.of("name", name(account)));
    }
}
