package countersign.edge.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.app.Gateway;
import countersign.testing.Customer;
import countersign.testing.Eventually;
import countersign.testing.FaultyProxy;
import countersign.testing.Http;
import countersign.testing.Operator;
import countersign.testing.Rig;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The routes behind the chat page, on two replicas. */
class PageRoutesTest {
    private static final HttpClient CLIENT = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();

    @AutoClose
    private static Rig rig;

    private static Gateway other;

    @BeforeAll
    static void start() {
        rig = Rig.start(setUp -> setUp.set("web_tools_off", "rebalance"));
        // This replica never settles or relays anything, so whatever it streams came from the first.
        other = rig.set("reconcile_every", "24h").replica();
    }

    @AfterEach
    void mend() {
        rig.platform.mend();
    }

    private static Http.Response say(Customer customer, String message, String key) {
        return Http.send(
                "POST",
                customer.port(),
                Customer.API + "/chat",
                Map.of("conversationId", customer.conversation(), "message", message),
                "authorization",
                "Bearer " + customer.token(),
                "idempotency-key",
                key);
    }

    private static Http.Response delete(Customer customer) {
        return Http.send(
                "DELETE",
                customer.port(),
                Customer.API + "/conversations/" + customer.conversation(),
                null,
                "authorization",
                "Bearer " + customer.token());
    }

    /** An event stream, whose lines are collected until it ends. */
    private record Events(int code, List<String> lines, CompletableFuture<Void> ended) {
        static Events of(Customer customer) {
            HttpResponse<Stream<String>> response = CLIENT.sendAsync(
                            HttpRequest.newBuilder(URI.create(
                                            "http://127.0.0.1:" + customer.port() + Customer.API + "/events"))
                                    .header("authorization", "Bearer " + customer.token())
                                    .build(),
                            HttpResponse.BodyHandlers.ofLines())
                    .join();
            List<String> lines = new CopyOnWriteArrayList<>();
            Events events = new Events(
                    response.statusCode(),
                    lines,
                    CompletableFuture.runAsync(
                            () -> response.body().forEach(lines::add), task -> new Thread(task).start()));
            if (events.code == 200) {
                Eventually.check(() -> assertThat(lines).contains("event: ready"));
            }
            return events;
        }
    }

    @Test
    void aKeyRunsOneTurnOnAnyReplicaEvenWhileTheFirstIsRunning() {
        Customer customer = rig.customer();
        List<Http.Response> replies = Http.together(
                20, i -> say(i % 2 == 0 ? customer : customer.on(other.port()), "send 10 to wallet 42", "k"));
        assertThat(replies.get(0).status()).isEqualTo("needs_confirmation");
        assertThat(replies)
                .extracting(Http.Response::body)
                .containsOnly(replies.get(0).body());
        assertThat(customer.history().json().get("turns")).hasSize(1);
        assertThat(rig.value("SELECT count(*) FROM countersign.actions WHERE user_id = ?", customer.id()))
                .isEqualTo("1");
    }

    @Test
    void aKeyBelongsToOneRequestOfOneCustomer() {
        Customer customer = rig.customer();
        say(customer, "send 10 to wallet 42", "k");
        assertThat(say(customer, "send 99 to wallet 42", "k").code()).isEqualTo(422);
        assertThat(say(customer.in("another"), "send 10 to wallet 42", "k").code())
                .isEqualTo(422);
        assertThat(say(rig.customer(), "balance", "k").status()).isEqualTo("answered");
        assertThat(say(customer, "balance", "k".repeat(256)).code()).isEqualTo(400);
    }

    @Test
    void aTurnThatFoundThePlatformAwayIsRunAgainOnRetry() {
        Customer customer = rig.customer();
        rig.platform.fail("/v1", FaultyProxy.Fault.UNAVAILABLE);
        assertThat(say(customer, "balance", "k").status()).isEqualTo("failed");
        rig.platform.mend();
        assertThat(say(customer, "balance", "k").status()).isEqualTo("answered");
    }

    @Test
    void deletingForgetsEverythingAndDeclinesTheOpenPreview() {
        Customer customer = rig.customer();
        String id = say(customer, "send 10 to wallet 42", "k").confirmationId();
        assertThat(delete(rig.customer().in(customer.conversation())).code()).isEqualTo(404);
        assertThat(customer.history().code()).isEqualTo(200);

        assertThat(delete(customer).code()).isEqualTo(204);
        assertThat(rig.redis("KEYS", "cs:chat " + customer.id() + " *"))
                .isEqualTo("[cs:chat " + customer.id() + " messages]");
        assertThat(delete(customer).code()).isEqualTo(404);
        assertThat(customer.say("yes").status()).isNotEqualTo("executed");
        assertThat(customer.confirm(id).at("/action/state")).isEqualTo("declined");
        assertThat(rig.cash(customer.id())).isEqualTo("1000.00");
    }

    @Test
    void anErasureLeavesNothingOfOneCustomerAndAllOfAnother() {
        Customer leaving = rig.customer();
        Customer staying = rig.customer();
        say(leaving, "balance", "k");
        staying.say("balance");
        rig.platform.fail("/v1/actions", FaultyProxy.Fault.DROP_REPLY);
        leaving.confirm(leaving.say("withdraw 5").confirmationId());
        rig.platform.mend();
        rig.clock.advance(Duration.ofMinutes(1));
        Eventually.check(() -> assertThat(rig.redis("XRANGE", "cs:notices", "-", "+"))
                .contains(leaving.conversation() + ", entry, {"));

        assertThat(new Operator(rig).use("erase", "*").code()).isEqualTo(200);
        assertThat(new Operator(rig).use("erase", leaving.id()).code()).isEqualTo(200);
        assertThat(rig.redis("KEYS", "cs:chat " + leaving.id() + " *")).isEqualTo("[]");
        assertThat(rig.redis("XRANGE", "cs:notices", "-", "+")).doesNotContain(leaving.conversation());
        assertThat(staying.history().code()).isEqualTo(200);
    }

    @Test
    void anActionIsLookedUpByItsOwnerAlone() {
        Customer customer = rig.customer();
        String id = customer.say("send 10 to wallet 42").confirmationId();
        String path = "/conversations/" + customer.conversation() + "/actions/";
        assertThat(customer.get(path + id).confirmationId()).isEqualTo(id);
        assertThat(rig.customer().get(path + id).code()).isEqualTo(404);
        assertThat(customer.get(path + "nonsense").code()).isEqualTo(404);
        customer.confirm(id);
        assertThat(customer.get(path + id).at("/action/state")).isEqualTo("succeeded");
    }

    @Test
    void aLateOutcomeReachesItsOwnerOnAnotherReplica() {
        Customer customer = rig.customer();
        Events own = Events.of(customer.on(other.port()));
        Events strangers = Events.of(rig.customer().on(other.port()));
        String id = customer.say("send 10 to wallet 42").confirmationId();
        rig.platform.fail("/v1/actions", FaultyProxy.Fault.DROP_REPLY);
        assertThat(customer.confirm(id).status()).isEqualTo("unknown");
        rig.platform.mend();
        rig.clock.advance(Duration.ofMinutes(1));

        Eventually.check(() -> assertThat(own.lines())
                .filteredOn(line -> line.contains(id))
                .singleElement()
                .asString()
                .contains("\"state\":\"succeeded\"", customer.conversation()));
        assertThat(strangers.lines()).doesNotContain("event: notice");
    }

    @Test
    void streamsNeedATokenAreBoundedAndDoNotHoldUpAStop() {
        Gateway small = rig.set("event_streams", "11").replica();
        rig.set("event_streams", "");
        Customer customer = rig.customer().on(small.port());
        assertThat(Http.send("GET", small.port(), Customer.API + "/events?token=" + customer.token(), null)
                        .code())
                .isEqualTo(401);
        List<Events> open =
                IntStream.range(0, 10).mapToObj(i -> Events.of(customer)).toList();
        assertThat(Events.of(customer).code()).isEqualTo(429);
        Customer second = rig.customer().on(small.port());
        assertThat(Events.of(second).code()).isEqualTo(200);
        assertThat(Events.of(second).code()).isEqualTo(503);

        rig.stop(small);
        // A stream that the drain had to cut would end with an error.
        open.forEach(events -> assertThat(events.ended()).succeedsWithin(Duration.ofSeconds(20)));
    }

    @Test
    void aClosedStreamFreesItsPlace() throws IOException {
        Customer customer = rig.customer();
        for (int i = 0; i < 10; i++) {
            try (var socket = new Socket(InetAddress.getLoopbackAddress(), customer.port())) {
                socket.getOutputStream()
                        .write(("GET " + Customer.API + "/events HTTP/1.1\r\nHost: gateway\r\nAuthorization: Bearer "
                                        + customer.token() + "\r\n\r\n")
                                .getBytes(UTF_8));
                assertThat(new String(socket.getInputStream().readNBytes(12), UTF_8))
                        .isEqualTo("HTTP/1.1 200");
            }
        }
        Eventually.check(() -> assertThat(Events.of(customer).code()).isEqualTo(200));
    }

    @Test
    void switchingAccountsIsCheckedAndLeavesNoTraceInTheHistory() {
        Customer parent = rig.demoUser();
        String path = "/conversations/" + parent.conversation() + "/account";
        assertThat(parent.get("/sub-accounts").at("/subAccounts/0/name")).isEqualTo("Household");
        assertThat(parent.with("accountId", "42").post(path).code()).isEqualTo(404);
        assertThat(parent.with("accountId", "8").post(path).at("/subAccount/name"))
                .isEqualTo("Household");
        assertThat(parent.on(other.port()).get(path).at("/subAccount/id")).isEqualTo("8");
        assertThat(parent.history().code()).isEqualTo(404);
        assertThat(parent.say("balance").at("/tools/0/result/total")).isEqualTo("300.00");
        assertThat(parent.with("accountId", parent.id()).post(path).body()).isEqualTo("{}");
        assertThat(parent.say("balance").at("/tools/0/result/total")).isNotEqualTo("300.00");
    }

    @Test
    void pastTheLimitMessagesAreShedButAnAnswerStillGetsIn() {
        Gateway small = rig.set("max_turns", "2").replica();
        rig.set("max_turns", "");
        Customer customer = rig.customer().on(small.port());
        customer.say("send 10 to wallet 42");
        int before = rig.platform.seen("/v1/reads").size();
        rig.platform.fail("/v1/reads", FaultyProxy.Fault.HOLD);
        List<CompletableFuture<Http.Response>> held = Stream.of("a", "b")
                .map(id -> CompletableFuture.supplyAsync(
                        () -> customer.in(id).say("balance"), task -> new Thread(task).start()))
                .toList();
        Eventually.check(() -> assertThat(rig.platform.seen("/v1/reads")).hasSize(before + 2));

        Http.Response shed = customer.say("balance");
        assertThat(shed.code()).isEqualTo(503);
        assertThat(shed.header("retry-after")).isEqualTo("1");
        assertThat(customer.say("no").status()).isEqualTo("cancelled");
        assertThat(Http.send("GET", small.adminPort(), "/metrics", null).body()).contains("countersign_shed_total 1.0");

        rig.platform.mend();
        rig.platform.release();
        held.forEach(CompletableFuture::join);
        assertThat(customer.say("balance").status()).isEqualTo("answered");
        rig.stop(small);
    }

    @Test
    void slowClientsAreClosedButAStreamAndALongTurnAreNot() throws IOException {
        Customer customer = rig.customer();
        Gateway strict = rig.set("client_timeout", "1s").replica();
        rig.set("client_timeout", "");
        Events events = Events.of(customer.on(strict.port()));
        int before = rig.platform.seen("/v1/reads").size();
        rig.platform.fail("/v1/reads", FaultyProxy.Fault.HOLD);
        CompletableFuture<Http.Response> turn = CompletableFuture.supplyAsync(
                () -> customer.on(strict.port()).say("balance"), task -> new Thread(task).start());
        Eventually.check(() -> assertThat(rig.platform.seen("/v1/reads")).hasSize(before + 1));

        List<Socket> slow = new ArrayList<>();
        for (String start : List.of(
                "",
                "GET /health/live HTTP/1.1\r\nHost: gateway\r\n\r\n",
                "GET / HTTP/1.1\r\nHo",
                "POST /api/auth/login HTTP/1.1\r\nHost: gateway\r\nContent-Length: 99\r\n\r\n{")) {
            Socket socket = new Socket(InetAddress.getLoopbackAddress(), strict.port());
            socket.setSoTimeout(20_000);
            socket.getOutputStream().write(start.getBytes(UTF_8));
            slow.add(socket);
        }
        for (Socket socket : slow) {
            try (socket) {
                socket.getInputStream().readAllBytes();
            }
        }
        rig.platform.mend();
        rig.platform.release();
        assertThat(turn.join().status()).isEqualTo("answered");
        assertThat(events.ended()).isNotDone();
        rig.stop(strict);
    }

    @Test
    void thePlatformIsGivenTheRequestIdOfTheResponse() {
        String id = rig.customer().say("balance").header("x-request-id");
        assertThat(rig.platform.seen("/v1/reads/portfolio_value"))
                .filteredOn(seen -> seen.headers().get("x-request-id").equals(id))
                .hasSize(1);
    }

    @Test
    void capabilitiesLeaveOutToolsThatAreOff() {
        JsonNode capabilities = rig.customer().get("/capabilities").json();
        assertThat(capabilities.get("model").asBoolean()).isFalse();
        assertThat(capabilities
                        .get("tools")
                        .valueStream()
                        .map(tool -> tool.get("name").asText()))
                .contains("transfer")
                .doesNotContain("rebalance");
    }

    @Test
    void thePageComesWithItsPolicyAndOffersNoLoginByDefault() {
        int port = rig.gateway().port();
        Http.Response page = Http.send("GET", port, "/", null);
        assertThat(page.header("content-security-policy"))
                .contains("default-src 'none'", "frame-ancestors 'none'", "trusted-types 'none'")
                .doesNotContain("unsafe");
        assertThat(page.header("x-content-type-options")).isEqualTo("nosniff");
        assertThat(Http.send("GET", port, "/", null, "if-none-match", page.header("etag"))
                        .code())
                .isEqualTo(304);
        assertThat(Http.send("GET", port, "/api/page", null).json().has("demoLogin"))
                .isFalse();
    }
}
