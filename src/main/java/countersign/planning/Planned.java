package countersign.planning;

import countersign.core.dialogue.Dialogue;
import countersign.core.reply.Reply;

/**
 * A reply on its way through the planner.
 *
 * @param understood false if nothing was made of the message
 * @param corrects the message asks for an action, or for a change to one
 */
record Planned(Reply reply, Dialogue dialogue, boolean understood, boolean corrects) {
    Planned(Reply reply, Dialogue dialogue, boolean understood) {
        this(reply, dialogue, understood, false);
    }
}
