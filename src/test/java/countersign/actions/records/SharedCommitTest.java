package countersign.actions.records;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.audit.AuditRows;
import countersign.audit.ProposalSignatures;
import countersign.core.ActionState;
import countersign.identity.Keys;
import countersign.infra.json.Json;
import countersign.infra.metrics.Metrics;
import countersign.infra.store.Database;
import countersign.infra.store.Sql;
import countersign.platform.Outcome;
import countersign.testing.Fixtures;
import countersign.testing.Stores;
import countersign.testing.Together;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.junit5.VertxExtension;
import io.vertx.sqlclient.Pool;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Changes that race inside one statement must come out as they would one after another. */
@ExtendWith(VertxExtension.class)
class SharedCommitTest {
    private static final Database DATABASE = new Database(Stores.newDatabase());
    private static final ActionEntries ENTRIES = new ActionEntries(Fixtures.CATALOGUE);

    private final Instant now = Fixtures.NOW;
    private Pool sql;
    private Vertx vertx;
    private ActionStore store;
    private ActionQueries queries;

    @BeforeAll
    static void migrate() {
        DATABASE.migrate(Sql.SCHEMA);
    }

    @BeforeEach
    void connect(Vertx vertx) {
        sql = DATABASE.keyedPool(vertx, Sql.SCHEMA, 4);
        Keys keys = new Keys("made-up", List.of());
        ProposalSignatures signatures = new ProposalSignatures(keys);
        this.vertx = vertx;
        store = new ActionStore(vertx, sql, new AuditRows(keys, Clock.systemUTC()), signatures);
        queries = new ActionQueries(vertx, sql, signatures);
    }

    @Test
    void ofTwoProposalsInOneConversationOneStaysOpen() {
        List<Action> actions = List.of(action("twice", "c"), action("twice", "c"), action("bystander", "c"));

        assertThat(together(actions, this::propose)).allMatch(Future::succeeded);

        assertThat(actions.subList(0, 2))
                .map(this::state)
                .containsExactlyInAnyOrder(ActionState.PROPOSED, ActionState.SUPERSEDED);
        assertThat(actions).map(this::audited).containsOnly(List.of("proposed"));
    }

    @Test
    void anActionIsClaimedOnceAndAnAccountByOneAction() {
        Action tapped = proposed("tapper", "c");
        assertThat(together(List.of(tapped, tapped), this::claim))
                .map(claim -> claim.result().isPresent())
                .containsExactlyInAnyOrder(true, false);
        assertThat(audited(tapped)).containsExactly("proposed", "confirmed");

        List<Action> actions = List.of(proposed("racer", "a"), proposed("racer", "b"), proposed("onlooker", "a"));
        List<Future<Optional<Action>>> claims = together(actions, this::claim);

        assertThat(claims.subList(0, 2))
                .map(claim ->
                        ActionStore.accountBusy(claim.cause()) || claim.result().isEmpty())
                .containsExactlyInAnyOrder(true, false);
        assertThat(actions)
                .map(this::audited)
                .containsExactlyInAnyOrder(
                        List.of("proposed"), List.of("proposed", "confirmed"), List.of("proposed", "confirmed"));
        assertThat(state(actions.get(2))).isEqualTo(ActionState.EXECUTING);
        assertThat(together(List.of(proposed("racer", "later")), this::claim)
                        .get(0)
                        .result())
                .isEmpty();
    }

    @Test
    void anOutcomeIsNotLostToALapsedLeaseInTheSameCommit() {
        Action claimed = together(List.of(proposed("late", "c")), this::claim)
                .get(0)
                .result()
                .orElseThrow();
        OutcomeRecorder endings = new OutcomeRecorder(
                vertx,
                Clock.systemUTC(),
                Fixtures.CATALOGUE,
                ENTRIES,
                store,
                queries,
                null,
                new Metrics(new SimpleMeterRegistry()));

        together(
                List.of(Outcome.UNKNOWN, new Outcome.Succeeded(Json.EMPTY, false)),
                outcome -> endings.settle(claimed.origin(), claimed, outcome, 0, false));

        assertThat(state(claimed)).isEqualTo(ActionState.SUCCEEDED);
    }

    private Action action(String user, String conversation) {
        return Fixtures.proposal(user, conversation, List.of(), null, new Action.Asking(now, null, true, false, true));
    }

    private Action proposed(String user, String conversation) {
        Action action = action(user, conversation);
        together(List.of(action), this::propose);
        return action;
    }

    private Future<Optional<Action>> propose(Action action) {
        return store.propose(action, now, ENTRIES.of(action.origin(), action, "proposed", 0, Json.EMPTY));
    }

    private Future<Optional<Action>> claim(Action action) {
        return store.claim(
                action,
                true,
                false,
                "{}",
                new Action.Claim(now, now.plusSeconds(30), null, false, null),
                ENTRIES.of(action.origin(), action, "confirmed", 0, Json.EMPTY));
    }

    private ActionState state(Action action) {
        return together(List.of(action), queries::reload).get(0).result().state();
    }

    private List<String> audited(Action action) {
        return Sql.rows(sql, "SELECT status FROM audit WHERE action_id = $1 ORDER BY id", action.id()).await().stream()
                .map(row -> row.getString(0))
                .toList();
    }

    private <Q, R> List<Future<R>> together(List<Q> requests, Function<Q, Future<R>> ask) {
        return Together.ask(vertx, requests, ask);
    }
}
