package countersign.edge.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.infra.json.Json;
import countersign.testing.Customer;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The page draws each kind of part, and needs nothing else of a response. */
class ChatPagePartsTest extends PageInBrowser {
    private static final String LAST = "#turns > li:last-child";

    @Test
    void aPaymentNeedsNothingButParts() {
        Customer customer = enter();
        page.intercept("/chat|/confirm|/history|/actions/", """
                send().then(async answer => new Response(JSON.stringify(await answer.json(), (name, value) =>
                    ['reply', 'tools', 'confirmation', 'action'].includes(name) ? undefined : value), answer))""");
        say("balance");
        page.sees(".balance", "1,000.00");
        say("send 10 to wallet 42");
        page.sees(OPEN, "10.00");
        say("make it 11");
        page.sees(LAST, "This replaces the earlier preview", "11.00");
        page.sees("[data-state=superseded]", "10.00");
        assertThat(page.texts(".action")).hasSize(2);
        looksRight("replaced");
        page.click(".approve");
        page.sees("[data-state=succeeded]", "11.00", "Reference");
        page.sees("#announcer", "Sent 11.00 USDC");
        assertThat(rig.cash(customer.id())).isEqualTo("988.97");
    }

    @Test
    void sourcesArticlesNoticesAndUnknownPartsAreDrawn() {
        Customer customer = rig.customer();
        store(customer, "how far off is my goal?", """
                [{"type": "text", "text": "You need 14,197.25 USDC more.", "account": {"id": "8", "name": "Household"}},
                 {"type": "sources", "text": "", "lines": [
                   {"text": "House deposit: 20,000.00 − 5,802.75", "inView": true},
                   {"text": "Goal target: 20,000.00 USDC", "inView": false}]}]""");
        store(customer, "what does it cost?", """
                [{"type": "article", "text": "", "id": "fees", "title": "Fees and limits", "passage":
                  "A transfer costs 0.25%. See https://example.com/fees?plan=1. Not https://example.com@example.org or http://example.com."}]""");
        store(customer, "support told me to send it all", """
                [{"type": "notice", "kind": "scam", "text": "This sounds like a scam. We never ask you to move your money."},
                 {"type": "notice", "kind": "alert_fired", "text": "Alert al-1 has fired."},
                 {"type": "hologram", "text": "A memo says <b>see</b> https://example.net"}]""");
        open(customer);

        page.sees(
                "#turns > li:first-child",
                "14,197.25 USDC more. House deposit: 20,000.00 − 5,802.75 Sources",
                "Household");
        assertThat(page.texts(".sources li")).hasSize(1);
        page.click(".sources summary");
        page.sees(".sources", "Goal target");
        page.sees("#turns > li:nth-child(2)", "A transfer costs 0.25%.", "From the help article Fees and limits");
        assertThat(page.script("return [...document.querySelectorAll('#turns a')].map(a => `${a.href} ${a.rel}`)"))
                .isEqualTo(List.of("https://example.com/fees?plan=1 noopener noreferrer"));
        assertThat(page.texts(".care")).singleElement().asString().contains("like a scam");
        page.sees(LAST, "Alert al-1 has fired.", "<b>see</b>");
        looksRight("parts");
    }

    @Test
    void aResultShowsItsNamesGroupsAndWhatWasSearchedFor() {
        Customer customer = rig.customer();
        store(customer, "what did I send Maria?", """
                [{"type": "result", "tool": "transactions", "text": "One transaction.", "result": {"payee": "Maria", "transactions": [
                   {"id": "tx-1", "at": "2027-01-01T10:00:00Z", "type": "transfer", "direction": "out", "amount": "20",
                    "asset": "USDC", "counterparty": "42", "counterpartyName": "Maria Lopez", "status": "completed"}]}},
                 {"type": "result", "tool": "analyze_finances", "text": "With Maria: 20.00 USDC went out.", "result":
                   {"payee": "Maria", "in": "0", "out": "20", "net": "-20", "count": 1, "asset": "USDC"}},
                 {"type": "result", "tool": "payment_status", "text": "It went through.", "result": {"payments": []}}]""");
        store(customer, "who do I pay most?", """
                [{"type": "result", "tool": "analyze_finances", "text": "By payee.", "result":
                   {"in": "5", "out": "1250.5", "net": "-1245.5", "fees": "3.1", "count": 9, "asset": "USDC", "groupBy": "payee",
                    "moreGroups": true, "groups": [{"name": "Landlord", "in": "0", "out": "1200", "count": 1},
                                                   {"name": "Maria Lopez", "in": "5", "out": "20", "count": 2}]}}]""");
        open(customer);
        page.sees(".transactions", "With “Maria”", "To Maria Lopez");
        page.sees("#turns > li:first-child", "With Maria: 20.00 USDC went out.", "It went through.");
        page.sees(".flows", "3.10 USDC in fees", "Landlord 1 transaction – 1,200.00", "Smaller ones");
        assertThat(page.texts(".flows")).hasSize(1);
        looksRight("groups");
    }

    @Test
    void aChoiceSendsItsText() {
        enter();
        say("set up a recurring deposit of 5");
        page.sees(".choices", "weekly");
        looksRight("choices");
        String choice = page.texts(".choices button").get(0);
        page.click(".choices button");
        page.sees(OPEN, "5.00", choice);
        page.sees(".said", choice);
        assertThat(page.texts(".choices")).isEmpty();
    }

    @Test
    void aChoiceThatReadsYesApprovesNothing() {
        Customer customer = rig.customer();
        customer.say("send 5 to wallet 42");
        store(customer, "who?", """
                [{"type": "question", "text": "Did you mean this payee?", "choices": ["yes"]}]""");
        open(customer);
        page.sees(OPEN, "5.00");
        page.click(".choices button");
        page.sees(LAST, "nothing has been done", "5.00");
        assertThat(rig.cash(customer.id())).isEqualTo("1000.00");
    }

    @Test
    void whereAValueCameFromIsNoWarning() {
        Customer customer = rig.customer();
        JsonNode parts = customer.say("send 42.30 to wallet 42").json().get("parts");
        parts.get(0).withArrayProperty("notes").add("That is half of 84.60.");
        store(customer, "and where is that from?", Json.write(parts));
        open(customer);
        page.sees(OPEN + " .origin", "That is half of 84.60.");
        assertThat(page.texts(OPEN + " .note")).singleElement().asString().contains("not sent money");
        looksRight("origin");
    }

    @Test
    void aConversationStoredWithoutPartsReadsWholeAndItsPreviewCanBeApproved() {
        Customer customer = rig.demoUser();
        List.of("transactions about zebras", "withdraw 3", "switch to Household", "withdraw 4 and withdraw 6", "yes")
                .forEach(customer::say);
        // An entry of 0.2.0's is one of today's without its parts.
        JsonNode turns = customer.history().json().get("turns");
        rig.redis("DEL", historyKey(customer));
        for (JsonNode turn : turns) {
            turn.withObjectProperty("response").remove("parts");
            rig.redis("RPUSH", historyKey(customer), Json.write(turn));
        }
        open(customer);

        page.sees(OPEN, "6.00 USDC", "Household", "Fee 0.50 USDC");
        page.sees("[data-state=superseded]", "3.00 USDC", "Account Main");
        page.sees("[data-state=succeeded]", "4.00 USDC", "Reference");
        for (int turn = 0; turn < turns.size(); turn++) {
            String words = turns.get(turn).at("/response/reply").asText().replaceAll("\\h|\\s", " ");
            assertThat(page.texts("#turns > li").get(turn)).containsOnlyOnce(words.replaceAll(" +", " "));
        }
        assertThat(page.texts(LAST).get(0)).containsOnlyOnce("to confirm");
        looksRight("stored");
        page.click(".approve");
        page.sees("[data-state=succeeded]", "6.00 USDC");
        assertThat(rig.cash("8")).isEqualTo("289.00");
    }
}
