package countersign.edge.channels.link;

import countersign.core.Channel;
import countersign.edge.http.SealedTexts;
import countersign.edge.http.SignInConfig;
import countersign.infra.json.WireName;
import java.net.URI;
import java.time.Duration;
import java.util.Optional;

/** The chat that a sign-in link was sent to. Whoever holds the link gains nothing: its code works only from that chat. */
public record ChatTicket(long chat, Channel channel, String label) {
    static final String PATH = "/auth/link/";
    private static final String PURPOSE = "chat ticket";

    URI link(SignInConfig config, SealedTexts texts, Duration life) {
        return config.at(PATH + texts.seal(PURPOSE, chat + " " + channel.wire() + " " + label, life));
    }

    static Optional<ChatTicket> open(SealedTexts texts, String sealed) {
        return texts.open(PURPOSE, sealed, String.class)
                .map(text -> text.split(" ", 3))
                .map(parts ->
                        new ChatTicket(Long.parseLong(parts[0]), WireName.parse(Channel.class, parts[1]), parts[2]));
    }
}
