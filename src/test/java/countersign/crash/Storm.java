package countersign.crash;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.testing.Cable;
import countersign.testing.FakeApi;
import countersign.testing.FakeModel;
import java.io.IOException;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Kills gateways under load, and breaks everything else around them, on a schedule drawn from the seed. */
final class Storm {
    private static final Pattern OPEN_ENDED =
            Pattern.compile(Pattern.quote(Person.OPEN_ENDED) + "(\\w+) ([0-9]+\\.[0-9]+)(?: to wallet ([0-9]+))?");

    /** At most one comes with each kill. Every run meets each in turn before the dice take over. */
    private enum Outage {
        POSTGRES_CRASH,
        REDIS_RESTART,
        REDIS_FLUSH,
        PLATFORM_CUT,
        PLATFORM_SILENT,
        BOTH_GATEWAYS
    }

    private final Random dice;
    private final Crowd crowd;
    private final Fleet fleet;
    private final Servers servers;
    private final Bank bank;
    private final Cable platform;
    private final FakeModel model;
    private final Map<String, Integer> faults = Collections.synchronizedMap(new TreeMap<>());

    Storm(long seed, Crowd crowd, Fleet fleet, Servers servers, Bank bank, Cable platform, FakeModel model) {
        dice = new Random(seed);
        this.crowd = crowd;
        this.fleet = fleet;
        this.servers = servers;
        this.bank = bank;
        this.platform = platform;
        this.model = model;
        Random modelDice = new Random(dice.nextLong());
        model.otherwise(request -> move(request, modelDice));
    }

    /** How often each fault was injected. */
    Map<String, Integer> faults() {
        return faults;
    }

    /** Returns once the run has had that many confirmed actions and kills, or at {@code end}, with everything mended. */
    void rage(int actions, int kills, Instant end) throws Exception {
        Random writes = new Random(dice.nextLong());
        FakeApi.Fault[] kinds = FakeApi.Fault.values();
        bank.api()
                .failEach(() -> writes.nextInt(100) < 2
                        ? counted("order ", kinds[1 + writes.nextInt(kinds.length - 1)])
                        : FakeApi.Fault.NONE);
        for (int round = 0; fleet.kills() < kills && Instant.now().isBefore(end); round++) {
            int batch = Math.max(20, conversationsFor(actions) / (kills - fleet.kills()));
            int before = batch / 5 + dice.nextInt(batch / 2);
            int pick = round < Outage.values().length ? round : dice.nextInt(20);
            Outage outage = pick < Outage.values().length ? counted("", Outage.values()[pick]) : null;
            int victim = dice.nextInt(2);
            crowd.begin(before);
            var rest = new java.util.concurrent.FutureTask<>(() -> {
                crowd.begin(batch - before);
                return batch;
            });
            new Thread(rest).start();
            strike(victim, outage);
            rest.get();
            model.forgetRequests();
            // Some of the hung orders then arrive after the reconciler has asked about them.
            if (round % 3 == 0) {
                bank.api().release();
            }
            if (round % 10 == 9) {
                System.out.printf("%d kills, %d confirmed%n", fleet.kills(), crowd.confirmed());
            }
        }
        crowd.awaitQuiet();
        while (crowd.confirmed() < actions && Instant.now().isBefore(end)) {
            crowd.begin(conversationsFor(actions));
            crowd.awaitQuiet();
        }
        bank.api().mend();
        bank.api().release();
    }

    private int conversationsFor(int actions) {
        return (actions - crowd.confirmed()) * 100 / Crowd.AGREE_PERCENT + 1;
    }

    private void strike(int victim, Outage outage) throws IOException, InterruptedException {
        // Before the kill, so that both gateways race without the conversation's lock.
        if (outage == Outage.REDIS_RESTART) {
            servers.stopRedis();
            TimeUnit.MILLISECONDS.sleep(500);
        } else if (outage == Outage.REDIS_FLUSH) {
            servers.flushRedis();
        } else if (outage == Outage.PLATFORM_CUT || outage == Outage.PLATFORM_SILENT) {
            platform.set(outage == Outage.PLATFORM_CUT ? Cable.State.CUT : Cable.State.SILENT);
        }
        fleet.kill(victim);
        if (outage == Outage.POSTGRES_CRASH) {
            servers.crashPostgres();
        } else if (outage == Outage.REDIS_RESTART) {
            servers.startRedis();
        } else if (outage == Outage.BOTH_GATEWAYS) {
            fleet.kill(1 - victim);
        } else if (outage == Outage.PLATFORM_CUT || outage == Outage.PLATFORM_SILENT) {
            TimeUnit.MILLISECONDS.sleep(300);
            platform.set(Cable.State.WHOLE);
        }
        fleet.start(0);
        fleet.start(1);
    }

    private FakeModel.Move move(JsonNode request, Random dice) {
        JsonNode messages = request.get("messages");
        List<java.util.regex.MatchResult> asked = OPEN_ENDED
                .matcher(messages.get(messages.size() - 1).toString())
                .results()
                .toList();
        if (asked.isEmpty()) {
            return FakeModel.raw(500, "{}");
        }
        var words = asked.get(asked.size() - 1);
        Function<String, FakeModel.Move> call = amount -> FakeModel.call(
                words.group(1),
                "{'amount':'" + amount + (words.group(3) == null ? "'}" : "','recipient':'" + words.group(3) + "'}"));
        return switch (counted(
                "model ",
                List.of("hang", "error", "wrong amount", "sound", "sound", "sound")
                        .get(dice.nextInt(6)))) {
            case "hang" -> call.apply(words.group(2)).after(5000);
            case "error" -> FakeModel.raw(500, "{}");
            case "wrong amount" -> call.apply("9999" + words.group(2));
            default -> call.apply(words.group(2));
        };
    }

    private <T> T counted(String prefix, T fault) {
        faults.merge(prefix + fault.toString().toLowerCase(Locale.ROOT).replace('_', ' '), 1, Integer::sum);
        return fault;
    }
}
