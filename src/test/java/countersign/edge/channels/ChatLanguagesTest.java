package countersign.edge.channels;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.reply.Part;
import countersign.core.reply.StoredNotice;
import countersign.edge.rendering.Wording;
import countersign.infra.json.Json;
import countersign.testing.Customer;
import countersign.testing.Eventually;
import countersign.testing.FakeProvider;
import countersign.testing.Fixtures;
import countersign.testing.Phone;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class ChatLanguagesTest {
    @AutoClose
    private static ChatRig chats;

    @BeforeAll
    static void start() {
        chats = new ChatRig(starting -> starting.set("languages", "en,es,pt"));
    }

    private static String said(String language, String key) {
        return new Wording(Fixtures.FILES.in(language)).say(key);
    }

    @Test
    void buttonsAndReceiptsFollowTheChat() {
        Customer customer = chats.rig.customer();
        Phone phone = chats.telegram.phone().link(customer);
        FakeProvider.Message preview = phone.ask("envía 20 a la billetera 42");
        String confirm = said("es", "channel.confirm_button");
        assertThat(preview.buttons()).containsKeys(confirm, said("es", "channel.cancel_button"));
        assertThat(phone.press(preview.buttons().get(confirm)).next().text())
                .contains("20")
                .doesNotContain("Sent");
        assertThat(chats.rig.cash(customer.id())).startsWith("979");
        assertThat(phone.send(FakeProvider.Kind.PICTURE, "").next().text()).isEqualTo(said("es", "channel.only_text"));
    }

    @Test
    void newsFollowsTheChatAndTheLatestConversation() {
        Customer customer = chats.rig.customer();
        Phone phone = chats.telegram.phone().link(customer);
        phone.say("qual é o meu saldo");
        customer.say("¿cuánto tengo?");
        JsonNode fields = Json.object()
                .put("recurringDepositId", "rd-1")
                .put("amount", "5")
                .put("asset", "USDC");
        Part.Notice news = new Part.Notice("recurring_deposit_ran", fields);
        chats.announce(customer, Json.parse(Json.write(new StoredNotice(null, news))), "notices", null);

        assertThat(phone.next().text()).containsPattern("(?i)seu|teu|recorrente");
        Eventually.check(
                () -> assertThat(customer.in("notices").history().body()).contains("\"language\":\"es\""));
    }

    @Test
    void aChatWithNoLinkIsAnsweredInItsWordsOrItsAppsLanguage() {
        assertThat(chats.telegram.phone().say("hola, ¿cuánto tengo?")).contains(said("es", "link.not_linked"));

        Phone phone = chats.telegram.phone();
        ObjectNode message =
                chats.telegram.message(phone.peer, chats.rig.clock.instant()).put("text", "/start");
        message.withObjectProperty("from").put("language_code", "pt-br");
        chats.telegram.deliver(chats.telegram.update("message", message));
        assertThat(phone.next().text()).contains(said("pt", "link.not_linked"));
    }
}
