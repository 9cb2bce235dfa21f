package countersign.bench;

import countersign.core.Turn;
import io.vertx.core.Future;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Times the gateway through its interfaces. Run it with {@code src/bench/run}, which names the parts. */
public final class Bench {
    static final int WARM_SECONDS = Integer.getInteger("warm", 50);
    static final int SECONDS = Integer.getInteger("seconds", 12);
    static final int CONNECTIONS = 64;
    static final String OPEN_QUESTION = "Could you check how things stand with my dollars right now? #";

    static final String LONGEST = "I was thinking about last year, 12 or 13 things, and what $40 buys nowadays. "
            .repeat(60)
            .substring(0, Turn.MAX_TEXT);

    /** One piece of work by one customer. */
    interface Work {
        Future<?> by(Customers customers, long turn);
    }

    interface Part {
        void run(Bench bench) throws Exception;
    }

    static final Work ONE_CALL = (customers, turn) -> customers.balance(turn, OPEN_QUESTION + turn, "model");
    private static final Work TWO_CALLS = (customers, turn) -> Future.succeededFuture()
            .compose(start -> customers.balance(
                    turn, "Please " + StandIn.TWO_CALLS + " how things stand with my dollars. #" + turn, "model"))
            .map(reply -> Customers.expect(reply.toString(), "Right now you have"));

    private static final Map<String, Part> PARTS = new LinkedHashMap<>();

    static {
        PARTS.put("turns", Bench::turns);
        PARTS.put("actions", Bench::actions);
        PARTS.put("interfaces", Bench::interfaces);
        PARTS.put("chats", Chats::run);
        PARTS.put("crowd", Bench::crowd);
        PARTS.put("overload", Bench::overload);
        PARTS.put("soak", Bench::soak);
        PARTS.put("parser", Sizes::parser);
        PARTS.put("analyze", Sizes::analyze);
        PARTS.put("start", Sizes::startUp);
        PARTS.put("audit", Sizes::audit);
        PARTS.put("tables", Sizes::tables);
        PARTS.put("articles", bench -> ArticleSearch.main(new String[0]));
    }

    final Stage stage;
    private Child gateway;

    private Bench(Stage stage) {
        this.stage = stage;
    }

    public static void main(String[] args) throws Exception {
        List<String> parts = args.length == 0 ? List.of("turns", "actions") : List.of(args);
        if (!PARTS.keySet().containsAll(parts)) {
            System.err.println("The parts are: " + String.join(" ", PARTS.keySet()));
            System.exit(2);
        }
        System.out.printf(
                "Java %s, %d cores. CPU is per good reply.%n",
                Runtime.version(), Runtime.getRuntime().availableProcessors());
        try (Stage stage = new Stage()) {
            Bench bench = new Bench(stage);
            Stage.heading();
            for (String part : parts) {
                PARTS.get(part).run(bench);
            }
        }
    }

    /** One gateway serves all the parts. It is warmed first, which also fills the histories. */
    Child gateway() throws IOException, InterruptedException {
        if (gateway == null) {
            gateway = stage.gateway(Map.of());
            time("(warm-up)", gateway, CONNECTIONS, 0, WARM_SECONDS, ONE_CALL);
        }
        return gateway;
    }

    double time(String name, Child server, int connections, int rampSeconds, int seconds, Work work)
            throws IOException {
        Customers customers = new Customers(stage.vertx, server.port(), connections);
        try (Load load = Load.closedLoop(stage.vertx, connections, turn -> work.by(customers, turn))) {
            stage.vertx.timer(rampSeconds * 1000L + 1).await();
            return stage.measure(name, server, load, seconds);
        } finally {
            customers.close();
        }
    }

    private void turns() throws Exception {
        time("read, one model call", gateway(), CONNECTIONS, 2, SECONDS, ONE_CALL);
        time("read, two calls and grounding", gateway(), CONNECTIONS, WARM_SECONDS / 2, SECONDS, TWO_CALLS);
    }

    private void actions() throws Exception {
        time("preview and confirm", gateway(), CONNECTIONS, WARM_SECONDS, SECONDS, Customers::transfer);
        try (Child floor = stage.server(ActionFloor.class, Map.of())) {
            time("preview and confirm, bare steps", floor, CONNECTIONS, WARM_SECONDS, SECONDS, Customers::transfer);
        }
    }

    private void interfaces() throws Exception {
        Map<String, Work> works = new LinkedHashMap<>();
        works.put("exact command", (customers, turn) -> customers.balance(turn, "balance", "parser"));
        works.put(
                "conversation list",
                (customers, turn) -> customers.get(turn, "/conversations", "\"conversationId\":\"c\""));
        works.put("history", (customers, turn) -> customers.get(turn, "/conversations/c/history", ".56 USDC"));
        works.put("1-character message", (customers, turn) -> customers.balance(turn, "q", "model"));
        works.put("4,096-character message", (customers, turn) -> customers.balance(turn, LONGEST, "model"));
        for (Map.Entry<String, Work> work : works.entrySet()) {
            time(work.getKey(), gateway(), CONNECTIONS, SECONDS / 2, SECONDS / 2, work.getValue());
        }
    }

    private void crowd() throws Exception {
        Child server = gateway();
        stage.modelDelay(1000);
        time("2,000 connections, 1 s model", server, 2000, 10, 20, ONE_CALL);
        stage.modelDelay(5000);
        time("8,000 in flight, 5 s model", server, 8000, 0, 30, ONE_CALL);
        stage.modelDelay(0);
    }

    private void overload() throws Exception {
        double capacity = time("capacity", gateway(), 256, 2, SECONDS, ONE_CALL);
        Customers customers = new Customers(stage.vertx, gateway().port(), 8000);
        try (Load load = Load.openLoop(stage.vertx, (long) (capacity * 2), turn -> ONE_CALL.by(customers, turn))) {
            for (int i = 0; i < 3; i++) {
                stage.measure("offered twice the capacity", gateway(), load, SECONDS);
            }
        }
        customers.close();
    }

    private void soak() throws Exception {
        Customers customers = new Customers(stage.vertx, gateway().port(), CONNECTIONS);
        try (Load load = Load.closedLoop(
                stage.vertx,
                CONNECTIONS,
                turn -> turn % 11 == 0
                        ? customers.transfer(turn)
                        : (turn % 3 == 0 ? TWO_CALLS : ONE_CALL).by(customers, turn))) {
            for (int minute = 1; minute <= Integer.getInteger("minutes", 15); minute++) {
                stage.measure("mixed, minute " + minute, gateway(), load, 60);
            }
        }
        customers.close();
    }
}
