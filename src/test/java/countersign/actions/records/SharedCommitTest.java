package countersign.actions.records;

import countersign.audit.AuditRows;
import countersign.audit.ProposalSignatures;
import countersign.infra.config.ConfFiles;
import countersign.actions.Workbench;
import countersign.identity.Keys;
import countersign.infra.json.Json;
import countersign.infra.metrics.Metrics;
import countersign.platform.Outcome;
import countersign.infra.store.Database;
import countersign.infra.store.Sql;
import countersign.testing.Stores;
import countersign.testing.Together;
import countersign.core.tools.Catalogue;
import countersign.core.ActionState;
import countersign.core.Audience;
import countersign.core.Channel;
import countersign.core.ToolCall;
import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.junit5.VertxExtension;
import io.vertx.sqlclient.Pool;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Changes that race inside one statement must come out as they would one after another. */
@ExtendWith(VertxExtension.class)
class SharedCommitTest {
    private static final Database DATABASE = new Database(Stores.newDatabase());
    private static final Catalogue CATALOGUE = Catalogue.load(new ConfFiles(Path.of("conf")));

    private final Instant now = Instant.now();
    private Pool sql;
    private Workbench bench;

    @BeforeAll
    static void migrate() {
        DATABASE.migrate(Sql.SCHEMA);
    }

    @BeforeEach
    void connect(Vertx vertx) {
        sql = DATABASE.keyedPool(vertx, Sql.SCHEMA, 4);
        Keys keys = new Keys("made-up", List.of());
        ProposalSignatures signatures = new ProposalSignatures(keys);
        ActionStore store = new ActionStore(vertx, sql, new AuditRows(keys, Clock.systemUTC()), signatures);
        bench = new Workbench(
                vertx,
                Clock.systemUTC(),
                null,
                CATALOGUE,
                null,
                null,
                null,
                null,
                null,
                store,
                new ActionQueries(vertx, sql, signatures),
                null,
                null,
                null,
                new Metrics(new SimpleMeterRegistry()));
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
        OutcomeRecorder endings = new OutcomeRecorder(bench);

        together(
                List.of(Outcome.UNKNOWN, new Outcome.Succeeded(Json.EMPTY, false)),
                outcome -> endings.settle(claimed.origin(), claimed, outcome, 0, false));

        assertThat(state(claimed)).isEqualTo(ActionState.SUCCEEDED);
    }

    private Action action(String user, String conversation) {
        Terms terms = new Terms(new ToolCall("deposit", Json.object().put("amount", "5")), Json.EMPTY, List.of(), null);
        return new Action(
                UUID.randomUUID(),
                user,
                user,
                conversation,
                Channel.WEB,
                UUID.randomUUID(),
                new Audience(null, ZoneOffset.UTC),
                ActionState.PROPOSED,
                new Action.Proposal(terms, null, null, null, List.of(), null),
                now.plusSeconds(300).truncatedTo(ChronoUnit.MILLIS),
                new Action.Asking(now, null, true, false, true),
                null,
                null);
    }

    private Action proposed(String user, String conversation) {
        Action action = action(user, conversation);
        together(List.of(action), this::propose);
        return action;
    }

    private Future<Optional<Action>> propose(Action action) {
        return bench.store().propose(action, now, bench.entry(action.origin(), action, "proposed", 0, Json.EMPTY));
    }

    private Future<Optional<Action>> claim(Action action) {
        return bench.store()
                .claim(
                        action,
                        true,
                        "{}",
                        new Action.Claim(now, now.plusSeconds(30), null, null, false),
                        bench.entry(action.origin(), action, "confirmed", 0, Json.EMPTY));
    }

    private ActionState state(Action action) {
        return together(List.of(action), bench.actions()::reload)
                .get(0)
                .result()
                .state();
    }

    private List<String> audited(Action action) {
        return Sql.rows(sql, "SELECT status FROM audit WHERE action_id = $1 ORDER BY id", action.id()).await().stream()
                .map(row -> row.getString(0))
                .toList();
    }

    private <Q, R> List<Future<R>> together(List<Q> requests, Function<Q, Future<R>> ask) {
        return Together.ask(bench.vertx(), requests, ask);
    }
}
