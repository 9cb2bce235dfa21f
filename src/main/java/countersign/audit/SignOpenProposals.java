package countersign.audit;

import countersign.identity.Keys;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.UUID;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.callback.BaseCallback;
import org.flywaydb.core.api.callback.Context;
import org.flywaydb.core.api.callback.Event;

/** The part of the migration that adds signatures which needs the secret. It runs once, in that migration's transaction. */
public final class SignOpenProposals extends BaseCallback {
    private static final String MIGRATION = "6";

    private final ProposalSignatures signatures;

    public SignOpenProposals(Keys keys) {
        signatures = new ProposalSignatures(keys);
    }

    @Override
    public boolean supports(Event event, Context context) {
        return event == Event.AFTER_EACH_MIGRATE;
    }

    @Override
    public void handle(Event event, Context context) {
        if (!MIGRATION.equals(String.valueOf(context.getMigrationInfo().getVersion()))) {
            return;
        }
        Connection connection = context.getConnection();
        try (PreparedStatement find = connection.prepareStatement("SELECT * FROM actions WHERE state = 'proposed'");
                PreparedStatement sign = connection.prepareStatement("UPDATE actions SET signature = ? WHERE id = ?");
                ResultSet open = find.executeQuery()) {
            while (open.next()) {
                UUID id = open.getObject("id", UUID.class);
                sign.setBytes(
                        1,
                        signatures.sign(new ProposalSignatures.Signed(
                                id,
                                open.getString("user_id"),
                                open.getString("account_id"),
                                open.getString("conversation_id"),
                                open.getString("channel"),
                                open.getString("tool"),
                                open.getString("fingerprint"),
                                open.getString("proposal"),
                                open.getTimestamp("expires_at").toInstant())));
                sign.setObject(2, id);
                sign.executeUpdate();
            }
        } catch (SQLException e) {
            throw new FlywayException(e);
        }
    }
}
