package countersign.planning;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.testing.Customer;
import countersign.testing.Http;
import countersign.testing.Rig;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Messages that invite a wrong preview. Each gets the right one or none, with no model. */
class MisreadingsTest {
    private static final String PAYEES =
            "Minh,Minh An,Anna,Anna A,Kim,Kim So,Joe,Joe Cash,Alex,Alex 2,Priya Nair,Dr. Patel,"
                    + "Mum and Dad,Nguyễn Văn An,Flat 2,Studio 54,Ana de la Cruz,José,Zoë,June,Sol,Dai,Buck";

    @AutoClose
    private static final Rig rig = Rig.start();

    private static final Customer demo = rig.demoUser();

    @BeforeAll
    static void savePayees() {
        int wallet = 1001;
        for (String name : PAYEES.split(",", -1)) {
            rig.sql(
                    "INSERT INTO sandbox.payees VALUES (?, ?, ?) RETURNING name",
                    demo.id(),
                    name,
                    Integer.toString(wallet++));
        }
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/misreadings.csv", delimiter = '|', quoteCharacter = '`')
    void previewsWhatWasMeantOrNothing(String messages, String locale, String previews, String lastSays) {
        Customer fresh = demo.in(UUID.randomUUID().toString());
        Customer customer = locale == null ? fresh : fresh.with("locale", locale);
        String cash = rig.cash(demo.id());
        List<String> shown = new ArrayList<>();
        String last = "";

        for (String message : messages.split(" / ", -1)) {
            Http.Response reply = customer.say(message.replace("\\n", "\n"));
            shown.add(reply.confirmationId().isEmpty() ? "-" : withoutHolder(reply.at("/confirmation/summary")));
            last = reply.reply();
        }

        assertThat(String.join(" / ", shown)).isEqualTo(previews);
        assertThat(last).contains(Objects.toString(lastSays, ""));
        assertThat(rig.cash(demo.id())).isEqualTo(cash);
    }

    private static String withoutHolder(String summary) {
        return summary.replaceFirst(", held by User [0-9]+", "");
    }
}
