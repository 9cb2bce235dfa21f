package countersign.actions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import countersign.app.Gateway;
import countersign.infra.crypto.Digests;
import countersign.infra.json.Json;
import countersign.testing.Customer;
import countersign.testing.Eventually;
import countersign.testing.FaultyProxy;
import countersign.testing.FaultyProxy.Fault;
import countersign.testing.Http;
import countersign.testing.Operator;
import countersign.testing.Rig;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The operator's limits and controls, over two replicas. */
class PolicyAndControlsTest {
    private static final String WEBHOOK_SECRET = "made-up-webhook-secret-0123456789abcdef";
    private static final List<FaultyProxy.Seen> WEBHOOKS = new CopyOnWriteArrayList<>();

    @AutoClose
    private static Rig rig;

    private static Gateway other;
    private static Operator operator;

    @BeforeAll
    static void start() {
        rig = Rig.start(starting -> {
            int hook = starting.vertx
                    .createHttpServer()
                    .requestHandler(request -> request.body().onSuccess(body -> {
                        WEBHOOKS.add(new FaultyProxy.Seen(request.uri(), request.headers(), body.toString()));
                        request.response().end();
                    }))
                    .listen(0, "127.0.0.1")
                    .await()
                    .actualPort();
            starting.set("limit_per_action", "200")
                    .set("limit_per_day", "300")
                    .set("limit_new_destination", "50")
                    .set("support_contact", "help@example.com")
                    .set("support_webhook_url", "http://127.0.0.1:" + hook + "/hook?team=1")
                    .set("webhook_secret", WEBHOOK_SECRET);
        });
        other = rig.replica();
        operator = new Operator(rig);
    }

    @AfterEach
    void mend() {
        rig.platform.mend();
    }

    @Test
    void theDailyLimitHoldsWhenPreviewsRace() {
        Customer customer = rig.customer();
        assertThat(customer.say("withdraw 201").reply()).contains("limit of 200.00 USDC");
        assertThat(customer.say("deposit 400").status()).isEqualTo("needs_confirmation");
        List<Customer> racers = IntStream.range(0, 10)
                .mapToObj(i -> (i % 2 == 0 ? customer : customer.on(other.port())).in("c" + i))
                .toList();
        List<String> ids = IntStream.range(0, 10)
                .mapToObj(i -> racers.get(i).say("withdraw " + (90 + i)).confirmationId())
                .toList();

        List<Http.Response> replies = Http.together(10, i -> racers.get(i).confirm(ids.get(i)));

        assertThat(replies)
                .filteredOn(reply -> reply.status().equals("executed"))
                .hasSize(3);
        assertThat(replies)
                .filteredOn(reply -> reply.at("/error").equals("over_daily_limit"))
                .hasSize(7);
        rig.clock.advance(Duration.ofHours(24));
        assertThat(customer.say("withdraw 200").status()).isEqualTo("needs_confirmation");
    }

    @Test
    void aSmallFirstPaymentDoesNotEndTheCoolingOff() {
        Customer customer = rig.customer();
        assertThat(customer.say("send 60 to wallet 42").at("/error")).isEqualTo("over_new_destination_limit");
        customer.confirm(customer.say("send 1 to wallet 42").confirmationId());

        assertThat(customer.say("send 60 to wallet 42").reply()).contains("49.00 USDC");
        rig.clock.advance(Duration.ofHours(24));
        assertThat(customer.say("send 60 to wallet 42").status()).isEqualTo("needs_confirmation");
    }

    @ParameterizedTest
    @ValueSource(strings = {"all", "tool withdraw", "user "})
    void aKillSwitchHoldsOnEveryReplicaAtOnce(String scope) {
        Customer customer = rig.customer().on(other.port());
        String target = scope.equals("user ") ? scope + customer.id() : scope;
        String open = customer.say("withdraw 5").confirmationId();

        assertThat(operator.use("pause", target, "reason", "drill").at("/0/paused"))
                .isEqualTo(target);

        assertThat(customer.confirm(open).at("/error")).isEqualTo("paused");
        assertThat(customer.say("withdraw 6").at("/error")).isEqualTo("paused");
        assertThat(customer.say("balance").reply()).contains("1,000.00");
        assertThat(rig.customer().say("deposit 5").status())
                .isEqualTo(scope.equals("all") ? "refused" : "needs_confirmation");
        assertThat(operator.use("resume", target).code()).isEqualTo(200);
        assertThat(customer.say("withdraw 6").status()).isEqualTo("needs_confirmation");
        assertThat(rig.value("SELECT input FROM countersign.audit WHERE status = 'pause' ORDER BY id DESC"))
                .contains("tester", "drill", target);
    }

    @Test
    void anOperatorResolvesAnUnknownActionAndTheCustomerIsTold() {
        Customer customer = rig.customer();
        String id = customer.say("withdraw 5").confirmationId();
        rig.platform.fail("/v1/actions", Fault.DROP_REPLY);
        rig.platform.fail("/v1/keys", Fault.UNAVAILABLE);
        customer.say("yes");

        assertThat(operator.use("list_unknown", null).at("/0/id")).isEqualTo(id);
        assertThat(operator.use("erase", customer.id()).code()).isEqualTo(409);
        assertThat(operator.use("resolve", id, "outcome", "maybe").code()).isEqualTo(400);
        assertThat(operator.use("resolve", id, "outcome", "succeeded", "reference", "tx-77")
                        .at("/state"))
                .isEqualTo("succeeded");
        assertThat(operator.use("resolve", id, "outcome", "failed").code()).isEqualTo(409);
        Eventually.check(() -> assertThat(customer.history().body()).contains("Withdrew 5.00 USDC. Reference: tx-77."));
    }

    @Test
    void theControlsNeedTheAdminTokenAndAreNotOnThePublicPort() {
        Customer customer = rig.customer();
        Map<String, String> body = Map.of("operator", "someone", "target", "all");

        assertThat(Http.send("POST", other.adminPort(), "/admin/pause", body).code())
                .isEqualTo(401);
        assertThat(Http.send(
                                "POST",
                                other.adminPort(),
                                "/admin/pause",
                                body,
                                "authorization",
                                "Bearer " + customer.token())
                        .code())
                .isEqualTo(401);
        assertThat(Http.send("POST", other.port(), "/admin/pause", body).code()).isEqualTo(404);
        assertThat(operator.use("pause", "everything").code()).isEqualTo(400);
        assertThat(operator.use("pause", "tool withdrawl").code()).isEqualTo(404);
        assertThat(operator.use("list_switches", null).json()).isEmpty();
    }

    @Test
    void talkToAHumanGivesTheContactAndSignsOneWebhook() {
        Customer customer = rig.customer();

        assertThat(customer.say("talk to a human").reply()).contains("told the support team", "help@example.com");
        customer.say("talk to a human");

        assertThat(WEBHOOKS).singleElement().satisfies(hook -> {
            String time = hook.headers().get("countersign-signature").replaceAll("t=|,.*", "");
            String expected = HexFormat.of()
                    .formatHex(Digests.hmac(WEBHOOK_SECRET.getBytes(UTF_8))
                            .doFinal((time + "." + hook.body()).getBytes(UTF_8)));
            assertThat(hook.headers().get("countersign-signature")).isEqualTo("t=" + time + ",v1=" + expected);
            assertThat(hook.path()).isEqualTo("/hook?team=1");
            assertThat(Json.parse(hook.body()).path("userId").asText()).isEqualTo(customer.id());
        });
    }
}
