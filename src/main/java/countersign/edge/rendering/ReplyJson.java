package countersign.edge.rendering;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.Account;
import countersign.core.ActionState;
import countersign.core.reply.Part;
import countersign.core.reply.Phrase;
import countersign.core.reply.Preview;
import countersign.core.reply.Receipt;
import countersign.core.reply.Reply;
import countersign.infra.json.Json;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Writes a worded reply in the shape that {@code docs/openapi.yaml} gives. */
record ReplyJson(
        Reply reply, List<WordedPart> worded, Function<Account, String> names, Function<Phrase, String> phrases) {
    static final String WORKING = "working";

    String write(String text, String language) {
        ObjectNode json = Json.object()
                .put("reply", text)
                .put("status", reply.status().wire())
                .put("language", language)
                .put("planner", reply.planner().wire());
        ArrayNode tools = json.putArray("tools");
        for (Reply.ToolUse use : reply.tools()) {
            ObjectNode tool = tools.addObject()
                    .put("name", use.call().name())
                    .set("args", use.call().args());
            if (use.result() != null) {
                tool.set("result", result(use.result(), use.working()));
            }
        }
        ArrayNode parts = json.putArray("parts");
        Account account = reply.account();
        for (WordedPart each : worded) {
            if (!each.text().isEmpty() || each.part() instanceof Part.Sources) {
                parts.add(part(each));
            }
            if (each.part() instanceof Preview preview) {
                json.set("confirmation", confirmation(preview, each));
                account = preview.account();
            }
        }
        Receipt receipt = reply.receipt().orElse(null);
        if (receipt != null) {
            json.set("action", action(receipt));
            account = account != null || receipt.occasion() == Receipt.Occasion.WITHDRAWN ? account : receipt.account();
        }
        reply.reason().ifPresent(reason -> json.put("error", reason.code()));
        if (reply.fallback()) {
            json.put("fallback", true);
        }
        return Json.write(naming(json, account));
    }

    private ObjectNode part(WordedPart worded) {
        Part part = worded.part();
        ObjectNode json = Json.object();
        if (part instanceof Preview preview) {
            start(json, "preview", worded)
                    .put("tool", preview.call().name())
                    .put("waiting", preview.waiting())
                    .setAll(confirmation(preview, worded));
            return naming(json, preview.account());
        }
        if (part instanceof Receipt receipt) {
            start(json, "receipt", worded)
                    .put("tool", receipt.call().name())
                    .put("summary", worded.summary())
                    .put("outcome", worded.notes().get(0))
                    .setAll(action(receipt));
            json.set("preview", receipt.shown());
            FailureReasons.of(receipt).ifPresent(reason -> json.put("reason", phrases.apply(reason)));
            if (receipt.result() != null) {
                json.set("result", receipt.result());
            }
            return naming(json, receipt.account());
        }
        if (part instanceof Part.Result read) {
            start(json, "result", worded)
                    .put("tool", read.call().name())
                    .set("args", read.call().args());
            for (JsonNode row : read.result().findParents("reason")) {
                FailureReasons.of(row)
                        .ifPresent(reason -> json.withObjectProperty("reasons")
                                .put(row.path("id").asText(), phrases.apply(reason)));
            }
            return naming(json.set("result", result(read.result(), read.working())), reply.account());
        }
        if (part instanceof Part.Sources sources) {
            ArrayNode lines = start(json, "sources", worded).putArray("lines");
            for (int i = 0; i < sources.lines().size(); i++) {
                lines.addObject()
                        .put("text", worded.notes().get(i))
                        .put("inView", sources.lines().get(i).inView());
            }
            return json;
        }
        if (part instanceof Part.Article article) {
            start(json, "article", worded).put("id", article.id()).put("title", article.title());
            return article.passage() == null ? json : json.put("passage", article.passage());
        }
        if (part instanceof Part.Question question) {
            question.choices().stream()
                    .map(OutsideText::inline)
                    .forEach(start(json, "question", worded).putArray("choices")::add);
            for (var option : question.options()) {
                ObjectNode written =
                        json.withArrayProperty("options").addObject().put("label", OutsideText.inline(option.label()));
                if (option.detail() != null) {
                    written.put("detail", OutsideText.inline(option.detail()));
                }
            }
            return json;
        }
        if (part instanceof Part.Refusal refusal) {
            return start(json, "refusal", worded)
                    .put("code", refusal.reason().code())
                    .set("figures", refusal.reason().figures());
        }
        return part instanceof Part.Notice notice
                ? start(json, "notice", worded).put("kind", notice.kind())
                : naming(start(json, "text", worded), reply.account());
    }

    private static ObjectNode start(ObjectNode json, String type, WordedPart worded) {
        json.put("type", type).put("text", worded.text());
        return worded.lead().isEmpty() ? json : json.put("lead", worded.lead());
    }

    private JsonNode result(JsonNode result, @Nullable Phrase working) {
        return working == null ? result : Json.copy(result).put(WORKING, phrases.apply(working));
    }

    private static ObjectNode confirmation(Preview preview, WordedPart worded) {
        ObjectNode json = Json.object().put("id", preview.id().toString());
        ArrayNode warnings = json.putArray("warnings");
        preview.warnings().forEach(warning -> warnings.add(warning.code()));
        json.put("expiresAt", preview.expiresAt().toString()).put("summary", worded.summary());
        worded.notes().forEach(json.putArray("notes")::add);
        json.set("preview", preview.shown());
        if (preview.previous() != null) {
            json.set("previous", preview.previous());
        }
        if (preview.code() != null) {
            json.put("code", preview.code());
        }
        return json.put("webOnly", preview.stepUpUrl() != null);
    }

    private static ObjectNode action(Receipt receipt) {
        ObjectNode json = Json.object()
                .put("id", receipt.id().toString())
                .put("state", receipt.state().wire())
                .put("replayed", receipt.occasion().replayed());
        Receipt.Transit transit = receipt.transit();
        return receipt.state() == ActionState.PENDING && transit != null && transit.expectedBy() != null
                ? json.put("expectedBy", transit.expectedBy().toString())
                : json;
    }

    private ObjectNode naming(ObjectNode json, @Nullable Account account) {
        if (account != null) {
            json.putObject("account").put("id", account.id()).put("name", names.apply(account));
        }
        return json;
    }
}
