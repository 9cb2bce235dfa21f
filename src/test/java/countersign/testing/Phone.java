package countersign.testing;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.testing.FakeProvider.Kind;
import countersign.testing.FakeProvider.Message;
import java.util.List;

/** One person's chat with the bot. Its methods block, and it belongs to one thread. */
public final class Phone {
    public final FakeProvider provider;
    public final String peer;
    private int read;

    public Phone(FakeProvider provider, String peer) {
        this.provider = provider;
        this.peer = peer;
    }

    /** Sends something now, which reaches the gateway when the test says so. */
    public FakeProvider.Delivery compose(Kind kind, String content) {
        return provider.compose(peer, kind, content, provider.clock.instant());
    }

    public Phone send(Kind kind, String content) {
        assertThat(provider.deliver(compose(kind, content))).isEqualTo(200);
        return this;
    }

    public Phone type(String text) {
        return send(Kind.TEXT, text);
    }

    /** Types, and waits for the next message. */
    public Message ask(String text) {
        return type(text).next();
    }

    public String say(String text) {
        return ask(text).text();
    }

    public Phone press(String data) {
        return send(Kind.BUTTON, data);
    }

    /** Waits for the first message that has not been read. */
    public Message next() {
        Eventually.check(() ->
                assertThat(provider.received(peer)).as("messages to " + peer).hasSizeGreaterThan(read));
        return provider.received(peer).get(read++);
    }

    public List<Message> unread() {
        return provider.received(peer).stream().skip(read).toList();
    }

    /** Links this chat to the customer's account. */
    public Phone link(Customer customer) {
        assertThat(say("link " + customer.post("/links").at("/code"))).contains("linked to account " + customer.id());
        return this;
    }
}
