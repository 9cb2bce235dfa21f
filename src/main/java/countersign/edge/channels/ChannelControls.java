package countersign.edge.channels;

import static io.vertx.core.Future.failedFuture;

import countersign.core.endpoints.OperatorEndpoints;
import countersign.core.endpoints.OperatorEndpoints.Done;
import countersign.edge.channels.link.LinkStore;
import io.vertx.core.Future;
import java.util.Map;

/** The operators' controls over messages and links. Each use has been authenticated and audited already. */
record ChannelControls(ChannelStore store, LinkStore links) {
    private static final int MAX_LISTED = 1000;

    Future<Done> use(OperatorEndpoints.Use use) {
        return switch (use.control()) {
            case LIST_DEAD -> store.dead(MAX_LISTED).map(Done::ok);
            case RETRY_MESSAGE ->
                store.retry(use.target())
                        .map(found -> changed(found, "retried", "There is no dead message with this id."));
            case LIST_LINKS -> links.list(use.target()).map(Done::ok);
            case REVOKE_LINK ->
                links.revoke(null, use.target())
                        .map(found -> changed(found, "revoked", "There is no link with this id."));
            case ERASE ->
                store.erase(use.target()).compose(chats -> links.ended("erased").map(Done.ok(Map.of("chats", chats))));
            default -> failedFuture(use.control().wire() + " is not a control of the channels");
        };
    }

    private static Done changed(boolean found, String change, String otherwise) {
        return found ? Done.ok(Map.of(change, true)) : Done.error(404, otherwise);
    }
}
