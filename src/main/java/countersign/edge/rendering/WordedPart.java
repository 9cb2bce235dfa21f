package countersign.edge.rendering;

import countersign.core.reply.Part;
import java.util.List;

/** A part with its words. A preview or a receipt also has the pieces that a card is drawn from. */
record WordedPart(Part part, String text, String summary, String lead, List<String> notes) {
    static WordedPart of(Part part, String text) {
        return new WordedPart(part, text, "", "", List.of());
    }
}
