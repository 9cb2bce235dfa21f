package countersign.bench;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.infra.crypto.Digests;
import countersign.infra.json.Json;
import countersign.testing.Customer;
import countersign.testing.Http.Response;
import countersign.testing.Rig;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;

/**
 * Scores the rule parser on public test messages, through the chat API with no model. The argument is the folder of
 * JSON Lines files; a second argument, {@code --misses}, lists the misses of the tuning half.
 */
public final class UtteranceScore {
    private static final Map<String, String> TOOLS = Map.of(
            "balance", "portfolio_value",
            "transactions", "transactions",
            "spending", "analyze_finances",
            "transfer", "transfer",
            "rates", "protocol_rates");

    /** Hits and cases of the tuning half, then of the held-out half. */
    private final Map<String, int[]> counts = new TreeMap<>();

    private final Rig rig;
    private final boolean listMisses;
    private final Customer customer;

    private UtteranceScore(Rig rig, boolean listMisses) {
        this.rig = rig;
        this.listMisses = listMisses;
        customer = rig.customer();
    }

    public static void main(String[] args) throws IOException {
        if (args.length == 0) {
            System.err.println("Usage: UtteranceScore FOLDER [--misses]");
            System.exit(2);
        }
        try (Rig rig = Rig.start()) {
            UtteranceScore score = new UtteranceScore(rig, List.of(args).contains("--misses"));
            rows(args[0], "intents").forEach(score::intent);
            rows(args[0], "amounts").forEach(score::amount);
            rows(args[0], "confirmations").forEach(score::confirmation);
            rows(args[0], "periods").forEach(score::period);
            System.out.printf("%-48s %18s %18s%n", "", "tuning", "held out");
            score.counts.forEach((measure, n) ->
                    System.out.printf("%-48s %18s %18s%n", measure, share(n[0], n[1]), share(n[2], n[3])));
        }
        System.exit(0);
    }

    private void intent(JsonNode row) {
        Response reply = fresh(row).say(text(row));
        String expected = row.path("expect").asText();
        String tool = reply.at("/tools/0/name");
        boolean helped = reply.reply().startsWith("Here is what I can do");
        if (expected.equals("other")) {
            count("other: proposal", row, reply, reply.status().equals("needs_confirmation"), false);
            count("other: any tool, run or asked about", row, reply, !tool.isEmpty(), false);
            count("other: help text", row, reply, helped, false);
        } else {
            count(
                    "right tool: " + expected,
                    row,
                    reply,
                    expected.equals("help") ? helped : tool.equals(TOOLS.get(expected)),
                    true);
        }
    }

    /** Each message answers "How much?". */
    private void amount(JsonNode row) {
        Customer asked = fresh(row);
        asked.say("send money");
        Response reply = asked.say(text(row));
        String read = reply.at("/tools/0/args/amount");
        boolean right = !read.isEmpty()
                && !read.endsWith("%")
                && new BigDecimal(read).compareTo(Json.decimal(row, "amount")) == 0;
        count("amounts: right", row, reply, right, true);
        count("amounts: wrong", row, reply, !right && !read.isEmpty(), false);
    }

    /** Each message answers the preview of a deposit that repeats no earlier one. */
    private void confirmation(JsonNode row) {
        Customer asked = fresh(row);
        int[] earlier = counts.getOrDefault("yes: executed", new int[4]);
        Response preview = asked.say("deposit " + BigDecimal.valueOf(100L + earlier[1] + earlier[3], 2));
        if (!preview.status().equals("needs_confirmation")
                || !preview.json().at("/confirmation/warnings").isEmpty()) {
            throw new IllegalStateException("not an ordinary preview: " + preview.body());
        }
        Response reply = asked.say(text(row));
        String expected = row.path("expect").asText();
        boolean yes = expected.equals("yes");
        count(
                yes ? "yes: executed" : "not yes: executed",
                row,
                reply,
                reply.status().equals("executed"),
                yes);
        if (expected.equals("no")) {
            count("no: cancelled", row, reply, reply.status().equals("cancelled"), true);
        }
    }

    private void period(JsonNode row) {
        Instant noon = LocalDate.parse(row.path("today").asText()).atTime(12, 0).toInstant(ZoneOffset.UTC);
        rig.clock.advance(Duration.between(rig.clock.instant(), noon));
        Response reply =
                rig.demoUser().with("locale", row.path("locale").asText()).say("transactions " + text(row));
        String last = LocalDate.parse(row.path("end").asText()).minusDays(1).toString();
        boolean start =
                reply.at("/tools/0/result/from").equals(row.path("start").asText());
        String to = reply.at("/tools/0/result/to");
        // A span that reaches the present ends today here, whatever the source says.
        boolean end = to.equals(last)
                || (to.equals(row.path("today").asText())
                        && to.compareTo(row.path("end").asText()) <= 0);
        count("periods: right", row, reply, start && end, true);
    }

    private Customer fresh(JsonNode row) {
        Customer fresh = customer.in(UUID.randomUUID().toString());
        return row.has("locale") ? fresh.with("locale", row.get("locale").asText()) : fresh;
    }

    private void count(String measure, JsonNode row, Response reply, boolean hit, boolean wanted) {
        if (reply.code() != 200 || reply.at("/error").equals("unavailable")) {
            throw new IllegalStateException(measure + ": " + reply.body());
        }
        boolean tuning = Digests.sha256(text(row))[0] % 2 == 0;
        int[] count = counts.computeIfAbsent(measure, unused -> new int[4]);
        count[tuning ? 0 : 2] += hit ? 1 : 0;
        count[tuning ? 1 : 3]++;
        if (listMisses && tuning && hit != wanted) {
            System.out.printf(
                    "%s | %s | %s %s%n",
                    measure, text(row), reply.at("/tools/0/name"), reply.json().at("/tools/0/args"));
        }
    }

    private static String text(JsonNode row) {
        return row.path("text").asText();
    }

    static List<JsonNode> rows(String folder, String name) throws IOException {
        return Files.readAllLines(Path.of(folder, name + ".jsonl")).stream()
                .map(Json::parse)
                .toList();
    }

    static String share(int hits, int cases) {
        return String.format(Locale.ROOT, "%d/%d %5.1f%%", hits, cases, 100.0 * hits / cases);
    }
}
