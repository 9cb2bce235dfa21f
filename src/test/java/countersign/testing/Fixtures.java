package countersign.testing;

import countersign.actions.records.Action;
import countersign.actions.records.Terms;
import countersign.core.ActionState;
import countersign.core.Audience;
import countersign.core.Caller;
import countersign.core.Channel;
import countersign.core.ToolCall;
import countersign.core.Turn;
import countersign.core.reply.Part;
import countersign.core.reply.Reply;
import countersign.core.reply.Status;
import countersign.core.tools.Catalogue;
import countersign.edge.rendering.Renderer;
import countersign.edge.rendering.Wording;
import countersign.infra.config.ConfFiles;
import countersign.infra.json.Json;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.UUID;

/** What the tests that need no running gateway share: the shipped files, and a customer's turns and actions. */
public final class Fixtures {
    public static final ConfFiles FILES = new ConfFiles(Path.of("conf"));
    public static final Catalogue CATALOGUE = Catalogue.load(FILES);
    public static final Renderer RENDERER = new Renderer(new Wording(FILES), CATALOGUE);
    public static final Audience AUDIENCE = new Audience(null, ZoneOffset.UTC);
    public static final Instant NOW = Instant.parse("2027-01-04T12:00:00Z");

    private Fixtures() {}

    public static Turn turn(Channel channel, Turn.Source source, String text) {
        return new Turn(
                UUID.randomUUID(), new Caller("7", "token", null, null), "c", channel, AUDIENCE, text, source, NOW);
    }

    /** An open proposal to deposit 5. {@code code} may be null. */
    public static Action proposal(
            String user, String conversation, List<String> warnings, String code, Action.Asking asking) {
        Terms terms = new Terms(new ToolCall("deposit", Json.object().put("amount", "5")), Json.EMPTY, warnings, null);
        return new Action(
                UUID.randomUUID(),
                user,
                user,
                conversation,
                Channel.WEB,
                UUID.randomUUID(),
                AUDIENCE.in("en"),
                ActionState.PROPOSED,
                new Action.Proposal(terms, code, null, null, List.of(), null, null, null),
                NOW.plusSeconds(3600),
                asking,
                null,
                null);
    }

    public static String words(Part part, Audience audience) {
        return RENDERER.text(Reply.of(Status.ANSWERED, List.of(part)), audience, Channel.WEB);
    }
}
