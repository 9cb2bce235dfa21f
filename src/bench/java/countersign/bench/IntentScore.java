package countersign.bench;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.tools.Catalogue;
import countersign.infra.config.ConfFiles;
import countersign.planning.intents.IntentMatcher;
import countersign.testing.Customer;
import countersign.testing.Http.Response;
import countersign.testing.Rig;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;

/**
 * Scores which tool is picked with no model, in each language, through the chat API. The argument is the folder of
 * public test messages; a second argument, {@code --misses}, lists the misses of the tuning half, which is the odd lines.
 */
public final class IntentScore {
    private static final String OTHER = "other";
    private static final Map<String, String> TOOLS = Map.of(
            "balance", "portfolio_value",
            "spending", "analyze_finances",
            "rates", "protocol_rates",
            "lost_card", "freeze_card",
            "none", OTHER);
    /** These are labelled "other", from before there were tools for them. */
    private static final Map<String, String> BY_SOURCE = Map.of(
            "clinc150:report_lost_card", "freeze_card",
            "banking77:lost_or_stolen_card", "freeze_card",
            "clinc150:report_fraud", "dispute_transaction",
            "banking77:cash_withdrawal_not_recognised", "dispute_transaction",
            "banking77:direct_debit_payment_not_recognised", "dispute_transaction");

    private static final List<String> PROTECTIVE = List.of("freeze_card", "dispute_transaction");

    /** Hits and cases of the tuning half, then of the held-out half. */
    private final Map<String, int[]> counts = new TreeMap<>();

    private final Customer customer;
    private final boolean listMisses;

    private IntentScore(Customer customer, boolean listMisses) {
        this.customer = customer;
        this.listMisses = listMisses;
    }

    public static void main(String[] args) throws IOException {
        time(UtteranceScore.rows(args[0], "intents"));
        try (Rig rig = Rig.start(setup -> setup.set("languages", "en,es,pt"))) {
            IntentScore score = new IntentScore(rig.demoUser(), List.of(args).contains("--misses"));
            for (String file : List.of("intents", "intents-es", "intents-pt")) {
                List<JsonNode> rows = UtteranceScore.rows(args[0], file);
                for (int at = 0; at < rows.size(); at++) {
                    JsonNode row = rows.get(at);
                    String expected = BY_SOURCE.getOrDefault(
                            row.path("source").asText(), row.path("expect").asText());
                    score.ask(
                            file,
                            at,
                            row.path("locale").asText("en"),
                            row.path("text").asText(),
                            expected);
                }
            }
            List<String> own = ConfFiles.resource("intents/en.tsv").lines().toList();
            for (int at = 0; at < own.size(); at++) {
                String[] fields = own.get(at).split("\t", 2);
                score.ask("own", at, "en", fields[1], fields[0]);
            }
            System.out.printf("%-56s %18s %18s%n", "", "tuning", "held out");
            score.counts.forEach((measure, n) -> System.out.printf(
                    "%-56s %18s %18s%n", measure, UtteranceScore.share(n[0], n[1]), UtteranceScore.share(n[2], n[3])));
        }
        System.exit(0);
    }

    private static void time(List<JsonNode> rows) {
        ConfFiles files = new ConfFiles(Path.of("conf"));
        Catalogue catalogue = Catalogue.load(files);
        long started = System.nanoTime();
        IntentMatcher matcher = new IntentMatcher(files, catalogue);
        System.out.printf("English examples learnt in %d ms%n", (System.nanoTime() - started) / 1_000_000);
        long[] nanos = new long[rows.size()];
        // The last round overwrites the others, which warm up.
        for (int i = 0; i < 5 * nanos.length; i++) {
            String text = rows.get(i % nanos.length).path("text").asText();
            started = System.nanoTime();
            matcher.read(text);
            nanos[i % nanos.length] = System.nanoTime() - started;
        }
        Arrays.sort(nanos);
        System.out.printf(
                "A message: median %.3f ms, 99th percentile %.3f ms%n",
                nanos[nanos.length / 2] / 1e6, nanos[nanos.length * 99 / 100] / 1e6);
    }

    private void ask(String set, int line, String locale, String text, String label) {
        Response reply =
                customer.in(UUID.randomUUID().toString()).with("locale", locale).say(text);
        if (reply.code() != 200) {
            throw new IllegalStateException(text + ": " + reply.body());
        }
        String expected = TOOLS.getOrDefault(label, label);
        String tool = reply.reply().startsWith("Here is what I can do") ? "help" : reply.at("/tools/0/name");
        boolean other = expected.equals(OTHER);
        boolean hit = other ? !tool.isEmpty() && !tool.equals("search_help") : tool.equals(expected);
        count(set + ": " + (other ? "other, given a tool" : expected), line, hit);
        count(
                set + ": previews other than to protect",
                line,
                reply.status().equals("needs_confirmation")
                        && !PROTECTIVE.contains(tool)
                        && !expected.equals("transfer"));
        if (listMisses && line % 2 == 0 && hit == other) {
            System.out.printf(
                    "%s | %s | %s | %.40s%n",
                    expected, text, tool, reply.reply().replace('\n', ' '));
        }
    }

    private void count(String measure, int line, boolean hit) {
        int[] count = counts.computeIfAbsent(measure, unused -> new int[4]);
        count[2 * (line % 2)] += hit ? 1 : 0;
        count[2 * (line % 2) + 1]++;
    }
}
