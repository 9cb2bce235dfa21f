package countersign.edge.http;

import static io.vertx.core.Future.succeededFuture;

import countersign.core.Caller;
import countersign.core.Channel;
import countersign.core.Decision;
import countersign.core.Screen;
import countersign.core.Turn;
import countersign.core.endpoints.ChatEndpoints;
import countersign.core.endpoints.GateEndpoints;
import countersign.core.privacy.SecretMask;
import countersign.core.reply.Preview;
import countersign.core.reply.Rendered;
import countersign.edge.rendering.Wording;
import countersign.identity.CredentialEndpoints;
import countersign.infra.crypto.Randomness;
import countersign.infra.json.Uuids;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.RoutingContext;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Chat and confirm. */
public record ChatRoutes(ZoneId defaultZone, Wording wording, Clock clock) implements PublicApi.Routes {
    private static final String SEEN = "seenConfirmationId";
    private static final Pattern KEY_FORM = Pattern.compile("[\\x20-\\x7e]{1,255}");

    @Override
    public void mount(PublicApi api) {
        api.customer(
                HttpMethod.POST, "/chat", (context, caller) -> run(context, chat(RequestBody.of(context), caller)));
        api.customer(HttpMethod.POST, "/confirm", (context, caller) -> {
            RequestBody body = RequestBody.of(context);
            return withSignInTime(api.vertx(), body, caller).compose(known -> run(context, confirm(body, known)));
        });
    }

    /** A chat's preview may need a fresh login. Where the token does not say when that was, the gateway may have seen it. */
    private static Future<Caller> withSignInTime(Vertx vertx, RequestBody body, Caller caller) {
        String conversation = body.id("conversationId");
        return caller.login().signedInAt() != null
                        || Stream.of(Channel.values())
                                .noneMatch(channel -> conversation.startsWith(channel.wire() + "-"))
                ? succeededFuture(caller)
                : CredentialEndpoints.SIGNED_IN_AT
                        .ask(vertx, caller)
                        .map(at -> caller.with(caller.login().since(at.orElse(null))));
    }

    private ChatEndpoints.Message chat(RequestBody body, Caller caller) {
        String text = body.text(
                body.json().hasNonNull("question") && !body.json().hasNonNull("message") ? "question" : "message",
                Turn.MAX_TEXT);
        String actingAs = body.optionalId("actingAsUserId");
        if (actingAs != null && !actingAs.chars().allMatch(c -> c > ' ' && c <= '~')) {
            throw new Problem(400, "actingAsUserId is not a user id.");
        }
        return new ChatEndpoints.Message(
                turn(body, caller.as(actingAs), wording.languages().secrets().hide(text), Turn.Source.TYPED), null);
    }

    private ChatEndpoints.Message confirm(RequestBody body, Caller caller) {
        boolean approved = body.flag("approved");
        Wording words = wording.in(body.audience(defaultZone));
        String id = body.optionalId("confirmationId");
        UUID proposal =
                id == null ? null : Uuids.parse(id).orElseThrow(() -> new Problem(404, words.say("action.not_found")));
        return new ChatEndpoints.Message(
                turn(
                        body,
                        caller,
                        words.say(approved ? "conversation.approve" : "conversation.decline"),
                        Turn.Source.PRESSED),
                new Decision(approved ? Decision.Kind.YES : Decision.Kind.NO, proposal, null));
    }

    private Turn turn(RequestBody body, Caller caller, String text, Turn.Source source) {
        Instant now = clock.instant();
        return new Turn(
                Randomness.id(now),
                caller,
                body.id("conversationId"),
                Channel.WEB,
                body.audience(defaultZone),
                text,
                source,
                now,
                screen(body));
    }

    private static Screen screen(RequestBody body) {
        String seen = body.optionalId(SEEN);
        if (seen == null) {
            return body.json().has(SEEN) ? Screen.showing(null) : Screen.UNKNOWN;
        }
        return Screen.showing(
                Uuids.parse(seen).orElseThrow(() -> new Problem(400, SEEN + " must be a confirmation's id, or null.")));
    }

    private static Future<Buffer> run(RoutingContext context, ChatEndpoints.Message message) {
        context.response().putHeader("x-request-id", message.turn().id().toString());
        String key = context.request().getHeader("idempotency-key");
        if (key != null && !KEY_FORM.matcher(key).matches()) {
            throw new Problem(400, "Idempotency-Key must be 1 to 255 printable ASCII characters, such as a UUID.");
        }
        Future<Rendered> turn = key == null
                ? ChatEndpoints.TURN.ask(context.vertx(), message)
                : ChatEndpoints.TURN_ONCE.ask(context.vertx(), new ChatEndpoints.Keyed(message, key));
        return turn.map(rendered -> {
            Optional<Preview> preview = rendered.reply().preview();
            if (preview.isPresent() && context.response().closed()) {
                GateEndpoints.UNDELIVERED.ask(context.vertx(), preview.get().id());
            }
            String text = message.turn().text();
            return TurnResponses.body(
                    message.turn().conversationId(), text.contains(SecretMask.MARK) ? text : null, rendered);
        });
    }
}
