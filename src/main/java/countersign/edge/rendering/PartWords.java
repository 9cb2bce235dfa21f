package countersign.edge.rendering;

import static java.util.Objects.requireNonNullElse;

import countersign.core.Account;
import countersign.core.Audience;
import countersign.core.Channel;
import countersign.core.reply.Part;
import countersign.core.reply.Phrase;
import countersign.core.reply.Preview;
import countersign.core.reply.Receipt;
import countersign.core.reply.Rendered;
import countersign.core.reply.Reply;
import countersign.core.reply.Value;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Turns a reply's parts into the words of one language. */
final class PartWords {
    private final Wording wording;
    private final Catalogue catalogue;
    private final ActionWords actions;

    PartWords(Wording wording, Catalogue catalogue) {
        this.wording = wording;
        this.catalogue = catalogue;
        actions = new ActionWords(wording, catalogue, this::say);
    }

    Rendered render(Reply reply, Audience audience, Channel channel) {
        List<WordedPart> worded = word(reply.parts(), audience, channel);
        String text = text(reply, worded);
        return new Rendered(
                reply,
                text,
                new ReplyJson(reply, worded, actions::name, phrase -> say(phrase, audience))
                        .write(text, wording.language().tag()));
    }

    /** The words alone. */
    String text(Reply reply, Audience audience, Channel channel) {
        return text(reply, word(reply.parts(), audience, channel));
    }

    String say(Phrase phrase, Audience audience) {
        Map<String, Object> values = new HashMap<>();
        phrase.values().forEach((name, value) -> values.put(name, value(value, audience)));
        return wording.say(phrase.keys(), values);
    }

    private String text(Reply reply, List<WordedPart> worded) {
        Account account = reply.account();
        // A preview or a receipt names its own account.
        return account == null || reply.preview().isPresent()
                ? join(worded.stream().map(this::namingItsAccount).toList())
                : join(worded) + "\n" + actions.naming(account);
    }

    private WordedPart namingItsAccount(WordedPart worded) {
        return worded.part() instanceof Part.Result read
                ? Account.of(read.result())
                        .map(account -> WordedPart.of(read, worded.text() + "\n" + actions.naming(account)))
                        .orElse(worded)
                : worded;
    }

    /** A line of text leads into what follows it, and anything else stands apart. */
    private static String join(List<WordedPart> worded) {
        StringBuilder text = new StringBuilder();
        Part before = null;
        for (WordedPart each : worded) {
            if (!each.text().isEmpty()) {
                text.append(
                                before == null
                                        ? ""
                                        : isLine(before)
                                                        || each.part() instanceof Part.Text
                                                        || (before instanceof Part.Sources
                                                                && each.part() instanceof Part.Article)
                                                ? "\n"
                                                : "\n\n")
                        .append(each.text());
                before = each.part();
            }
        }
        return text.toString();
    }

    private static boolean isLine(Part part) {
        return (part instanceof Part.Text text && !text.paragraph())
                || (part instanceof Receipt receipt && receipt.occasion() == Receipt.Occasion.REPLACED);
    }

    private List<WordedPart> word(List<Part> parts, Audience audience, Channel channel) {
        List<WordedPart> worded = new ArrayList<>(parts.size());
        for (Part part : parts) {
            worded.add(
                    part instanceof Preview preview
                            ? actions.preview(preview, channel)
                            : part instanceof Receipt receipt
                                    ? actions.receipt(receipt)
                                    : part instanceof Part.Sources sources
                                            ? sources(sources, audience)
                                            : WordedPart.of(part, words(part, audience)));
        }
        return worded;
    }

    /** In plain text, only the lines that must be in view are written. */
    private WordedPart sources(Part.Sources sources, Audience audience) {
        List<String> lines = sources.lines().stream()
                .map(line -> say(line.phrase(), audience))
                .toList();
        List<String> inView = IntStream.range(0, lines.size())
                .filter(i -> sources.lines().get(i).inView())
                .mapToObj(lines::get)
                .toList();
        return new WordedPart(sources, wording.say("sources.list", Map.of("lines", inView)), "", "", lines);
    }

    private String words(Part part, Audience audience) {
        if (part instanceof Part.Article article) {
            return wording.say(
                    article.passage() == null ? "article.named" : "article.quoted",
                    Map.of("title", article.title(), "passage", requireNonNullElse(article.passage(), "")));
        }
        if (part instanceof Part.Result read) {
            Tool tool = catalogue.get(read.call().name());
            Map<String, Object> values = TemplateValues.of(tool.resultSchema(), read.result(), audience);
            actions.explain(read.result(), values, audience);
            if (read.working() != null) {
                values.put(ReplyJson.WORKING, say(read.working(), audience));
            }
            return wording.say(tool, "result", values);
        }
        if (part instanceof Part.Notice notice) {
            // The platform may send a kind of notice that nobody has worded.
            String key = "notices." + notice.kind();
            return wording.has(key)
                    ? wording.say(key, TemplateValues.of(Part.Notice.FIELDS, notice.fields(), audience))
                    : "";
        }
        return say(
                part instanceof Part.Question question
                        ? question.phrase()
                        : part instanceof Part.Refusal refusal ? refusal.phrase() : ((Part.Text) part).phrase(),
                audience);
    }

    private Object value(Value value, Audience audience) {
        if (value instanceof Value.Outside outside) {
            return OutsideText.inline(outside.text());
        }
        if (value instanceof Value.Name name) {
            return OutsideText.name(name.text());
        }
        if (value instanceof Value.Verbatim verbatim) {
            return verbatim.text();
        }
        if (value instanceof Value.Flag flag) {
            return flag.set();
        }
        if (value instanceof Value.Field field) {
            return Formats.of(audience).field(field, audience.zone());
        }
        if (value instanceof Value.Items list) {
            return list.items().stream().map(item -> value(item, audience)).toList();
        }
        if (value instanceof Value.Joined joined) {
            return joined.items().stream()
                    .map(item -> value(item, audience).toString())
                    .collect(Collectors.joining(joined.separator()));
        }
        if (value instanceof Value.Group group) {
            return group.values().entrySet().stream()
                    .collect(Collectors.toMap(Map.Entry::getKey, each -> value(each.getValue(), audience)));
        }
        if (value instanceof Value.Summary summary) {
            return actions.summary(summary.receipt());
        }
        return value instanceof Value.Parts quoted
                ? join(word(quoted.parts(), audience, Channel.WEB))
                : say((Phrase) value, audience);
    }
}
