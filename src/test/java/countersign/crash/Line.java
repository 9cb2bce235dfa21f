package countersign.crash;

/** A customer's way to the gateways. Each method returns once a gateway has taken the message. */
interface Line {
    /** A message to the customer. A preview has the values of its two buttons. */
    record Heard(String text, String yes, String no) {}

    String name();

    /** With {@code twice}, as after a double tap, a second copy races the first. */
    void type(String text, boolean twice);

    void press(Heard preview, boolean yes, boolean twice);

    /** The customer stops waiting for this outcome for now. */
    default void leave(Wish wish, Heard preview) {}

    /** Takes in the messages that have arrived unasked. */
    default void listen() {}

    /** Looks for the outcomes that the customer stopped waiting for. */
    default void catchUp() {
        listen();
    }
}
