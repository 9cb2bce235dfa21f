package countersign.edge.channels;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.testing.Customer;
import countersign.testing.Eventually;
import countersign.testing.FakeMeta;
import countersign.testing.FakeProvider.Kind;
import countersign.testing.FakeProvider.Message;
import countersign.testing.Phone;
import countersign.testing.Rig;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Edits, deletions and quotes, on the providers that report them. */
class ChatEditTest {
    @AutoClose
    private static ChatRig chats;

    private static Rig rig;

    /** A chat whose messages can be named later. */
    private record Writer(Phone phone) {
        boolean onMeta() {
            return phone.provider instanceof FakeMeta;
        }

        ObjectNode draft(String text) {
            return onMeta()
                    ? chats.meta.message(phone.peer, Kind.TEXT, text, rig.clock.instant())
                    : chats.telegram.message(phone.peer, rig.clock.instant()).put("text", text);
        }

        String id(ObjectNode message) {
            return message.path(onMeta() ? "id" : "message_id").asText();
        }

        void deliver(String type, ObjectNode message) {
            phone.provider.deliver(onMeta() ? chats.meta.hook(message) : chats.telegram.update(type, message));
        }

        /** Gives the message's id once its reply holds {@code expected}. */
        String say(String text, String expected) {
            ObjectNode message = draft(text);
            deliver("message", message);
            assertThat(phone.next().text()).contains(expected);
            return id(message);
        }

        void edit(String id, String text) {
            ObjectNode edit = draft(text);
            if (onMeta()) {
                edit.put("type", "edit")
                        .putObject("edit")
                        .put("original_message_id", id)
                        .putObject("message")
                        .set("text", edit.remove("text"));
            } else {
                edit.put("message_id", Long.parseLong(id))
                        .put("edit_date", rig.clock.instant().getEpochSecond());
            }
            deliver("edited_message", edit);
        }

        String quote(String id, String text) {
            ObjectNode message = draft(text);
            if (onMeta()) {
                message.putObject("context").put("id", id);
            } else {
                message.putObject("reply_to_message").put("message_id", Long.parseLong(id));
            }
            deliver("message", message);
            return phone.next().text();
        }
    }

    @BeforeAll
    static void start() {
        chats = new ChatRig(starting -> {});
        rig = chats.rig;
    }

    private static void onBoth(BiConsumer<Writer, Customer> story) {
        chats.onEach((phone, customer) -> {
            if (phone.provider != chats.twilio) {
                story.accept(new Writer(phone), customer);
            }
        });
    }

    private static void assertClosed(Phone phone, Customer customer, String why) {
        phone.type("yes");
        assertThat(phone.next().text()).contains(why, "closed");
        phone.next();
        assertThat(chats.openProposal(customer)).isNull();
        assertThat(rig.cash(customer.id())).isEqualTo("1000.00");
    }

    @Test
    void editingTheMessageBehindAPreviewClosesItBeforeTheYesThatFollows() {
        onBoth((writer, customer) -> {
            writer.edit(writer.say("send 90 to wallet 42", "90.00"), "send 9 to wallet 42");
            assertClosed(writer.phone(), customer, "You edited");
        });
        assertThat(chats.telegram.allowedUpdates).contains("edited_message");
    }

    @Test
    void everyMessageThatLedToAPreviewIsBehindIt() {
        List<List<String>> requests = List.of(
                List.of("send 90", "wallet 42"),
                List.of("send 90 to wallet 42", "make it 15"),
                List.of("send 5000 to wallet 42", "make it 15"),
                List.of("withdraw 90", "make it 15"));
        onBoth((writer, customer) -> requests.forEach(request -> {
            for (int edited = 0; edited < request.size(); edited++) {
                List<String> ids =
                        request.stream().map(text -> writer.say(text, "")).toList();
                assertThat(chats.openProposal(customer)).as(request.toString()).isNotNull();
                writer.edit(ids.get(edited), "yes");
                assertThat(writer.phone().next().text()).contains("You edited");
                assertThat(chats.openProposal(customer)).isNull();
            }
            assertThat(rig.cash(customer.id())).isEqualTo("1000.00");
        }));
    }

    @Test
    void theNextPreviewInLineRestsOnTheSameMessage() {
        onBoth((writer, customer) -> {
            String request = writer.say("send 16 to wallet 42 and withdraw 26", "16.00");
            writer.say("yes", "26.00");
            writer.edit(request, "send 16 to wallet 42 and withdraw 2");
            assertThat(writer.phone().next().text()).contains("You edited", "26.00");
            assertThat(chats.openProposal(customer)).isNull();
        });
    }

    @Test
    void anEditWhileAQuestionIsOpenDropsTheOldValue() {
        onBoth((writer, customer) -> {
            writer.edit(writer.say("send 90", "?"), "send 9");
            assertThat(writer.phone().next().text()).contains("You edited");
            assertThat(writer.phone().say("wallet 42")).doesNotContain("90");
        });
    }

    @Test
    void otherEditsDoNothing() {
        onBoth((writer, customer) -> {
            String paid = writer.say("deposit 7", "7.00");
            writer.say("yes", "1,007.00");
            String read = writer.say("balance", "1,007.00");
            String abandoned = writer.say("withdraw", "?");
            String replaced = writer.say("send 5 to wallet 1001", "5.00");
            String request = writer.say("send 90 to wallet 42", "90.00");
            String doubt = writer.say("hmm", "90.00");
            List.of(paid, read, abandoned, replaced, doubt).forEach(id -> writer.edit(id, "yes"));
            writer.edit(request, "send 90 to wallet 42");
            assertThat(writer.phone().say("yes")).contains("Sent 90.00").doesNotContain("already");
        });
    }

    @Test
    void anEditThatCannotBeActedOnYetHoldsBackTheYes() {
        Customer customer = rig.customer();
        Writer writer = new Writer(chats.telegram.phone().link(customer));
        String request = writer.say("send 90 to wallet 42", "90.00");
        Runnable mend = chats.breakRecord("NEW.kind = 'answer' AND NEW.user_id = '" + customer.id() + "'");
        writer.edit(request, "send 9 to wallet 42");
        Eventually.check(() -> assertThat(rig.sql("SELECT id FROM countersign.inbox WHERE error IS NOT NULL"))
                .isNotEmpty());
        mend.run();
        assertClosed(writer.phone(), customer, "You edited");
    }

    @Test
    void aDeletionClosesThePreviewAndSoDoesAnEditThatNamesNoMessage() {
        Customer customer = rig.customer();
        Writer writer = new Writer(chats.meta.phone().link(customer));
        Consumer<ObjectNode> deliver = message -> writer.deliver("message", message.without("text"));

        String request = writer.say("send 90 to wallet 42", "90.00");
        ObjectNode deletion = writer.draft("").put("type", "revoke");
        deletion.putObject("revoke").put("original_message_id", request);
        deliver.accept(deletion);
        assertClosed(writer.phone(), customer, "You deleted");

        writer.say("send 80 to wallet 42", "80.00");
        ObjectNode unnamed = writer.draft("").put("type", "unsupported");
        unnamed.putObject("unsupported").put("type", "edit");
        deliver.accept(unnamed);
        assertClosed(writer.phone(), customer, "You edited");
    }

    @Test
    void aMessageThatArrivesAfterItsOwnEditIsNotRun() {
        Customer customer = rig.customer();
        Writer writer = new Writer(chats.meta.phone().link(customer));
        ObjectNode late = writer.draft("send 90 to wallet 42");
        writer.edit(writer.id(late), "send 9 to wallet 42");
        writer.deliver("message", late);
        assertThat(writer.phone().next().text()).contains("before I read it");
        assertThat(chats.openProposal(customer)).isNull();
    }

    @Test
    void aYesThatQuotesAnOlderPreviewOrRequestConfirmsNothing() {
        onBoth((writer, customer) -> {
            Message older = writer.phone().ask("send 5 to wallet 42");
            String request = writer.say("withdraw 30", "30.00");
            writer.quote(older.id(), "yes");
            writer.quote(request, "yes");
            assertThat(rig.cash(customer.id())).isEqualTo("1000.00");
            assertThat(writer.quote(writer.phone().ask("withdraw 50").id(), "yes"))
                    .contains("949.50");
        });
    }

    @Test
    void aCorrectionThatQuotesAPreviewRestsOnTheMessageBehindThatOne() {
        onBoth((writer, customer) -> {
            String older = writer.say("send 5 to wallet 42", "5.00");
            writer.say("withdraw 30", "30.00");
            writer.quote(older, "make it 15");
            writer.edit(older, "send 5 to wallet 1001");
            assertClosed(writer.phone(), customer, "You edited");
        });
    }

    @Test
    void aCorrectionAppliesToThePreviewOrRequestThatItQuotes() {
        onBoth((writer, customer) -> {
            Message older = writer.phone().ask("send 5 to wallet 42");
            String request = writer.say("withdraw 30", "30.00");
            assertThat(writer.quote(older.id(), "make it 15")).contains("Send 15.00 USDC to wallet 42");
            assertThat(writer.quote(request, "make it 16")).contains("Withdraw 16.00");
        });
    }
}
