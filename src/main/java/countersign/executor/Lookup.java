package countersign.executor;

import countersign.store.Batches;
import countersign.store.Sql;
import io.vertx.core.Future;
import io.vertx.sqlclient.Row;
import io.vertx.sqlclient.SqlClient;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A query for at most one row that is asked on every turn of some kind, and so is run for many askers at once. It sees
 * its parameters as text columns of {@code asked}, under the names given.
 */
final class Lookup {
    private final Batches<@Nullable Object[], Optional<Row>> batches;

    Lookup(SqlClient sql, List<String> parameters, String query) {
        String arrays = IntStream.rangeClosed(1, parameters.size())
                .mapToObj(n -> "$" + n + "::text[]")
                .collect(Collectors.joining(", "));
        String forAll = "SELECT found.*, asked.place FROM unnest(" + arrays + ") WITH ORDINALITY AS asked ("
                + String.join(", ", parameters) + ", place), LATERAL (" + query + " LIMIT 1) AS found";
        batches = new Batches<>(askers -> Sql.run(
                        sql,
                        forAll,
                        IntStream.range(0, parameters.size())
                                .mapToObj(column -> askers.stream()
                                        .map(values -> Objects.toString(values[column], null))
                                        .toArray(String[]::new))
                                .toArray())
                .map(rows -> {
                    Row[] found = new Row[askers.size()];
                    rows.forEach(row -> found[row.getInteger(row.size() - 1) - 1] = row);
                    return place -> Optional.ofNullable(found[place]);
                }));
    }

    Future<Optional<Row>> find(@Nullable Object... values) {
        return batches.ask(values);
    }
}
