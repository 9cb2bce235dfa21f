package countersign.edge.rendering;

import static java.util.Objects.requireNonNull;

import countersign.core.Audience;
import countersign.core.Channel;
import countersign.core.language.Language;
import countersign.core.language.Languages;
import countersign.core.reply.Phrase;
import countersign.core.reply.Preview;
import countersign.core.reply.Receipt;
import countersign.core.reply.Rendered;
import countersign.core.reply.Reply;
import countersign.core.tools.Catalogue;
import java.util.HashMap;
import java.util.Map;

/** Turns a reply's parts into words, for a language and a channel. All that a customer reads comes through here. */
public final class Renderer {
    private final Wording wording;
    private final Map<String, PartWords> byLanguage = new HashMap<>();

    /** {@code catalogue} must know every tool that a stored action may name. */
    public Renderer(Wording wording, Catalogue catalogue) {
        this.wording = wording;
        for (Language language : wording.languages().all()) {
            Wording words = wording.in(language);
            byLanguage.put(language.tag(), new PartWords(words, words.naming(catalogue)));
        }
    }

    public Languages languages() {
        return wording.languages();
    }

    /** {@code audience} says how numbers and dates are written, and gives the language unless the reply has one. */
    public Rendered render(Reply reply, Audience audience, Channel channel) {
        Wording words = wordingOf(reply, audience);
        return parts(words).render(reply, words.reader(audience), channel);
    }

    /** The words alone. */
    public String text(Reply reply, Audience audience, Channel channel) {
        Wording words = wordingOf(reply, audience);
        return parts(words).text(reply, words.reader(audience), channel);
    }

    public String say(Phrase phrase, Audience audience) {
        Wording words = wording.in(audience);
        return parts(words).say(phrase, words.reader(audience));
    }

    /** Outside a turn, an action is told of in the language that it was shown in. */
    private Wording wordingOf(Reply reply, Audience audience) {
        if (reply.language() != null) {
            return wording.in(audience.in(reply.language()));
        }
        return wording.in(
                audience.language() != null
                        ? audience
                        : reply.preview()
                                .map(Preview::audience)
                                .or(() -> reply.receipt().map(Receipt::audience))
                                .orElse(audience));
    }

    private PartWords parts(Wording words) {
        return requireNonNull(byLanguage.get(words.language().tag()));
    }
}
