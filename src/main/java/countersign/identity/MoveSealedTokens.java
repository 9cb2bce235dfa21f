package countersign.identity;

import static java.util.Objects.requireNonNullElse;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.UUID;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.callback.BaseCallback;
import org.flywaydb.core.api.callback.Context;
import org.flywaydb.core.api.callback.Event;

/** The part of the migration to one store of credentials that needs the secret. It runs in that migration's transaction. */
public final class MoveSealedTokens extends BaseCallback {
    private static final String MIGRATION = "9";
    private static final String RESEAL = """
            UPDATE credentials SET access = ?, digest = ?, first_until = ends, stale_at = ends, expires_at = ends
            FROM (SELECT ?::timestamptz AS ends) AS token WHERE id = ?
            """;

    private final Vault vault;

    public MoveSealedTokens(Keys keys) {
        vault = new Vault(keys);
    }

    @Override
    public boolean supports(Event event, Context context) {
        return event == Event.AFTER_EACH_MIGRATE;
    }

    @Override
    public void handle(Event event, Context context) {
        if (MIGRATION.equals(String.valueOf(context.getMigrationInfo().getVersion()))) {
            try {
                reseal(context.getConnection());
            } catch (SQLException e) {
                throw new FlywayException(e);
            }
        }
    }

    /** A token from under a secret that we no longer have was of no use before, and stays expired. */
    private void reseal(Connection connection) throws SQLException {
        try (PreparedStatement all = connection.prepareStatement("SELECT * FROM credentials");
                PreparedStatement update = connection.prepareStatement(RESEAL);
                ResultSet moved = all.executeQuery()) {
            while (moved.next()) {
                UUID id = moved.getObject("id", UUID.class);
                String userId = moved.getString("user_id");
                String sealedFor = moved.getString("purpose").equals("link") ? "link " + userId : id.toString();
                String token = vault.open(sealedFor, moved.getBytes("access")).orElse(null);
                if (token != null) {
                    update.setBytes(1, vault.seal(CredentialStore.owner(userId), token));
                    update.setString(2, Claims.digest(token));
                    update.setString(
                            3,
                            requireNonNullElse(AccessClaims.time(Claims.of(token), "exp"), Instant.EPOCH)
                                    .toString());
                    update.setObject(4, id);
                    update.addBatch();
                }
            }
            update.executeBatch();
        }
    }
}
