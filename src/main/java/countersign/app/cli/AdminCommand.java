package countersign.app.cli;

import static io.vertx.core.Future.failedFuture;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.actions.records.RestoreWatch;
import countersign.audit.SignOpenProposals;
import countersign.core.endpoints.OperatorEndpoints.Control;
import countersign.identity.Keys;
import countersign.infra.bus.Deployment;
import countersign.infra.config.Settings;
import countersign.infra.config.SetupException;
import countersign.infra.http.Upstream;
import countersign.infra.json.Json;
import countersign.infra.store.Database;
import countersign.infra.store.Sql;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpMethod;
import java.net.URI;
import java.time.Duration;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The operators' controls, as calls to a running gateway's admin port. Each prints the answer as JSON Lines. */
@Command(name = "admin", description = "Operate a running gateway. Every use is audited.")
final class AdminCommand {
    @Option(
            names = "--operator",
            paramLabel = "NAME",
            defaultValue = "${sys:user.name}",
            description = "Who is doing this, for the audit log. Default: your login name.")
    private String operator = "";

    enum Result {
        succeeded,
        failed,
        returned
    }

    static final class Target {
        @Option(names = "--all", description = "Every action.")
        boolean all;

        @Option(names = "--tool", paramLabel = "NAME", description = "One action tool.")
        @Nullable
        String tool;

        @Option(names = "--user", paramLabel = "ID", description = "One user's actions.")
        @Nullable
        String user;

        String name() {
            return all ? "all" : tool != null ? "tool " + tool : "user " + user;
        }
    }

    @Command(description = "List the actions whose outcome is unknown.")
    int unknown() {
        return call(Control.LIST_UNKNOWN, "", Json.object());
    }

    @Command(description = "List the payments that are on their way, the longest overdue first.")
    int pending() {
        return call(Control.LIST_PENDING, "", Json.object());
    }

    @Command(
            description =
                    "Settle an unknown or pending action, or record a return, from the platform's own records. The customer is told.")
    int resolve(
            @Parameters(paramLabel = "ACTION") UUID action,
            @Parameters(paramLabel = "succeeded|failed|returned") Result result,
            @Option(names = "--code", paramLabel = "CODE", description = "Why it was returned, such as account_closed.")
                    @Nullable
                    String code,
            @Option(names = "--reference", paramLabel = "ID", description = "The platform's id for the transaction.")
                    @Nullable
                    String reference,
            @Option(names = "--reason", paramLabel = "TEXT") @Nullable String reason) {
        return call(
                Control.RESOLVE,
                action.toString(),
                Json.object()
                        .put("outcome", result.name())
                        .put("reference", reference)
                        .put("code", code)
                        .put("reason", reason));
    }

    @Command(description = "Stop actions on every replica at once. Reads go on.")
    int pause(
            @ArgGroup(multiplicity = "1") Target target,
            @Option(names = "--reason", paramLabel = "TEXT") @Nullable String reason) {
        return call(Control.PAUSE, target.name(), Json.object().put("reason", reason));
    }

    @Command(description = "Undo a pause.")
    int resume(@ArgGroup(multiplicity = "1") Target target) {
        return call(Control.RESUME, target.name(), Json.object());
    }

    @Command(description = "List what is paused.")
    int paused() {
        return call(Control.LIST_SWITCHES, "", Json.object());
    }

    @Command(description = "List the chat messages that were given up on.")
    int dead() {
        return call(Control.LIST_DEAD, "", Json.object());
    }

    @Command(description = "Try a dead message again.")
    int retry(@Parameters(paramLabel = "MESSAGE") String message) {
        return call(Control.RETRY_MESSAGE, message, Json.object());
    }

    @Command(description = "List a user's linked chats.")
    int links(@Parameters(paramLabel = "USER") String user) {
        return call(Control.LIST_LINKS, user, Json.object());
    }

    @Command(description = "Revoke a link to a chat.")
    int revoke(@Parameters(paramLabel = "LINK") UUID link) {
        return call(Control.REVOKE_LINK, link.toString(), Json.object());
    }

    @Command(description = "Erase a user's conversations, links, actions and audit payloads. This cannot be undone.")
    int erase(
            @Parameters(paramLabel = "USER") String user,
            @Option(names = "--reason", paramLabel = "TEXT") @Nullable String reason) {
        return call(Control.ERASE, user, Json.object().put("reason", reason));
    }

    @Command(description = "List model tokens by user in the current budget window, highest first.")
    int tokens() {
        return call(Control.TOKEN_SPEND, "", Json.object());
    }

    @Command(
            description =
                    "Say that PostgreSQL was restored from a backup. Run it before any gateway starts on that database.")
    void restored() {
        Settings settings = OperatorSettings.read(System.getenv());
        Keys keys = Keys.read(settings);
        Database database = Database.read(settings);
        settings.check();
        // The backup may be from before this version.
        database.migrate(Sql.SCHEMA, new SignOpenProposals(keys));
        OperatorSettings.connected(settings, sql -> RestoreWatch.declare(sql).await());
        System.out.println(
                "Noted. The gateway will treat every action that was open as unknown, and will end every chat link.");
    }

    private int call(Control control, String target, ObjectNode options) {
        Settings settings = OperatorSettings.read(System.getenv());
        String token = Keys.read(settings).adminToken();
        String address = "http://" + settings.text("admin_host").replace("0.0.0.0", "127.0.0.1") + ":"
                + settings.port("admin_port");
        settings.check();
        Vertx vertx = Vertx.vertx(Deployment.options());
        try {
            Upstream gateway = new Upstream(vertx, URI.create(address), Duration.ofMinutes(10), 16 << 20);
            Upstream.Response response = gateway.sendJson(
                            gateway.request(HttpMethod.POST, "/admin/" + control.wire())
                                    .bearerTokenAuthentication(token),
                            Json.buffer(
                                    options.put("operator", operator).put("target", target.isEmpty() ? null : target)))
                    .recover(fault -> failedFuture(new SetupException("No gateway answers at " + address
                            + ". See COUNTERSIGN_ADMIN_HOST and COUNTERSIGN_ADMIN_PORT.")))
                    .await();
            JsonNode answer = response.json();
            if (!response.ok()) {
                System.err.println(answer.path("detail").asText());
                return 1;
            }
            (answer.isArray() ? answer.valueStream() : Stream.of(answer))
                    .map(Json::write)
                    .forEach(System.out::println);
            return 0;
        } finally {
            vertx.close().await();
        }
    }
}
