package countersign.edge.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.infra.config.ConfFiles;
import countersign.infra.json.Json;
import countersign.testing.Browser;
import countersign.testing.Customer;
import countersign.testing.Rig;
import countersign.testing.SignedEvents;
import io.vertx.core.Vertx;
import io.vertx.core.http.MimeMapping;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.openqa.selenium.Keys;

/** What the page's tests share: a real browser, in front of the gateway and the sandbox. */
abstract class PageInBrowser {
    private static final String SKIPPED = "SKIPPED the browser tests: chromium and chromedriver are not both on PATH.";
    static final String OPEN = ".action[data-state=proposed]";
    static final String TWILIO_SID = "AC" + "0".repeat(32);
    static final String TWILIO_TOKEN = "made-up-twilio-token-0123456789ab";
    static Rig rig;
    static Browser page;
    /** Another site, on the CORS allow-list. It has an empty page, and a copy of the chat page under /copy/. */
    static String site;
    /** The same, but not on the list. */
    static String stranger;

    @BeforeAll
    static void start() {
        page = Browser.start().orElse(null);
        if (page == null) {
            System.err.println(SKIPPED);
            return;
        }
        rig = Rig.start(setUp -> {
            site = serveSite(setUp.vertx);
            stranger = serveSite(setUp.vertx);
            setUp.set("demo_login", "user@example.com:password").set("cors_origins", site);
            setUp.set("twilio_url", stranger).set("public_url", site).set("whatsapp_number", "+15550100001");
            setUp.settings.put(SignedEvents.VARIABLE, SignedEvents.SECRET);
            setUp.set("step_up", "true").set("step_up_url", site);
            setUp.settings.putAll(Map.of("TWILIO_ACCOUNT_SID", TWILIO_SID, "TWILIO_AUTH_TOKEN", TWILIO_TOKEN));
        });
    }

    private static String serveSite(Vertx vertx) {
        return "http://127.0.0.1:"
                + vertx.createHttpServer()
                        .requestHandler(request -> {
                            String name = request.path().replace("/copy/", "");
                            String text = name.startsWith("/")
                                    ? "<title>Site</title>"
                                    : ConfFiles.resource("page/" + name)
                                            .replace("content=\".\"", "content=\"" + gateway() + "\"");
                            request.response()
                                    .putHeader(
                                            "content-type",
                                            name.startsWith("/")
                                                    ? "text/html"
                                                    : MimeMapping.mimeTypeForFilename(name) + ";charset=utf-8")
                                    .end(text);
                        })
                        .listen(0, "127.0.0.1")
                        .await()
                        .actualPort();
    }

    static String gateway() {
        return "http://127.0.0.1:" + rig.gateway().port();
    }

    @AfterAll
    static void stop() {
        if (page != null) {
            page.close();
            rig.close();
        }
    }

    @BeforeEach
    void freshTab() {
        assumeTrue(page != null, SKIPPED);
        page.screen(1200, 800, "light");
        page.driver().get(gateway() + "/health/live");
        page.script("sessionStorage.clear()");
    }

    @AfterEach
    void nothingWentWrongUnseen() {
        if (page != null) {
            rig.platform.mend();
            List<String> errors = page.errors();
            page.closeOtherWindows();
            assertThat(errors).isEmpty();
        }
    }

    static void enter(String token, String fragment) {
        page.script("sessionStorage.setItem('countersign.token', arguments[0])", token);
        page.driver().get(gateway() + "/" + fragment);
        page.sees("#message");
    }

    static Customer enter() {
        Customer customer = rig.customer();
        enter(customer.token(), "#" + customer.conversation());
        return customer;
    }

    static String historyKey(Customer customer) {
        return "cs:chat " + customer.id() + " history " + customer.conversation();
    }

    static void store(Customer customer, String message, String parts) {
        ObjectNode entry =
                Json.object().put("at", rig.clock.instant().toString()).put("message", message);
        entry.putObject("response").set("parts", Json.parse(parts));
        rig.redis("RPUSH", historyKey(customer), Json.write(entry));
    }

    static void open(Customer customer) {
        enter(customer.token(), "#" + customer.conversation());
    }

    static void logIn(Customer customer) {
        page.type("#email", "user" + (Integer.parseInt(customer.id()) - 1000) + "@example.com");
        page.type("#password", "password", Keys.ENTER);
    }

    static void say(String text) {
        page.type("#message", text);
        page.click("#send");
    }

    /** Nothing spills sideways, and every control has a name for a screen reader. */
    static void looksRight(String name) {
        for (String scheme : List.of("dark", "light")) {
            for (int width : List.of(375, 1200)) {
                page.screen(width, 800, scheme);
                assertThat((List<?>) page.script("""
                        const scroller = document.getElementById('scroller');
                        scroller.scrollTop = scroller.scrollHeight;
                        return [
                          ...[document.documentElement, scroller, ...document.querySelectorAll('.card')]
                            .filter(node => node.scrollWidth > node.clientWidth),
                          ...[...document.querySelectorAll('button, a, input, select, textarea')]
                            .filter(node => !(node.ariaLabel || node.textContent || node.labels?.length)),
                        ].map(node => node.cloneNode().outerHTML)
                        """))
                        .as("%s at %d", name, width)
                        .isEmpty();
                page.picture(name + "-" + width + "-" + scheme);
            }
        }
    }
}
