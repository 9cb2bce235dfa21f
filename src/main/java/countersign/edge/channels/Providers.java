package countersign.edge.channels;

import static java.util.Objects.requireNonNull;

import countersign.edge.channels.provider.Provider;
import io.vertx.sqlclient.Row;
import java.util.Map;

/** The chat providers that this gateway has credentials for. */
record Providers(Map<String, Provider> byName) {
    /** The provider of a row that was taken for one of the {@link #names}. */
    Provider of(Row row) {
        return requireNonNull(byName.get(row.getString("provider")));
    }

    String[] names() {
        return byName.keySet().toArray(String[]::new);
    }
}
