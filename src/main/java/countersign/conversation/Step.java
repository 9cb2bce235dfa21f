package countersign.conversation;

import countersign.core.dialogue.Dialogue;
import countersign.core.reply.Reply;

/** A reply, and the dialogue as that reply leaves it. */
record Step(Reply reply, Dialogue dialogue) {
    /** For a reply that the planner had no part in. */
    static Step byCode(Reply reply, Dialogue before) {
        return new Step(reply, before.with(before.topic().after(reply)).spokenBy(false));
    }
}
