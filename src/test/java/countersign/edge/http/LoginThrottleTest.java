package countersign.edge.http;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.app.Gateway;
import countersign.testing.Http;
import countersign.testing.Rig;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Wrong passwords are counted by account and address together. */
class LoginThrottleTest {
    private static int logIn(Gateway gateway, int user, String password, String forwardedFor) {
        return Http.send(
                        "POST",
                        gateway.port(),
                        "/api/auth/login",
                        Map.of("email", "user" + user + "@example.com", "password", password),
                        "x-forwarded-for",
                        forwardedFor)
                .code();
    }

    @Test
    void aStrangerLocksOutOnlyThemselvesAndOnlyATrustedProxyNamesTheAddress() {
        try (Rig rig = Rig.start()) {
            Gateway direct = rig.gateway();
            Gateway proxied =
                    rig.set("trusted_proxies", "127.0.0.1, 10.0.0.0/8").replica();
            for (int i = 0; i < 10; i++) {
                assertThat(logIn(direct, 1, "wrong", "192.0.2." + i)).isEqualTo(401);
                assertThat(logIn(proxied, 2, "wrong", "192.0.2." + i + ", 198.51.100.7:4711, 10.1.1." + i))
                        .isEqualTo(401);
                assertThat(logIn(proxied, 3, "wrong", "2001:db8::" + i)).isEqualTo(401);
            }

            assertThat(logIn(direct, 1, "password", "192.0.2.99")).isEqualTo(429);
            assertThat(logIn(proxied, 2, "password", "198.51.100.8")).isEqualTo(200);
            assertThat(logIn(proxied, 2, "password", "198.51.100.7")).isEqualTo(429);
            assertThat(logIn(proxied, 3, "password", "[2001:db8::ff]:443")).isEqualTo(429);
            assertThat(logIn(proxied, 3, "password", "not an address")).isEqualTo(200);

            for (int i = 0; i < 100; i++) {
                assertThat(logIn(proxied, 2, "wrong", "203.0.113." + i)).isEqualTo(401);
            }
            assertThat(logIn(proxied, 2, "wrong", "203.0.113.200")).isEqualTo(429);
            assertThat(logIn(proxied, 2, "password", "198.51.100.8")).isEqualTo(200);
        }
    }
}
