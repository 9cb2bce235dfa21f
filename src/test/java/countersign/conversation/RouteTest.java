package countersign.conversation;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.core.ActionState;
import countersign.core.Channel;
import countersign.core.Decision;
import countersign.core.ToolCall;
import countersign.core.Turn;
import countersign.core.dialogue.Dialogue;
import countersign.core.dialogue.Topic;
import countersign.infra.json.Json;
import countersign.testing.Fixtures;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RouteTest {
    /** {@code before} is what the last reply was, and {@code latest} the state of the action last spoken of. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            FORWARDED |            | -        | PROPOSED  | REFUSE_FORWARDED
            TYPED     |            | -        | PROPOSED  | PLANNER
            TYPED     | YES        | -        | PROPOSED  | GATE
            VOICE     | YES        | -        | PROPOSED  | GATE
            TYPED     | UNSURE     | -        | PROPOSED  | GATE
            TYPED     | YES        | question | PROPOSED  | PLANNER
            PRESSED   | YES        | question | PROPOSED  | GATE
            TYPED     | NO         | question | PROPOSED  | GATE
            TYPED     | NO         | question |           | DROP_QUESTION
            TYPED     | CASUAL_YES | -        | SUCCEEDED | GATE
            TYPED     | NO         | -        | SUCCEEDED | NOTHING_TO_CONFIRM
            TYPED     | NO         | -        | UNKNOWN   | GATE
            TYPED     | NO         | -        | EXECUTING | GATE
            TYPED     | YES        | -        |           | NOTHING_TO_CONFIRM
            TYPED     | YES        | prose    |           | PLANNER
            TYPED     | NO         | prose    |           | PLANNER
            PRESSED   | YES        | prose    |           | NOTHING_TO_CONFIRM
            PRESSED   | NO         | prose    |           | DROP_QUESTION
            """)
    void aMessageGoesOneWay(Turn.Source source, Decision.Kind kind, String before, ActionState latest, Route expected) {
        Turn turn = Fixtures.turn(Channel.WEB, source, "");
        Decision decision = kind == null ? null : Decision.bare(kind);
        Dialogue dialogue = Dialogue.NEW
                .spokenBy(before.equals("prose"))
                .with(
                        before.equals("question")
                                ? new Topic(new ToolCall("transfer", Json.EMPTY), Topic.Stage.ASKING, List.of())
                                : Topic.NONE);
        assertThat(Route.of(turn, Route.isAnswer(turn, decision, dialogue) ? decision : null, dialogue, latest))
                .isEqualTo(expected);
    }
}
