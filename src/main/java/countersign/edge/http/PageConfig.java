package countersign.edge.http;

import countersign.infra.config.Settings;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the chat page shows before anyone has logged in. All of it is public. */
public record PageConfig(
        String title, boolean passwordLogin, @Nullable DemoLogin demoLogin) {
    public record DemoLogin(String email, String password) {}

    static PageConfig read(Settings settings) {
        boolean passwordLogin = settings.optional("page_login").isPresent()
                ? settings.choice("page_login", List.of("password", "host")).equals("password")
                : !settings.optional("platform").orElse("").equalsIgnoreCase("neurowealth");
        String[] demo = settings.optional("demo_login").orElse("").split(":", 2);
        if (demo.length == 1 && !demo[0].isEmpty()) {
            settings.problem("COUNTERSIGN_DEMO_LOGIN must look like email:password");
        }
        return new PageConfig(
                settings.text("page_title"), passwordLogin, demo.length == 2 ? new DemoLogin(demo[0], demo[1]) : null);
    }
}
