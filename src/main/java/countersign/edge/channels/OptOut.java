package countersign.edge.channels;

import static io.vertx.core.Future.succeededFuture;

import countersign.core.endpoints.GateEndpoints;
import countersign.core.reply.Phrase;
import countersign.core.reply.Reply;
import countersign.core.reply.Status;
import countersign.edge.channels.link.Link;
import countersign.edge.channels.link.LinkStore;
import countersign.edge.channels.provider.Incoming;
import countersign.edge.rendering.Wording;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** STOP and START, which end and resume a chat's alerts and news. */
final class OptOut {
    private static final int LONGEST = 100;
    private static final Pattern ACCENTS = Pattern.compile("\\p{M}");
    private static final Pattern GAPS = Pattern.compile("[^\\p{L}\\p{N}]+");

    private final Vertx vertx;
    private final Wording wording;
    private final LinkStore links;
    private final RequestTrail requests;
    private final ChatTurns turns;
    private final Set<String> polite;
    private final Set<String> stop;
    private final Set<String> unsubscribe;
    private final Set<String> start;

    OptOut(Vertx vertx, Wording wording, LinkStore links, RequestTrail requests, ChatTurns turns) {
        this.vertx = vertx;
        this.wording = wording;
        this.requests = requests;
        this.links = links;
        this.turns = turns;
        polite = Set.copyOf(Arrays.asList(words(wording.inEveryLanguage("opt_out.polite_words", ","))));
        stop = phrases("opt_out.stop_words");
        unsubscribe = phrases("opt_out.unsubscribe_words");
        start = phrases("opt_out.start_words");
    }

    /** Empty unless the whole message is one of the phrases. A template's quick reply may carry one too. */
    Optional<Future<Inbox.Answer>> answer(Inbox.Item item, Link link) {
        Incoming message = item.message();
        if ((message.kind() != Incoming.Kind.TEXT && message.kind() != Incoming.Kind.BUTTON)
                || message.content().length() > LONGEST) {
            return Optional.empty();
        }
        String said = key(message.content());
        if (start.contains(said) && (link.muted() || !message.content().startsWith("/"))) {
            return Optional.of(links.mute(link, false).map(Inbox.Answer.of(Phrase.of("opt_out.started"))));
        }
        return stop.contains(said) || unsubscribe.contains(said)
                ? Optional.of(stop(item, link, stop.contains(said)))
                : Optional.empty();
    }

    /** Whatever is open is declined first, so that an "ok" to our answer approves nothing. */
    private Future<Inbox.Answer> stop(Inbox.Item item, Link link, boolean mayMeanNo) {
        return declineWhatIsOpen(item, link).compose(declined -> {
            if (declined.isPresent() && mayMeanNo) {
                Reply reply = declined.get();
                return succeededFuture(
                        new Inbox.Answer(link.muted() ? reply : reply.and(Phrase.of("opt_out.hint")), link));
            }
            return links.mute(link, true)
                    .map(declined.map(reply -> new Inbox.Answer(reply.and(Phrase.of("opt_out.stopped")), link))
                            .orElseGet(() -> Inbox.Answer.of(Phrase.of("opt_out.stopped"))));
        });
    }

    private Future<Optional<Reply>> declineWhatIsOpen(Inbox.Item item, Link link) {
        return GateEndpoints.LOOK_UP
                .ask(vertx, GateEndpoints.Lookup.of(link.userId(), link.conversationId(), null))
                .compose(now -> now.preview().isPresent() ? succeededFuture(true) : requests.asked(item))
                .compose(open -> open
                        ? turns.decline(item, link, null)
                                .map(reply -> Optional.of(reply).filter(no -> no.status() == Status.CANCELLED))
                        : succeededFuture(Optional.empty()));
    }

    private Set<String> phrases(String list) {
        return Arrays.stream(wording.inEveryLanguage(list, ",").split(","))
                .map(this::key)
                .filter(phrase -> !phrase.isEmpty())
                .collect(Collectors.toUnmodifiableSet());
    }

    /** The same for "Opt-out, please" and "OPTOUT". */
    private String key(String text) {
        return Arrays.stream(words(text)).filter(word -> !polite.contains(word)).collect(Collectors.joining());
    }

    private static String[] words(String text) {
        String plain = ACCENTS.matcher(Normalizer.normalize(text, Normalizer.Form.NFKD))
                .replaceAll("");
        return GAPS.split(plain.toLowerCase(Locale.ROOT));
    }
}
