package countersign.edge.http;

import countersign.infra.config.Settings;
import java.net.URI;
import org.jspecify.annotations.Nullable;

/** What the chat page shows before anyone has logged in. All of it is public. */
public record PageConfig(
        String title,
        boolean passwordLogin,
        @Nullable URI signInUrl,
        @Nullable DemoLogin demoLogin) {
    public record DemoLogin(String email, String password) {}

    static PageConfig read(Settings settings, SignInConfig signIn) {
        String[] demo = settings.optional("demo_login").orElse("").split(":", 2);
        if (demo.length == 1 && !demo[0].isEmpty()) {
            settings.problem("COUNTERSIGN_DEMO_LOGIN must look like email:password");
        }
        return new PageConfig(
                settings.text("page_title"),
                signIn.way() == SignInConfig.Way.PASSWORD,
                signIn.way() == SignInConfig.Way.OIDC ? signIn.at(ProviderVisits.SIGN_IN) : null,
                demo.length == 2 ? new DemoLogin(demo[0], demo[1]) : null);
    }
}
