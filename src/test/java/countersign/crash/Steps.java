package countersign.crash;

import countersign.infra.store.Database;
import countersign.infra.store.Sql;
import countersign.testing.FakeApi;
import countersign.testing.FaultyProxy;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.sqlclient.SqlConnection;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Stops one action at a chosen point of its life, from outside the gateway, and kills the gateway there. */
final class Steps implements AutoCloseable {
    enum Step {
        DRY_RUN,
        AWAITING_YES,
        /** The claim reaches PostgreSQL and commits after its sender has died. */
        CLAIM,
        RECHECK,
        /** The order reaches the platform after its sender has died. */
        ORDER_ON_ITS_WAY,
        COMMITTED_ON_THE_PLATFORM,
        STORING_THE_OUTCOME,
        RECONCILING,
        TELLING_THE_CUSTOMER
    }

    private final Crowd crowd;
    private final Fleet fleet;
    private final Bank bank;
    private final Servers servers;
    private final FaultyProxy proxy;
    private final SqlConnection locker;
    private final SqlConnection watcher;

    /** For a kill, only the first gateway may be running, and it must reach the platform through {@code proxy}. */
    Steps(Vertx vertx, Crowd crowd, Fleet fleet, Bank bank, Servers servers, FaultyProxy proxy) {
        this.crowd = crowd;
        this.fleet = fleet;
        this.bank = bank;
        this.servers = servers;
        this.proxy = proxy;
        Database database = new Database(servers.databaseUrl());
        locker = database.connect(vertx, Sql.SCHEMA).await();
        watcher = database.connect(vertx, Sql.SCHEMA).await();
    }

    void killAt(Step step) throws IOException, InterruptedException {
        Person person = crowd.nextIdle(line -> true);
        CompletableFuture<Void> sayYes = new CompletableFuture<>();
        Bank.Paths paths = bank.paths(person.wallet());
        if (step == Step.DRY_RUN) {
            BooleanSupplier held = hold(paths.dryRun(), person);
            crowd.beginTransfer(person, Person.Mind.AGREES, () -> {});
            await(step, held);
        } else {
            preview(person, Person.Mind.AGREES, sayYes);
            if (step != Step.AWAITING_YES) {
                BooleanSupplier reached = trap(step, person, paths);
                sayYes.complete(null);
                await(step, reached);
            }
        }

        fleet.kill(0);

        sayYes.complete(null);
        if (step == Step.CLAIM || step == Step.STORING_THE_OUTCOME) {
            locker.query("COMMIT").execute().await();
        }
        bank.api().mend();
        proxy.mend();
        proxy.release();
        if (step == Step.TELLING_THE_CUSTOMER) {
            servers.startRedis();
        }
    }

    /** With both gateways up and no Redis to keep them apart, lets two claims of one action meet at its row. */
    void raceTwoClaims() throws IOException, InterruptedException {
        Person person = crowd.nextIdle(line -> line instanceof WebLine);
        CompletableFuture<Void> sayYes = new CompletableFuture<>();
        preview(person, Person.Mind.DOUBLE_TAPS, sayYes);
        servers.stopRedis();
        BooleanSupplier blocked = lock(person, 2);
        sayYes.complete(null);
        await("two claims", blocked);
        // The first order is kept waiting, so that a second winner would have time to send its own.
        int orders = bank.api().writes();
        bank.api().fail(FakeApi.Fault.HANG);
        locker.query("COMMIT").execute().await();
        await("an order", () -> bank.api().writes() > orders);
        TimeUnit.SECONDS.sleep(1);
        bank.api().mend();
        bank.api().release();
        servers.startRedis();
    }

    private void preview(Person person, Person.Mind mind, CompletableFuture<Void> sayYes) {
        AtomicBoolean seen = new AtomicBoolean();
        crowd.beginTransfer(person, mind, () -> {
            seen.set(true);
            sayYes.join();
        });
        await("a preview", () -> seen.get() && has(person, "actions", "state = 'proposed' AND delivered_at NOTNULL"));
    }

    /** Gives the sign that the action has got there. */
    private BooleanSupplier trap(Step step, Person person, Bank.Paths paths) throws IOException {
        return switch (step) {
            case DRY_RUN, AWAITING_YES -> throw new IllegalArgumentException("That comes before the yes");
            case CLAIM -> lock(person, 1);
            case RECHECK -> hold(paths.dryRun(), person);
            case ORDER_ON_ITS_WAY -> hold(paths.order(), person);
            case COMMITTED_ON_THE_PLATFORM -> {
                int before = bank.ledger(person.wallet()).size();
                bank.api().fail(FakeApi.Fault.COMMIT_AND_HANG);
                yield () -> bank.ledger(person.wallet()).size() > before;
            }
            case STORING_THE_OUTCOME -> {
                BooleanSupplier ordered = hold(paths.order(), person);
                yield () -> {
                    await(step, ordered);
                    BooleanSupplier blocked = lock(person, 1);
                    proxy.release();
                    await(step, blocked);
                    return true;
                };
            }
            case RECONCILING -> {
                BooleanSupplier ordered = hold(paths.order(), person);
                bank.api().fail(FakeApi.Fault.COMMIT_AND_ERROR);
                yield () -> {
                    await(step, ordered);
                    BooleanSupplier asked = hold(paths.inquiry(), person);
                    proxy.release();
                    await(step, asked);
                    return true;
                };
            }
            case TELLING_THE_CUSTOMER -> {
                // Without Redis a notice is stored and cannot be relayed.
                servers.stopRedis();
                bank.api().fail(FakeApi.Fault.COMMIT_AND_ERROR);
                yield () -> has(person, "notices", "relay_at > created_at");
            }
        };
    }

    private BooleanSupplier hold(String path, Person person) {
        Supplier<Long> theirs = () -> proxy.seen(path).stream()
                .filter(seen -> seen.headers()
                        .get("authorization")
                        .endsWith(person.account().token()))
                .count();
        long before = theirs.get();
        proxy.fail(path, FaultyProxy.Fault.HOLD);
        return () -> theirs.get() > before;
    }

    private BooleanSupplier lock(Person person, int waiters) {
        locker.query("BEGIN").execute().await();
        Sql.run(
                        locker,
                        "SELECT FROM actions WHERE user_id = $1 FOR UPDATE",
                        person.account().userId())
                .await();
        return () -> found(
                "SELECT FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND query LIKE 'WITH asked%leaves%' OFFSET "
                        + (waiters - 1));
    }

    private boolean has(Person person, String table, String condition) {
        return found(
                "SELECT FROM " + table + " WHERE user_id = $1 AND " + condition,
                person.account().userId());
    }

    private boolean found(String query, Object... values) {
        return Sql.run(watcher, query, values).await().rowCount() > 0;
    }

    @Override
    public void close() {
        Future.join(locker.close(), watcher.close()).await();
    }

    static void await(Object what, BooleanSupplier reached) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(60);
        while (!reached.getAsBoolean()) {
            if (System.nanoTime() - deadline > 0) {
                throw new IllegalStateException("Waited in vain for " + what);
            }
            java.util.concurrent.locks.LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(20));
        }
    }
}
