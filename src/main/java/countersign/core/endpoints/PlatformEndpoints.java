package countersign.core.endpoints;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.infra.bus.Endpoint;
import java.time.Duration;

/** What the public port asks of the executor outside a turn. */
public final class PlatformEndpoints {
    public static final Endpoint<Login, Relayed> LOGIN = new Endpoint<>("executor.login", Duration.ofMinutes(3));

    /** Whether the executor can reach PostgreSQL. The request says who asks. */
    public static final Endpoint<String, Boolean> READY = new Endpoint<>("executor.ready", Duration.ofSeconds(3));

    /** One step of the platform's own login, such as {@code login}. */
    public record Login(String step, JsonNode body) {
        @Override
        public String toString() {
            return "Login[" + step + "]";
        }
    }

    /** An HTTP status, with a body only on success. */
    public record Relayed(int status, JsonNode body) {}

    private PlatformEndpoints() {}
}
