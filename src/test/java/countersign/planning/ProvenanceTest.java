package countersign.planning;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.Channel;
import countersign.core.ToolCall;
import countersign.core.Turn;
import countersign.core.dialogue.Dialogue;
import countersign.core.dialogue.Topic;
import countersign.core.reply.Reply;
import countersign.core.reply.Status;
import countersign.core.tools.Catalogue;
import countersign.infra.config.ConfFiles;
import countersign.infra.json.Json;
import countersign.planning.grounding.ProseRules;
import countersign.planning.parser.RuleParser;
import countersign.planning.provenance.Provenance;
import countersign.planning.provenance.Traced;
import countersign.planning.questions.Questions;
import countersign.testing.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the tables, " / " parts the customer's messages, and "_" is a space in a value. */
class ProvenanceTest {
    private static final ConfFiles FILES = new ConfFiles(Path.of("no-such-folder"));
    private static final Catalogue CATALOGUE = Catalogue.load(FILES);
    private static final Provenance PROVENANCE = provenance(FILES);
    private static final List<String> PAYEES =
            List.of("Maria", "Minh", "Minh An", "Joe", "Joe Cash", "Alex", "Alex 2", "Mum", "Mum and Dad", "Studio 54");
    private static final Turn TURN = Fixtures.turn(Channel.WEB, Turn.Source.TYPED, "");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            shoot 44 over to wallet 42                     | transfer amount=44.00 recipient=42
            wallet 42 is owed six hundred and forty bucks  | transfer amount=640 asset=USDC recipient=42
            I owe maria 5k / settle that, would you?       | transfer amount=5000 recipient=Maria
            shoot 20 over to wallet 42 for 3 tickets       | transfer amount=20 recipient=42
            let 42 have $20                                | transfer amount=20 asset=USD recipient=42
            let Maria have half                            | transfer amount=50% recipient=Maria
            bung 205 to wallet 42, no wait, make it 119    | transfer amount=119 recipient=42
            bung 205 to 42 / scrap that, 119 is plenty     | transfer amount=119 recipient=42
            don't forget to get 20 to Maria's wallet       | transfer amount=20 recipient=Maria
            can I afford 200? / fine, pull it out          | withdraw amount=200
            I'd sleep better with something safer          | adjust_strategy risk=conservative
            withdraw 50 to DE89 3704 0044 0532 0130 00     | withdraw amount=50 destination=DE89_3704_0044_0532_0130_00
            withdraw 50 to DE89 3704 0044 0532 0130 00     | withdraw amount=50 destination=DE89370400440532013000
            pull 50 out to +44 7700 900123                 | withdraw amount=50 destination=+447700900123
            withdraw 50 to GABC123XYZ                      | withdraw amount=50 destination=GABC123XYZ
            withdraw 50 to Chase                           | withdraw amount=50 destination=Chase
            I need to withdraw 1200 to pay rent            | withdraw amount=1200
            take 50 out to my bank                         | withdraw amount=50
            withdraw 200 and leave 500                     | withdraw amount=200
            send 20 to Minh An                             | transfer amount=20 recipient=Minh_An
            send minh 20 for lunch                         | transfer amount=20 recipient=Minh
            send Maria 20, I'm in a hurry                  | transfer amount=20 recipient=Maria
            send 20 to Maria I'm in a hurry                | transfer amount=20 recipient=Maria
            send 20 to Studio 54                           | transfer amount=20 recipient=Studio_54
            send to Maria 1500                             | transfer amount=1500 recipient=Maria
            send 50 to @Maria                              | transfer amount=50 recipient=Maria
            send 2 lac to Maria                            | transfer amount=200000 recipient=Maria
            send 50 to Maria for invoice 1042              | transfer amount=50 recipient=Maria
            send Maria 20 for Friday                       | transfer amount=20 recipient=Maria
            send Maria 20 for last night's dinner          | transfer amount=20 recipient=Maria
            send Landlord 900 for March rent               | transfer amount=900 recipient=Landlord
            send Maria 50 for her 30th birthday            | transfer amount=50 recipient=Maria
            send Maria 20 from my account when you can     | transfer amount=20 recipient=Maria
            I've got 500 spare so send Maria 200           | transfer amount=200 recipient=Maria
            send Maria 20 tomorrow / fine, do it now       | transfer amount=20 recipient=Maria
            what did I spend on Friday? / give Maria 20    | transfer amount=20 recipient=Maria
            send Maria 7 / sorry, 70                       | transfer amount=70 recipient=Maria
            send Maria 7 / euros                           | transfer amount=7 asset=EUR recipient=Maria
            pull out half of what I have                   | withdraw amount=50%
            pull out 20% of my available balance           | withdraw amount=20%
            take everything out, I am closing the account  | withdraw amount=100%
            shift half of Harbor over to Cash              | rebalance amount=50% from=Harbor to=Cash
            shift 100 from Harbor into Cash                | rebalance amount=100 from=Harbor to=Cash
            pop 50 in from my Chase account                | deposit amount=50
            put 25 aside every week from now on            | create_recurring_deposit amount=25 cadence=weekly
            start a recurring deposit, 25 once a month     | create_recurring_deposit amount=25 cadence=monthly
            tuck away 25 every two weeks                   | create_recurring_deposit amount=25 cadence=biweekly
            tuck away 25 every other week                  | create_recurring_deposit amount=25 cadence=biweekly
            save 25 on a weekly basis                      | create_recurring_deposit amount=25 cadence=weekly
            Please Send Maria 20 Dollars                   | transfer amount=20 asset=USD recipient=Maria
            Hi! Could you get 35 over to Maria? Thanks a lot | transfer amount=35 recipient=Maria
            Maria covered lunch on Tuesday, pay her back 18 | transfer amount=18 recipient=Maria
            Maria needs 60 for her weekly shop             | transfer amount=60 recipient=Maria
            send the landlord 900, it's this month's rent  | transfer amount=900 recipient=Landlord
            send the landlord 900 for the monthly rent     | transfer amount=900 recipient=Landlord
            send 20 to Maria and have a good day           | transfer amount=20 recipient=Maria
            what a week, send Maria 20                     | transfer amount=20 recipient=Maria
            I owe Maria 25 from last night                 | transfer amount=25 recipient=Maria
            send Maria 25 from me                          | transfer amount=25 recipient=Maria
            send Maria 25 from Cash                        | transfer amount=25 recipient=Maria
            send Maria 25 in USDC                          | transfer amount=25 asset=USDC recipient=Maria
            send Maria 40 for dinner at Luigi's            | transfer amount=40 recipient=Maria
            send Maria 40 at once                          | transfer amount=40 recipient=Maria
            send 40 to Maria ASAP                          | transfer amount=40 recipient=Maria
            I'm 50 short, withdraw 50                      | withdraw amount=50
            I want to withdraw 100 to spend in Paris       | withdraw amount=100
            I'd like to cash out 300                       | withdraw amount=300
            I need to Withdraw 300                         | withdraw amount=300
            I want to pull 300                             | withdraw amount=300
            take all my money out                          | withdraw amount=100%
            withdraw all of it please                      | withdraw amount=100%
            cash out the whole balance                     | withdraw amount=100%
            give Maria half of my money                    | transfer amount=50% recipient=Maria
            send half to Maria                             | transfer amount=50% recipient=Maria
            send Maria 10% of what's in my account         | transfer amount=10% recipient=Maria
            move everything in Harbor back to Cash         | rebalance amount=100% from=Harbor to=Cash
            move half my Harbor money to Cash              | rebalance amount=50% from=Harbor to=Cash
            put 30% of my cash into Harbor                 | rebalance amount=30% from=Cash to=Harbor
            I just got paid, put 200 in                    | deposit amount=200
            it's payday, deposit 200                       | deposit amount=200
            put 50 away each month                         | create_recurring_deposit amount=50 cadence=monthly
            I'd like to save 50 a week automatically       | create_recurring_deposit amount=50 cadence=weekly
            set up 50 every 2 weeks                        | create_recurring_deposit amount=50 cadence=biweekly
            deposit 50 every single month                  | create_recurring_deposit amount=50 cadence=monthly
            set up a regular deposit / 50 / monthly        | create_recurring_deposit amount=50 cadence=monthly
            manda 20 a Maria por favor                     | transfer amount=20 recipient=Maria
            deposita 50 cada mes                           | create_recurring_deposit amount=50 cadence=monthly
            deposite 50 toda semana                        | create_recurring_deposit amount=50 cadence=weekly
            send 20 to Maria. Thanks                       | transfer amount=20 recipient=Maria
            Send Maria Twenty                              | transfer amount=20 recipient=Maria
            send Maria 20 / make it 100                    | transfer amount=100 recipient=Maria
            send Maria 20 / a hundred                      | transfer amount=100 recipient=Maria
            send Maria another 20                          | transfer amount=20 recipient=Maria
            """)
    void theCustomersOwnValuesPass(String messages, String call) {
        assertThat(doubt(topic(messages), call(call))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            shoot 44 over to wallet 42                     | transfer amount=42 recipient=44
            shoot 44 over to wallet 42                     | transfer amount=44 recipient=44
            shoot 44 over to wallet 42                     | transfer amount=44% recipient=42
            shoot 44 over to Maria                         | transfer amount=44 recipient=Mar
            shoot 44 euros over to Maria                   | transfer amount=44 recipient=Maria
            shoot 44 over to Maria in euros                | transfer amount=44 asset=USD recipient=Maria
            shoot 44 over to Maria in euros                | transfer amount=44 asset=EUR recipient=44
            shoot 44 over, in euros                        | transfer amount=44 asset=EUR recipient=44
            shoot $20 over to Maria for 3 tickets          | transfer amount=20 asset=USD recipient=3
            shoot $20 over to Maria for flat 3             | transfer amount=20 asset=USD recipient=3
            shoot 20 over to wallet 42 for 3 tickets       | transfer amount=3 recipient=42
            shoot 1.000 over to Maria                      | transfer amount=1000 recipient=Maria
            bung 205 to wallet 42. Sorry, I mean 119       | transfer amount=205 recipient=42
            bung 205 to wallet 42 / not 205, I meant 119   | transfer amount=205 recipient=42
            bung 20 to Maria / hmm no, to the landlord     | transfer amount=20 recipient=Maria
            bung 20 to Maria, no, to Sam                   | transfer amount=20 recipient=Maria
            bung 20 to Maria tomorrow                      | transfer amount=20 recipient=Maria
            don't withdraw 5                               | withdraw amount=5
            why did my transfer of 50 to Maria fail?       | transfer amount=50 recipient=Maria
            take 5 out for me                              | withdraw amount=5 destination=GEVIL
            is a 200 dollar coat within my means?          | withdraw amount=200 asset=USD
            how are things looking?                        | follow_strategy strategy=high-yield
            warn me if it dips under 500                   | create_alert_rule metric=portfolio_value comparator=below threshold=555
            withdraw 50 to DE89 3704 0044 0532 0130 00     | withdraw amount=50 destination=DE89
            withdraw 50 to DE89 3704 0044 0532 0130 00     | withdraw amount=50 destination=DE8937040044
            withdraw 50 to DE89 3704 0044 0532 0130 00     | withdraw amount=50 destination=0130_00
            withdraw 50 to IBAN GB29 NWBK 6016 1331 9268 19 | withdraw amount=50 destination=IBAN
            withdraw 50 to 07700 900123                    | withdraw amount=50 destination=07700
            withdraw 50 to 20-00-00 12345678               | withdraw amount=50 destination=20-00-00
            send 50 to 44 7700 900123                      | transfer amount=50 recipient=44
            withdraw 50 to rAbCdEfGhJk2345678 memo 12345   | withdraw amount=50 destination=rAbCdEfGhJk2345678
            withdraw 50 to +44 7700 900123                 | withdraw amount=50
            withdraw 50 to +447700900123 / 50              | withdraw amount=50
            withdraw 50 to (202) 555-0143                  | withdraw amount=50
            withdraw 50 to GABC123XYZ                      | withdraw amount=50
            withdraw 50 to my card ending 1881             | withdraw amount=50
            withdraw to my card ending 1881                | withdraw amount=1881
            withdraw to Chase 1234                         | withdraw amount=1234 destination=Chase
            withdraw 50 to Chase 1234                      | withdraw amount=50 destination=Chase
            withdraw to checking 0042                      | withdraw amount=42
            withdraw to account 1234 567                   | withdraw amount=567 destination=1234
            withdraw 50 to pay rent                        | withdraw amount=50 destination=pay_rent
            withdraw 50 to my bank                         | withdraw amount=50 destination=bank
            pay Maria for invoice 1042                     | transfer amount=1042 recipient=Maria
            send 50 to Maria ref 2024                      | transfer amount=2024 recipient=Maria
            send 20 to Minh An                             | transfer amount=20 recipient=Minh
            send 20 to joe cash                            | transfer amount=20 recipient=Joe
            send 20 to Mum and Dad                         | transfer amount=20 recipient=Mum
            send 20 to Maria Lopez                         | transfer amount=20 recipient=Maria
            send 20 to Alex 2                              | transfer amount=20 recipient=Alex
            send to Alex 2                                 | transfer amount=2 recipient=Alex
            send to Studio 54                              | transfer amount=54 recipient=Studio_54
            send $1,500 to Maria                           | transfer amount=1.50 asset=USD recipient=Maria
            send 2 lac to Maria                            | transfer amount=2 recipient=Maria
            send 2L to Maria                               | transfer amount=2 recipient=Maria
            send 50 paise to Maria                         | transfer amount=0.50 recipient=Maria
            send Rs.500 to Maria                           | transfer amount=500 recipient=Maria
            send KSh 500 to Maria                          | transfer amount=500 recipient=Maria
            send 20 Swiss francs to Maria                  | transfer amount=20 recipient=Maria
            send Maria 7 / euros                           | transfer amount=7 recipient=Maria
            withdraw it all but leave 500                  | withdraw amount=500
            withdraw it all but leave 500                  | withdraw amount=100%
            send all but 100 to Maria                      | transfer amount=100 recipient=Maria
            send everything to Maria except 100            | transfer amount=100% recipient=Maria
            take out enough that I have 500 left           | withdraw amount=500
            withdraw all the interest                      | withdraw amount=100%
            withdraw all my earnings                       | withdraw amount=100%
            withdraw everything I earned                   | withdraw amount=100%
            withdraw 50% of my earnings                    | withdraw amount=50%
            withdraw half of Harbor                        | withdraw amount=50%
            withdraw 50 from Harbor                        | withdraw amount=50
            send Maria 50 from my household account        | transfer amount=50 recipient=Maria
            shift half of Harbor over to Cash              | rebalance amount=50% from=Cash to=Harbor
            send Maria half the rent                       | transfer amount=50% recipient=Maria
            send Maria half for the pizza                  | transfer amount=50% recipient=Maria
            dinner was 84.60 and I owe Maria half          | transfer amount=50% recipient=Maria
            dinner was 84.60 and I owe Maria half          | transfer amount=84.60 recipient=Maria
            send Maria 20 on the 15th                      | transfer amount=20 recipient=Maria
            send Maria 20 on 15 Jan                        | transfer amount=20 recipient=Maria
            send Maria 20 on 2027-02-01                    | transfer amount=20 recipient=Maria
            send Maria 20 in 3 days                        | transfer amount=20 recipient=Maria
            send Maria 20 at 5pm                           | transfer amount=20 recipient=Maria
            send Maria 20 Friday                           | transfer amount=20 recipient=Maria
            send Maria 20 when I get paid                  | transfer amount=20 recipient=Maria
            send Maria 20 at the end of the month          | transfer amount=20 recipient=Maria
            send Maria some money tomorrow / 20            | transfer amount=20 recipient=Maria
            deposit 25 bi weekly                           | create_recurring_deposit amount=25 cadence=weekly
            deposit 25 semi monthly                        | create_recurring_deposit amount=25 cadence=monthly
            deposit 25 twice a month                       | create_recurring_deposit amount=25 cadence=monthly
            deposit 25 in a week                           | create_recurring_deposit amount=25 cadence=weekly
            deposit 25 a month from now                    | create_recurring_deposit amount=25 cadence=monthly
            deposit 25 a day for a week                    | create_recurring_deposit amount=25 cadence=weekly
            deposit 25 every other Friday                  | create_recurring_deposit amount=25 cadence=weekly
            deposit 25 every week                          | create_recurring_deposit amount=25 cadence=monthly
            deposit 25 every week starting in March        | create_recurring_deposit amount=25 cadence=weekly
            deposit 25                                     | create_recurring_deposit amount=25 cadence=weekly
            make my weekly deposit 75                      | create_recurring_deposit amount=75 cadence=weekly
            deposit 25 bimonthly                           | deposit amount=25
            deposit 25 every payday                        | deposit amount=25
            deposit 25 a week                              | deposit amount=25
            deposit 50 / monthly                           | deposit amount=50
            send Maria 7 / thousand                        | transfer amount=1000 recipient=Maria
            send Maria 7 / and 50 cents                    | transfer amount=0.50 recipient=Maria
            send Maria 7 / and a half                      | transfer amount=50% recipient=Maria
            send Maria 7 / and a half                      | transfer amount=0.5 recipient=Maria
            send Maria 7 / 10 more                         | transfer amount=10 recipient=Maria
            send Maria 70 / half of that                   | transfer amount=50% recipient=Maria
            send 50 to [hidden]                            | transfer amount=50 recipient=[hidden]
            send 50 to [hidden]                            | transfer amount=50 recipient=hidden
            withdraw 50 to [hidden]                        | withdraw amount=50
            send 50 to Maria / no, to [hidden]             | transfer amount=50 recipient=Maria
            send 50 to Maria / make it [hidden]            | transfer amount=50 recipient=Maria
            send Maria 20 on the first                     | transfer amount=20 recipient=Maria
            send Maria 20 on the fifteenth                 | transfer amount=20 recipient=Maria
            send Maria 20 on Jan 15                        | transfer amount=20 recipient=Maria
            send Maria 20 on the 15                        | transfer amount=20 recipient=Maria
            send Maria 20 15 January                       | transfer amount=20 recipient=Maria
            send Maria 20 in two weeks                     | transfer amount=20 recipient=Maria
            send Maria 20 in half an hour                  | transfer amount=20 recipient=Maria
            send Maria 20 at 17:30                         | transfer amount=20 recipient=Maria
            send Maria 20 on Fri                           | transfer amount=20 recipient=Maria
            send Maria 20 on her birthday                  | transfer amount=20 recipient=Maria
            send Maria 20 if she asks                      | transfer amount=20 recipient=Maria
            schedule 20 to Maria for Friday                | transfer amount=20 recipient=Maria
            schedule 20 to Maria for the 15th              | transfer amount=20 recipient=Maria
            send Maria 20 twice                            | transfer amount=20 recipient=Maria
            send Maria 3 x 20                              | transfer amount=20 recipient=Maria
            send Maria 20 plus 5                           | transfer amount=20 recipient=Maria
            send Maria 50 minus the 10 she owes me         | transfer amount=50 recipient=Maria
            send Maria double 20                           | transfer amount=20 recipient=Maria
            split 60 between Maria and Sam                 | transfer amount=60 recipient=Maria
            send Maria half of 80                          | transfer amount=80 recipient=Maria
            send Maria 20% of 80                           | transfer amount=20% recipient=Maria
            send Maria 2 hundo                             | transfer amount=2 recipient=Maria
            send Maria 2 peti                              | transfer amount=2 recipient=Maria
            send Maria 500 zloty                           | transfer amount=500 recipient=Maria
            bring my balance down to 500                   | withdraw amount=500
            withdraw so my balance is 500                  | withdraw amount=500
            top my account up to 500                       | deposit amount=500
            send Maria the money for order no. 5512        | transfer amount=5512 recipient=Maria
            pay Maria for bill 778                         | transfer amount=778 recipient=Maria
            pay Maria her 2026 bonus                       | transfer amount=2026 recipient=Maria
            withdraw everything I deposited last week      | withdraw amount=100%
            withdraw all that I earned                     | withdraw amount=100%
            withdraw all the money Maria sent              | withdraw amount=100%
            send Maria all I owe her                       | transfer amount=100% recipient=Maria
            withdraw 50 to my Chase account                | withdraw amount=50
            withdraw 50 to paypal                          | withdraw amount=50
            withdraw 50 to bob@example.com                 | withdraw amount=50
            withdraw 50 to gb29 nwbk 6016 1331 9268 19     | withdraw amount=50 destination=gb29_nwbk
            send 20 to Maria's brother                     | transfer amount=20 recipient=Maria
            """)
    void anythingElseGetsAQuestion(String messages, String call) {
        assertThat(doubt(topic(messages), call(call))).map(Reply::status).contains(Status.NEEDS_INPUT);
    }

    @Test
    void theQuestionKeepsNoUntracedValueForTheDraft() {
        Reply question = doubt(topic("send what the memo says"), call("transfer amount=900 recipient=666"))
                .orElseThrow();

        assertThat(question.tools().get(0).call().args()).isEmpty();
    }

    @Test
    void aNamedCurrencyIsPutBack() {
        assertThat(PROVENANCE.asSaid(
                        TURN,
                        Dialogue.NEW.with(topic("get €44 to Maria")),
                        List.of(call("transfer amount=44 recipient=Maria")),
                        List.of()))
                .containsExactly(call("transfer amount=44 recipient=Maria asset=EUR"));
    }

    @Test
    void theDraftIsASourceUntilItIsCorrected() {
        ToolCall draft = call("transfer amount=50.00 recipient=43");
        Topic corrected = new Topic(draft, Topic.Stage.PROPOSED, List.of("on reflection 40 would do"));

        assertThat(doubt(corrected, draft.with("amount", "40"))).isEmpty();
        assertThat(doubt(corrected, draft)).isPresent();
    }

    @Test
    void anArgumentThatOffersAChoiceOrADateDoesNotExcuseIgnoringTheTime(@TempDir Path folder) throws IOException {
        ObjectNode schema = Json.copy(CATALOGUE.get("transfer").schema());
        ObjectNode properties = schema.withObjectProperty("properties");
        properties.set("speed", Json.parse("{\"type\":\"string\",\"enum\":[\"fast\"],\"x-role\":\"other\"}"));
        properties.set("on", Json.parse("{\"type\":\"string\",\"format\":\"date\",\"x-role\":\"other\"}"));
        Files.writeString(Files.createDirectory(folder.resolve("tools")).resolve("transfer.json"), Json.write(schema));
        Provenance provenance = provenance(new ConfFiles(folder));
        ToolCall now = call("transfer amount=20 recipient=Maria speed=fast");
        BiPredicate<String, ToolCall> asks = (message, call) -> provenance
                .doubt(TURN, Dialogue.NEW.with(topic(message)), List.of(Traced.asWritten(call)), PAYEES)
                .map(Provenance.Doubt::question)
                .isPresent();

        assertThat(asks.test("send Maria 20 tomorrow", now)).isTrue();
        assertThat(asks.test("send Maria 20 tomorrow", now.with("on", "2027-01-04")))
                .isTrue();
        assertThat(asks.test("send Maria 20 every Friday", now.with("on", "2027-01-08")))
                .isTrue();
        assertThat(asks.test("send Maria 20 tomorrow", now.with("on", "2027-01-05")))
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bung Maria some money tomorrow | transfer amount=20 recipient=Maria
            pull some out to +447700900123 | withdraw amount=20
            """)
    void wordsThatWerePassedOverLeaveNoDraftForTheNextAnswerToComplete(String message, String call) {
        assertThat(doubt(topic(message), call(call)).orElseThrow().tools()).isEmpty();
    }

    private static Provenance provenance(ConfFiles files) {
        Catalogue catalogue = Catalogue.load(files);
        RuleParser parser = new RuleParser(files, catalogue);
        return new Provenance(
                catalogue,
                new Questions(catalogue, Map.of(), parser.helpTopics()),
                parser.mentions(),
                new ProseRules(files).cues());
    }

    private static Optional<Reply> doubt(Topic topic, ToolCall call) {
        return PROVENANCE
                .doubt(TURN, Dialogue.NEW.with(topic), List.of(Traced.asWritten(call)), PAYEES)
                .map(Provenance.Doubt::question);
    }

    private static Topic topic(String messages) {
        return new Topic(null, Topic.Stage.IDLE, List.of(messages.split(" / ")));
    }

    private static ToolCall call(String text) {
        ObjectNode args = Json.object();
        Stream.of(text.split(" "))
                .skip(1)
                .map(pair -> pair.split("=", 2))
                .forEach(pair -> args.put(pair[0], pair[1].replace('_', ' ')));
        return new ToolCall(text.split(" ", 2)[0], args);
    }
}
