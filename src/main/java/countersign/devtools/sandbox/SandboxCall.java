package countersign.devtools.sandbox;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.infra.json.Json;
import countersign.infra.store.Sql;
import io.vertx.core.Future;
import io.vertx.sqlclient.Row;
import io.vertx.sqlclient.SqlClient;
import io.vertx.sqlclient.data.Numeric;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/**
 * One validated call on one wallet, with the connection that it runs on.
 *
 * @param account the caller's own wallet, or that of a sub-account
 * @param quoteId null in a dry run, and empty in an execution that names no quote
 */
record SandboxCall(
        SqlClient sql,
        String caller,
        String account,
        JsonNode args,
        ZoneId zone,
        Instant now,
        @Nullable String quoteId) {
    static final String ASSET = "USDC";

    SandboxCall on(String wallet) {
        return new SandboxCall(sql, caller, wallet, args, zone, now, quoteId);
    }

    SandboxCall by(String other) {
        return new SandboxCall(sql, other, account, args, zone, now, quoteId);
    }

    SandboxCall committing(String quote) {
        return new SandboxCall(sql, caller, account, args, zone, now, quote);
    }

    LocalDate today() {
        return LocalDate.ofInstant(now, zone);
    }

    String text(String argument) {
        return args.path(argument).asText();
    }

    @Nullable
    String optional(String argument) {
        return Json.text(args, argument);
    }

    /** Runs a query whose {@code $1} is the account. Its rows become objects with the columns' names. */
    Future<ArrayNode> rows(String query, @Nullable Object... more) {
        @Nullable Object[] values = new Object[more.length + 1];
        values[0] = account;
        System.arraycopy(more, 0, values, 1, more.length);
        return Sql.rows(sql, query, values)
                .map(rows -> Json.array()
                        .addAll(rows.stream().map(SandboxCall::object).toList()));
    }

    /** The first row, or the refusal {@code ifNone}. */
    Future<ObjectNode> row(String ifNone, String query, @Nullable Object... more) {
        return rows(query, more).map(rows -> {
            if (rows.isEmpty()) {
                throw new Refused(ifNone);
            }
            return (ObjectNode) rows.get(0);
        });
    }

    /** The one item that a call is about. */
    Future<ObjectNode> only(String query, @Nullable Object... more) {
        return rows(query, more).map(found -> {
            if (found.size() != 1) {
                throw new Refused(found.isEmpty() ? "not_found" : "which_one");
            }
            return (ObjectNode) found.get(0);
        });
    }

    static BigDecimal decimal(JsonNode row, String column) {
        return requireNonNull(Json.decimal(row, column), column);
    }

    private static ObjectNode object(Row row) {
        ObjectNode object = Json.object();
        for (int i = 0; i < row.size(); i++) {
            Object value = row.getValue(i);
            if (value instanceof Numeric) {
                object.put(row.getColumnName(i), row.getBigDecimal(i).toPlainString());
            } else if (value != null) {
                object.set(row.getColumnName(i), Json.tree(value));
            }
        }
        return object;
    }
}
