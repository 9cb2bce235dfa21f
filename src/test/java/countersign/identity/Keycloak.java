package countersign.identity;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.infra.config.ConfFiles;
import countersign.infra.json.Json;
import countersign.testing.Http;
import countersign.testing.Visitor;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;

/** A real Keycloak on loopback, with the realm in {@code keycloak/wallet-realm.json} and a database in memory. */
final class Keycloak implements AutoCloseable {
    static final String HOME = "keycloak.home";

    private static final String SECRET = "made-up-client-secret";
    private static final Duration TIME_TO_START = Duration.ofMinutes(6);

    private final int port = ProviderRig.freePort();
    private final String address = "http://127.0.0.1:" + port;
    private final Path home = Path.of(System.getProperty(HOME));
    private final Process server;

    Keycloak(int gatewayPort) throws IOException {
        Files.writeString(
                Files.createDirectories(home.resolve("data/import")).resolve("wallet-realm.json"),
                ConfFiles.resource("keycloak/wallet-realm.json").replace("GATEWAY", "http://127.0.0.1:" + gatewayPort));
        ProcessBuilder command = new ProcessBuilder(
                        "sh",
                        home.resolve("bin/kc.sh").toString(),
                        "start-dev",
                        "--db=dev-mem",
                        "--http-host=127.0.0.1",
                        "--http-port=" + port,
                        "--import-realm")
                .redirectErrorStream(true)
                .redirectOutput(home.resolve("test.log").toFile());
        command.environment().keySet().retainAll(Set.of("PATH", "JAVA_HOME"));
        command.environment()
                .putAll(Map.of(
                        "KC_BOOTSTRAP_ADMIN_USERNAME", "admin",
                        "KC_BOOTSTRAP_ADMIN_PASSWORD", SECRET,
                        "JAVA_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xmx512m"));
        server = command.start();
    }

    Map<String, String> settings() {
        return Map.of(
                "COUNTERSIGN_OIDC_ISSUER",
                address + "/realms/wallet",
                "COUNTERSIGN_OIDC_CLIENT_ID",
                "countersign",
                "COUNTERSIGN_OIDC_CLIENT_SECRET",
                SECRET);
    }

    void awaitStart() {
        Instant deadline = Instant.now().plus(TIME_TO_START);
        while (!answers()) {
            assertThat(server.isAlive() && Instant.now().isBefore(deadline))
                    .as("Keycloak is starting; see " + home.resolve("test.log"))
                    .isTrue();
            LockSupport.parkNanos(Duration.ofMillis(500).toNanos());
        }
    }

    private boolean answers() {
        try {
            return Http.send("GET", port, "/realms/wallet", null).code() == 200;
        } catch (UncheckedIOException e) {
            return false;
        }
    }

    /** What the company's own app would be given. */
    JsonNode tokens() {
        return byPassword(
                "wallet",
                Map.of(
                        "client_id", "countersign",
                        "client_secret", SECRET,
                        "username", "user1",
                        "password", "password",
                        "scope", "openid"));
    }

    Http.Response administer(String method, String path) {
        String token = byPassword("master", Map.of("client_id", "admin-cli", "username", "admin", "password", SECRET))
                .get("access_token")
                .asText();
        return Http.send(method, port, "/admin/realms/wallet" + path, null, "authorization", "Bearer " + token);
    }

    private JsonNode byPassword(String realm, Map<String, String> fields) {
        Map<String, String> form = new HashMap<>(fields);
        form.put("grant_type", "password");
        return Json.parse(new Visitor()
                .post(address + "/realms/" + realm + "/protocol/openid-connect/token", form)
                .body());
    }

    @Override
    public void close() {
        server.descendants().forEach(ProcessHandle::destroyForcibly);
        server.destroyForcibly();
    }
}
