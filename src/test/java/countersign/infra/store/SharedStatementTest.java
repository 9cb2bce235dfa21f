package countersign.infra.store;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.testing.Stores;
import countersign.testing.Together;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.junit5.VertxExtension;
import io.vertx.sqlclient.Pool;
import io.vertx.sqlclient.Row;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(VertxExtension.class)
class SharedStatementTest {
    private static final Database DATABASE = new Database(Stores.newDatabase());

    private Vertx vertx;
    private Pool sql;
    private SharedStatement insert;

    @BeforeEach
    void emptyTable(Vertx vertx) {
        this.vertx = vertx;
        sql = DATABASE.keyedPool(vertx, "public", 4);
        sql.query("DROP TABLE IF EXISTS names; CREATE TABLE names (name text PRIMARY KEY)")
                .execute()
                .await();
        insert = new SharedStatement(vertx, sql, "name text, wanted boolean", """
                , added AS (INSERT INTO names SELECT name FROM asked WHERE wanted)
                SELECT name, pg_current_xact_id()::text AS commit, place FROM asked WHERE wanted ORDER BY name
                """);
    }

    /** A name in capitals is not wanted. */
    private List<Future<Optional<Row>>> insertTogether(String... names) {
        return Together.ask(
                vertx,
                List.of(names),
                name -> insert.ask()
                        .with("name", name)
                        .with("wanted", Character.isLowerCase(name.charAt(0)))
                        .run());
    }

    @Test
    void askersShareOneCommitAndEachGetsItsOwnRow() {
        List<Optional<Row>> rows =
                insertTogether("c", "X", "a", "b").stream().map(Future::result).toList();

        assertThat(rows)
                .map(row -> row.map(found -> found.getString("name")).orElse("none"))
                .containsExactly("c", "none", "a", "b");
        assertThat(rows.stream()
                        .flatMap(Optional::stream)
                        .map(row -> row.getString("commit"))
                        .distinct())
                .hasSize(1);
    }

    @Test
    void oneAskersFaultFailsNobodyElse() {
        insertTogether("taken");

        List<Future<Optional<Row>>> answers = insertTogether("a", "taken", "nul\0", "b");

        assertThat(answers).map(Future::succeeded).containsExactly(true, false, false, true);
        assertThat(Sql.violates(answers.get(1).cause(), "names_pkey")).isTrue();
        assertThat(Sql.rows(sql, "SELECT name FROM names ORDER BY name").await())
                .map(row -> row.getString(0))
                .containsExactly("a", "b", "taken");
    }
}
