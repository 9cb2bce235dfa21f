package countersign.edge.channels;

import countersign.core.reply.Part;
import countersign.core.reply.Reply;
import countersign.core.reply.Status;
import countersign.edge.channels.provider.Provider;
import countersign.edge.rendering.OutsideText;
import countersign.infra.json.Json;
import countersign.infra.json.Uuids;
import countersign.infra.store.Sql;
import io.vertx.core.Future;
import io.vertx.sqlclient.Row;
import io.vertx.sqlclient.SqlClient;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The answers that a question offers as buttons. A button carries only the question's id and its own place, so whatever
 * a sender claims to have pressed, the answer is one that this chat was offered.
 */
record AnswerButtons(UUID id, List<String> answers) {
    /** WhatsApp's list holds no more. A part of the answers would pass for all of them, so a longer one has no buttons. */
    private static final int MOST = 10;

    private static final Pattern DATA = Pattern.compile("c:" + Uuids.FORM + ":[0-9]");

    private static final String OPEN =
            "SELECT choices FROM outbox WHERE chat_id = $1 AND conversation_id = $2 AND choices IS NOT NULL";

    /** Null unless the reply asks for a part of a request, and offers answers. */
    static @Nullable AnswerButtons of(UUID id, Reply reply) {
        if (reply.status() != Status.NEEDS_INPUT
                || reply.tools().isEmpty()
                || reply.preview().isPresent()) {
            return null;
        }
        List<String> answers = List.of();
        for (Part part : reply.parts()) {
            if (part instanceof Part.Question question) {
                answers = question.choices();
            }
        }
        List<String> shown = answers.stream().map(OutsideText::inline).toList();
        return shown.isEmpty() || shown.size() > MOST || shown.contains("") ? null : new AnswerButtons(id, shown);
    }

    static @Nullable AnswerButtons from(Row outgoing) {
        String json = outgoing.getString("choices");
        return json == null ? null : Json.parse(json, AnswerButtons.class);
    }

    /** Whether the conversation has moved on from its question. A remark of ours or a request to wait leaves it open. */
    static boolean areEndedBy(Reply reply) {
        return reply.retryAfterSeconds() == 0
                && (reply.status() != Status.ANSWERED || !reply.tools().isEmpty());
    }

    static boolean isPress(String data) {
        return DATA.matcher(data).matches();
    }

    /** The answer that a button stands for. Empty unless it is under the question that is open in this chat. */
    static Future<Optional<String>> pressed(SqlClient sql, long chatId, String conversationId, String data) {
        return Sql.rows(sql, OPEN, chatId, conversationId)
                .map(rows -> rows.stream()
                        .flatMap(row -> Stream.ofNullable(from(row)))
                        .flatMap(choices -> choices.buttons().stream())
                        .filter(button -> button.data().equals(data))
                        .map(Provider.Button::title)
                        .findFirst());
    }

    List<Provider.Button> buttons() {
        return IntStream.range(0, answers.size())
                .mapToObj(place -> new Provider.Button(answers.get(place), "c:" + id + ":" + place))
                .toList();
    }
}
