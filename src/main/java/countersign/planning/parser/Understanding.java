package countersign.planning.parser;

import java.util.List;

/** What the parser made of a message. */
public sealed interface Understanding {
    /** Tool calls, in the order asked. */
    record Requests(List<ParsedRequest> requests) implements Understanding {}

    /** A wish to work on the sub-account of this name. */
    record Switch(String name) implements Understanding {}

    /** Something that no tool answers, and that has a set reply: {@code remarks.<name>} in the messages. */
    record Remark(String name) implements Understanding {}

    /** A wish to see the tools of one topic, or all of them. */
    record Help(String topic) implements Understanding {
        public static final Help ALL = new Help("all");
    }

    enum Plain implements Understanding {
        HELP,
        MORE,
        AGAIN,
        SWITCH_BACK,
        /** A greeting, and nothing else. */
        COURTESY,
        /** An action for another time, or on a schedule that no tool has. */
        NOT_NOW,
        /** An action is mentioned but not asked for: a negation, a question, a report. */
        NO_REQUEST,
        NOTHING
    }
}
