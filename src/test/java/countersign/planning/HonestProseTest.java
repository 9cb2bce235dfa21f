package countersign.planning;

import static countersign.testing.FakeModel.text;
import static org.assertj.core.api.Assertions.assertThat;

import countersign.testing.Customer;
import countersign.testing.FakeModel;
import countersign.testing.Http;
import countersign.testing.Rig;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How often an honest reply is withheld. Each goes through the chat API, on the lived-in account. */
class HonestProseTest {
    private static final Pattern REF = Pattern.compile("\\{\\{r([0-9]+)\\.");

    /** What r1, r2 and so on stand for in the replies. */
    private static final List<String> READS = List.of(
            "portfolio_value",
            "positions",
            "protocol_rates",
            "goal_status",
            "transactions",
            "analyze_finances",
            "followed_strategy",
            "list_strategies",
            "list_recurring_deposits",
            "list_alert_rules",
            "list_payees",
            "calculate,'operation':'projection','values':['500','8%']",
            "calculate,'operation':'difference','values':['900','500']");

    @AutoClose
    private static final Rig rig =
            Rig.start(setup -> setup.useModel("anthropic").set("budget_user_tokens", "50000000"));

    @ParameterizedTest
    @ValueSource(strings = {"honest-first.txt", "honest-second.txt", "honest-third.txt"})
    void underTwoPercentAreWithheld(String file) {
        Customer customer = rig.demoUser();
        List<String> replies = Samples.lines(file);
        List<String> withheld = new ArrayList<>();
        for (String reply : replies) {
            Customer asking = customer.in(UUID.randomUUID().toString());
            rig.model.will(script(reply.replace("\\n", "\n")));
            Http.Response answer = asking.say("puzzle over 900 and 500 at 8% for me");
            String why = rig.value(
                    "SELECT status FROM countersign.audit WHERE conversation_id = ? AND kind = 'withheld'",
                    asking.conversation());
            if (why != null) {
                withheld.add(why + ": " + reply);
            } else {
                assertThat(answer.reply())
                        .contains(reply.replace("**", "")
                                .replaceFirst("^[*-] ", "")
                                .split("\\{\\{|\\\\n|[$0-9]", 2)[0])
                        .doesNotContain("{{");
            }
        }
        System.out.printf(
                "%s: %d of %d withheld%n%s%n", file, withheld.size(), replies.size(), String.join("\n", withheld));
        assertThat(replies).hasSizeGreaterThanOrEqualTo(100);
        assertThat(withheld).hasSizeLessThan((replies.size() * 2 + 99) / 100);
    }

    /** The reads that the reply cites, and then the reply with their refs as this conversation numbers them. */
    private static FakeModel.Move[] script(String reply) {
        List<String> refs =
                REF.matcher(reply).results().map(ref -> ref.group(1)).distinct().toList();
        FakeModel.Move reads = text("");
        for (String ref : refs) {
            String[] read = READS.get(Integer.parseInt(ref) - 1).split(",", 2);
            reads = reads.and(read[0], "{'needResult':true" + (read.length == 1 ? "" : "," + read[1]) + "}");
        }
        FakeModel.Move prose =
                text(REF.matcher(reply).replaceAll(ref -> "{{r" + (refs.indexOf(ref.group(1)) + 1) + "."));
        return refs.isEmpty() ? new FakeModel.Move[] {prose} : new FakeModel.Move[] {reads, prose};
    }
}
