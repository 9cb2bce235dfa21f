package countersign.edge.channels.provider;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.infra.http.Upstream;
import countersign.infra.json.Json;
import java.time.Duration;

/** Reads what providers' APIs answer. */
public final class Responses {
    public static final Duration TIMEOUT = Duration.ofSeconds(15);
    public static final int MAX_BYTES = 256 * 1024;

    private Responses() {}

    /** The body, or an empty object where a proxy has put a page of its own. */
    public static JsonNode json(Upstream.Response response) {
        try {
            return response.json();
        } catch (Json.Malformed e) {
            return Json.EMPTY;
        }
    }
}
