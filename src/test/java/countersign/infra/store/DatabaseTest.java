package countersign.infra.store;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import countersign.infra.bus.Deployment;
import countersign.testing.Stores;
import io.vertx.core.Vertx;
import org.junit.jupiter.api.Test;

class DatabaseTest {
    @Test
    void verifyFullNeedsNoRootOfItsOwnAndNeverFallsBackToPlainText() {
        Database database = new Database(Stores.newDatabase().replace("sslmode=disable", "sslmode=verify-full"));
        Vertx vertx = Vertx.vertx(Deployment.options());
        try {
            assertThatThrownBy(() -> Sql.run(database.pool(vertx, Sql.SCHEMA, 1), "SELECT 1")
                            .await())
                    .hasMessageContaining("does not handle SSL");
        } finally {
            vertx.close().await();
        }
    }
}
