package countersign.actions.proposal;

import countersign.core.Audience;
import countersign.core.Channel;
import countersign.core.reply.Reply;

/** Gives a new preview's words for its audit row, and for nothing else. The wiring supplies it from the edge. */
@FunctionalInterface
public interface PreviewTranscript {
    String of(Reply preview, Audience audience, Channel channel);
}
