package countersign.core.reply;

/**
 * A reply with its words.
 *
 * @param reply has no parts if the words were stored earlier, and are only being given again
 * @param json the object that the API returns and the history keeps
 */
public record Rendered(Reply reply, String text, String json) {
    @Override
    public String toString() {
        return "Rendered[" + reply.status().wire() + "]";
    }
}
