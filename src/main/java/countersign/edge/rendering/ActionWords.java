package countersign.edge.rendering;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.Account;
import countersign.core.ActionState;
import countersign.core.Audience;
import countersign.core.Channel;
import countersign.core.reply.Phrase;
import countersign.core.reply.Preview;
import countersign.core.reply.Receipt;
import countersign.core.reply.Value;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Words previews and receipts from their stored facts. No model and no platform has a word in them. */
record ActionWords(Wording wording, Catalogue catalogue, BiFunction<Phrase, Audience, String> phrases) {
    /** What a receipt may not repeat once time has passed. */
    private static final List<String> STALE = List.of("balanceAfter");

    WordedPart preview(Preview preview, Channel channel) {
        Tool tool = catalogue.get(preview.call().name());
        Map<String, Object> values = TemplateValues.of(tool.resultSchema(), preview.shown(), preview.audience());
        String summary = wording.say(tool, "summary", values);
        String lead = preview.leads().stream().map(each -> lead(preview, each)).collect(Collectors.joining("\n"));
        List<String> notes = preview.warnings().stream()
                .map(warning -> phrases.apply(warning.phrase(), preview.audience()))
                .toList();
        List<String> origins = preview.origins().stream()
                .map(origin -> phrases.apply(origin, preview.audience()))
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

    private String lead(Preview preview, Preview.Lead lead) {
        if (lead instanceof Preview.Changed changed) {
            return wording.say("action.changed", Map.of("changes", changes(preview, changed)));
        }
        if (lead instanceof Preview.MayRepeat repeat) {
            Receipt earlier = repeat.earlier();
            return earlier.state() == ActionState.SUCCEEDED
                    ? wording.say("action.repeat", Map.of("receipt", past(earlier)))
                    : about(earlier, "unknown");
        }
        return phrases.apply(((Preview.Remark) lead).phrase(), preview.audience());
    }

    private String changes(Preview preview, Preview.Changed changed) {
        JsonNode schema = catalogue.get(preview.call().name()).resultSchema();
        Map<String, Object> was = TemplateValues.of(schema, requireNonNull(preview.previous()), preview.audience());
        Map<String, Object> now = TemplateValues.of(schema, preview.shown(), preview.audience());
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
            case ANSWERED_AGAIN -> done ? wording.say("channel.already_answered") : "";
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
            case FAILED ->
                wording.say(
                        "action.failed",
                        Map.of(
                                "summary",
                                summary(receipt),
                                "reason",
                                phrases.apply(requireNonNull(receipt.reason()).phrase(), receipt.audience())));
            case EXECUTING, UNKNOWN -> about(receipt, "unknown");
            case DECLINED, EXPIRED, SUPERSEDED -> about(receipt, receipt.state().wire());
        };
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
                        Formats.of(receipt.audience())
                                .field(at, receipt.audience().zone()),
                        "summary",
                        summary(receipt),
                        "receipt",
                        isPayment(receipt) ? success(receipt, STALE) : ""));
    }

    private String success(Receipt receipt, List<String> leftOut) {
        Tool tool = catalogue.get(receipt.call().name());
        ObjectNode result = Json.copy(receipt.call().args());
        requireNonNull(receipt.result()).forEachEntry(result::set);
        Map<String, Object> values = TemplateValues.of(tool.resultSchema(), result.remove(leftOut), receipt.audience());
        values.put("receipt", wording.say(tool, "receipt", values));
        values.put(
                "late",
                receipt.occasion() == Receipt.Occasion.LATE || receipt.occasion() == Receipt.Occasion.ANSWERED_AGAIN);
        String text = wording.say("action.receipt", values);
        return receipt.matched() ? wording.say("action.matched", Map.of("receipt", text)) : text;
    }

    private String about(Receipt receipt, String sentence) {
        return wording.say("action." + sentence, Map.of("summary", summary(receipt)));
    }

    String summary(Receipt receipt) {
        Tool tool = catalogue.get(receipt.call().name());
        return wording.say(
                tool, "summary", TemplateValues.of(tool.resultSchema(), receipt.shown(), receipt.audience()));
    }

    String name(Account account) {
        return account.isMain() ? wording.say("account.main") : OutsideText.inline(account.name());
    }

    String naming(Account account) {
        return wording.say("account.named", Map.of("name", name(account)));
    }
}
