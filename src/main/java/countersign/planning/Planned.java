package countersign.planning;

import countersign.core.dialogue.Dialogue;
import countersign.core.reply.Reply;

/**
 * A reply on its way through the planner.
 *
 * @param understood false if nothing was made of the message
 * @param corrects the message asks for an action, or for a change to one
 * @param declines the customer no longer wants the open preview
 */
record Planned(Reply reply, Dialogue dialogue, boolean understood, boolean corrects, boolean declines) {
    static Planned declining(Reply reply, Dialogue dialogue) {
        return new Planned(reply, dialogue, true, false, true);
    }

    Planned(Reply reply, Dialogue dialogue, boolean understood, boolean corrects) {
        this(reply, dialogue, understood, corrects, false);
    }

    Planned(Reply reply, Dialogue dialogue, boolean understood) {
        this(reply, dialogue, understood, false);
    }
}
