package countersign.planning.intents;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.type.TypeReference;
import countersign.infra.config.ConfFiles;
import countersign.testing.Customer;
import countersign.testing.Http.Response;
import countersign.testing.Rig;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a customer gets, with no model, for messages that the parser's rules do not cover. */
class GuessedIntentsTest {
    private static final Rig rig = Rig.start();
    private static final String TOOL = "/tools/0/name";

    private final Customer customer = rig.demoUser().in(UUID.randomUUID().toString());

    @AfterAll
    static void stop() {
        rig.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            could I be connected with one of your people | talk_to_human       | answered
            transfer me to a live agent right now        | talk_to_human       | answered
            my debit card vanished                       | freeze_card         | needs_confirmation
            the shop billed me two times for one order   | dispute_transaction | needs_input
            have I got any dough left                    | portfolio_value     | answered
            """)
    void aLooselyWordedRequestReachesItsTool(String message, String tool, String status) {
        Response reply = customer.say(message);

        assertThat(reply.at(TOOL)).as(reply.reply()).isEqualTo(tool);
        assertThat(reply.status()).isEqualTo(status);
    }

    @Test
    void aGuessedPaymentTakesNoValueFromItsMessage() {
        Response reply = customer.say("I need to reimburse Maria, my coworker of 12 years");

        assertThat(reply.at(TOOL)).as(reply.reply()).isEqualTo("transfer");
        assertThat(reply.status()).isEqualTo("needs_input");
        assertThat(reply.json().at("/tools/0/args")).isEmpty();
    }

    @Test
    void anActionWithNothingToAskIsOnlySuggested() {
        Response reply = customer.say("quit pinging me about rates");

        assertThat(reply.status()).isNotEqualTo("needs_confirmation");
        assertThat(customer.say("switch off auto save").reply())
                .contains("You could say \"cancel my recurring deposit\"");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "do not block my card",
                "please don't freeze my card",
                "I never lost my card",
                "I don't want to reimburse a coworker"
            })
    void aDenialStartsNothing(String message) {
        Response reply = customer.say(message);

        assertThat(reply.at(TOOL)).as(reply.reply()).isIn("", "search_help");
    }

    @Test
    void anOpenQuestionGivesWayOnlyToWhatIsUrgent() {
        customer.say("send money");

        assertThat(customer.say("stick some in my piggy").reply()).contains("How much");
        assertThat(customer.say("I'd rather deal with a member of staff").at(TOOL))
                .isEqualTo("talk_to_human");
    }

    @Test
    void everySuggestionThatIsTakenUpIsUnderstood() {
        Map<String, List<String>> examples = new ConfFiles(Path.of("target/none"))
                .all("examples", ".yaml").stream()
                        .filter(file -> file.stem().equals("tools"))
                        .findFirst()
                        .orElseThrow()
                        .yaml(new TypeReference<>() {}, Map.of());

        assertThat(examples)
                .isNotEmpty()
                .allSatisfy((tool, sentences) -> assertThat(
                                customer.in(UUID.randomUUID().toString())
                                        .say(sentences.get(0))
                                        .reply())
                        .doesNotContain("didn't understand", "not sure that I understood", "can't act on"));
    }
}
