package countersign.crash;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** All the customers, and the record of what they said and were told. */
final class Crowd implements AutoCloseable {
    static final int AGREE_PERCENT = 94;
    private static final int AT_ONCE = 48;
    /** A conversation that takes longer is stuck behind a fault, and makes room for another. */
    private static final int STUCK_MS = 1500;

    private final long seed;
    private final List<Person> people = new CopyOnWriteArrayList<>();
    private final BlockingQueue<Person> idle = new LinkedBlockingQueue<>();
    private final Map<Order, Wish> wishes = new ConcurrentHashMap<>();
    private final List<Statement> strays = new CopyOnWriteArrayList<>();
    private final List<Throwable> mishaps = new CopyOnWriteArrayList<>();
    private final AtomicInteger begun = new AtomicInteger();
    private final AtomicInteger confirmed = new AtomicInteger();
    private final AtomicInteger talking = new AtomicInteger();
    private final Semaphore room = new Semaphore(AT_ONCE);
    private final ExecutorService threads = Executors.newCachedThreadPool();

    Crowd(long seed) {
        this.seed = seed;
    }

    /** Each newcomer is made on a thread of its own, since linking a chat waits for replies. */
    void join(List<Supplier<Person>> newcomers) throws InterruptedException {
        List<CompletableFuture<Person>> joining = new ArrayList<>();
        for (Supplier<Person> newcomer : newcomers) {
            room.acquire();
            joining.add(CompletableFuture.supplyAsync(newcomer, threads).whenComplete((made, fault) -> room.release()));
        }
        List<Person> joined = joining.stream().map(CompletableFuture::join).toList();
        people.addAll(joined);
        idle.addAll(joined);
    }

    /** Starts that many conversations, as there is room for them. */
    void begin(int count) throws InterruptedException {
        for (int i = 0; i < count; i++) {
            room.acquire();
            Person person = idle.take();
            int number = begun.incrementAndGet();
            Random dice = dice(number);
            int roll = dice.nextInt(100);
            Person.Mind mind = roll < AGREE_PERCENT
                    ? Person.Mind.AGREES
                    : roll % 2 == 0 ? Person.Mind.DECLINES : Person.Mind.WALKS_AWAY;
            String tool = List.of("transfer", "withdraw", "deposit").get(dice.nextInt(3));
            var unused = talk(person, order(person, tool, number), mind, dice, () -> {})
                    .completeOnTimeout(null, STUCK_MS, TimeUnit.MILLISECONDS)
                    .whenComplete((done, fault) -> room.release());
        }
    }

    Person nextIdle(Predicate<Line> suits) throws InterruptedException {
        Person person = idle.take();
        while (!suits.test(person.line())) {
            idle.add(person);
            person = idle.take();
        }
        return person;
    }

    /** Starts one transfer that its customer agrees to. */
    void beginTransfer(Person person, Person.Mind mind, Runnable beforeYes) {
        int number = begun.incrementAndGet();
        var unused = talk(person, order(person, "transfer", number), mind, dice(number), beforeYes);
    }

    private Random dice(int number) {
        return new Random(new java.util.SplittableRandom(seed * 1_000_003 + number).nextLong());
    }

    private static Order order(Person person, String tool, int number) {
        return new Order(
                person.wallet(), tool, BigDecimal.valueOf(100L + number, 2), tool.equals("transfer") ? "42" : "");
    }

    private CompletableFuture<Void> talk(
            Person person, Order order, Person.Mind mind, Random dice, Runnable beforeYes) {
        talking.incrementAndGet();
        return CompletableFuture.runAsync(
                () -> {
                    try {
                        person.pursue(order, mind, dice, beforeYes);
                    } catch (InterruptedException | RuntimeException e) {
                        mishaps.add(e);
                    } finally {
                        idle.add(person);
                        talking.decrementAndGet();
                    }
                },
                threads);
    }

    void awaitQuiet() throws InterruptedException {
        while (talking.get() > 0) {
            TimeUnit.MILLISECONDS.sleep(50);
        }
        if (!mishaps.isEmpty()) {
            throw new IllegalStateException(mishaps.size() + " conversations broke down", mishaps.get(0));
        }
    }

    Wish wish(Order order, String channel) {
        return wishes.computeIfAbsent(order, asked -> new Wish(channel));
    }

    void agree(Wish wish) {
        if (wish.agree(Instant.now())) {
            confirmed.incrementAndGet();
        }
    }

    void told(int wallet, String reply) {
        for (Statement statement : Statement.in(reply, wallet)) {
            Wish wish = wishes.get(statement.order());
            if (wish == null) {
                strays.add(statement);
            } else {
                wish.tell(statement);
                wish.note("< " + reply);
            }
        }
    }

    int confirmed() {
        return confirmed.get();
    }

    List<Person> people() {
        return people;
    }

    Map<Order, Wish> wishes() {
        return wishes;
    }

    List<Statement> strays() {
        return strays;
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
