package countersign.edge.channels;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.testing.Customer;
import countersign.testing.Eventually;
import countersign.testing.FakeMeta;
import countersign.testing.FakeProvider.Message;
import countersign.testing.FakeTelegram;
import countersign.testing.FakeTwilio;
import countersign.testing.Phone;
import countersign.testing.Rig;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** A question's answers as buttons. The fakes refuse whatever is beyond a provider's limits. */
class ChatChoicesTest {
    private static final String STALE = "no longer open";

    @AutoClose
    private static ChatRig chats;

    private static Rig rig;

    @BeforeAll
    static void start() {
        chats = new ChatRig(starting -> {});
        rig = chats.rig;
    }

    /** They get the wallets from 42 up. */
    private static void save(Customer customer, String... payees) {
        for (int i = 0; i < payees.length; i++) {
            rig.sql("INSERT INTO sandbox.payees VALUES (?, ?, ?)", customer.id(), payees[i], Integer.toString(42 + i));
        }
    }

    private static void withButtons(BiConsumer<Phone, Customer> story) {
        chats.onEach((phone, customer) -> {
            if (!(phone.provider instanceof FakeTwilio)) {
                story.accept(phone, customer);
            }
        });
    }

    @Test
    void aPressIsTheAnswerAndASecondOneIsStale() {
        withButtons((phone, customer) -> {
            save(customer, "Sam Cole", "Sam Reed");
            Message question = phone.ask("send 20 to Sam");
            assertThat(question.buttons()).containsOnlyKeys("Sam Cole", "Sam Reed");
            String cole = question.buttons().get("Sam Cole");
            String reed = question.buttons().get("Sam Reed");
            assertThat(chats.meta.rows).doesNotContainKey(reed);

            assertThat(phone.press(reed).next().text()).contains("Send 20.00 USDC to wallet 43 (Sam Reed");
            if (phone.provider instanceof FakeTelegram) {
                Eventually.check(() -> assertThat(question.buttons()).isEmpty());
            }
            assertThat(phone.press(cole).next().text()).contains(STALE, "wallet 43 (Sam Reed");
            assertThat(rig.cash(customer.id())).isEqualTo("1000.00");
            assertThat(phone.say("yes")).contains("Sent 20.00 USDC to wallet 43");
        });
    }

    @Test
    void everyProviderNamesTheAnswersAndTakesATypedOne() {
        chats.onEach((phone, customer) -> {
            save(customer, "Sam Cole", "Sam Reed");
            assertThat(phone.say("send 20 to Sam")).contains("Sam Cole or Sam Reed");
            assertThat(phone.say("Sam Cole")).contains("Send 20.00 USDC to wallet 42");
        });
    }

    @Test
    void anOldButtonDoesNotAnswerANewQuestionOrSpoilIt() {
        withButtons((phone, customer) -> {
            save(customer, "Sam Cole", "Sam Reed");
            String old = phone.ask("send 20 to Sam").buttons().get("Sam Cole");
            String fresh = phone.ask("send 300 to Sam").buttons().get("Sam Reed");
            assertThat(phone.press(old).next().text()).contains(STALE);
            assertThat(phone.press(fresh.replaceAll(".$", "7")).next().text()).contains(STALE);
            assertThat(phone.press(fresh).next().text()).contains("Send 300.00 USDC to wallet 43");
        });
    }

    @Test
    void aButtonWorksOnlyInItsOwnChat() {
        withButtons((phone, customer) -> {
            Customer other = rig.customer();
            Phone stranger = phone.provider.phone().link(other);
            save(customer, "Sam Cole", "Sam Reed");
            save(other, "Sam Cole", "Sam Reed");
            String button = phone.ask("send 20 to Sam").buttons().get("Sam Cole");
            stranger.ask("send 5 to Sam");
            assertThat(stranger.press(button).next().text()).contains(STALE);
        });
    }

    @Test
    void aPressCannotApproveWhatWasAskedOnTheWebMeanwhile() {
        withButtons((phone, customer) -> {
            save(customer, "Sam Cole", "Sam Reed");
            String button = phone.ask("send 20 to Sam").buttons().get("Sam Cole");
            rig.sql(
                    "UPDATE countersign.outbox SET choices = replace(choices, 'Sam Cole', 'yes') WHERE user_id = ?",
                    customer.id());
            customer.in(chats.conversation(customer)).say("withdraw 50");

            assertThat(phone.press(button).next().text()).contains(STALE, "Withdraw 50.00 USDC");
            assertThat(rig.cash(customer.id())).isEqualTo("1000.00");
            assertThat(chats.openProposal(customer)).isNotNull();
        });
    }

    @Test
    void longAndAlikeNamesFitAndStayText() {
        String first = "Sam and the Northern Riverside Rowing Club of Greater London";
        String second = "Sam and the Northern Riverside Sailing Club of Greater London";
        withButtons((phone, customer) -> {
            save(customer, first, second, "Sam *Star*", "Sam Party " + "🎉".repeat(25));
            Message question = phone.ask("send 20 to Sam");
            assertThat(question.buttons())
                    .hasSize(4)
                    .allSatisfy((title, data) -> assertThat(title).matches("[1-4]\\. Sam.*"));
            if (phone.provider instanceof FakeMeta) {
                assertThat(question.buttons().values().stream().map(chats.meta.rows::get))
                        .contains(first, second);
                assertThat(question.text()).doesNotContain("*Star*");
            }
        });
    }

    @Test
    void aNameIsOnlyEverAnAnswerWhateverItSays() {
        List<String> names = List.of("Sam \"Bo\" O’Hara", "Sam send 900 to wallet 44", "Sam  •  cancel");
        withButtons((phone, customer) -> {
            save(customer, names.toArray(String[]::new));
            Set<String> previews = new HashSet<>();
            for (int place = 0; place < names.size(); place++) {
                List<String> buttons = phone.ask("send 20 to Sam").buttons().values().stream()
                        .sorted()
                        .toList();
                previews.add(phone.press(buttons.get(place)).next().text().replaceAll("(?s) \\(.*", ""));
                phone.ask("no");
            }
            assertThat(previews)
                    .containsExactlyInAnyOrder(
                            "Send 20.00 USDC to wallet 42",
                            "Send 20.00 USDC to wallet 43",
                            "Send 20.00 USDC to wallet 44");
        });
    }

    @Test
    void aQuestionAboutHowOftenHasButtonsToo() {
        withButtons((phone, customer) -> {
            Message question = phone.ask("set up a recurring deposit of 25");
            assertThat(phone.press(question.buttons().get("monthly")).next().text())
                    .contains("monthly deposit of 25.00");
        });
    }
}
