package countersign.edge.channels.link;

import countersign.core.Channel;
import countersign.core.reply.Phrase;
import countersign.core.reply.Value;
import countersign.edge.http.SealedTexts;
import countersign.edge.http.SignInConfig;
import java.time.Duration;
import java.util.Optional;

/** Tells a chat how to get linked. */
public record LinkInvitations(SignInConfig config, SealedTexts texts, Duration life) {
    /** The line with its sign-in link, if it can have one. */
    public Optional<Phrase> signIn(long chatId, Channel channel, String label) {
        return config.linksChats()
                ? Optional.of(Phrase.of("link.sign_in")
                        .with(
                                "url",
                                new Value.Verbatim(new ChatTicket(chatId, channel, Linking.printable(label))
                                        .link(config, texts, life)
                                        .toString())))
                : Optional.empty();
    }
}
