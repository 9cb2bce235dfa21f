package countersign.app.cli;

import countersign.app.Gateway;
import countersign.devtools.demo.Demo;
import countersign.devtools.demo.RunningServices;
import countersign.devtools.sandbox.Sandbox;
import countersign.infra.config.Settings;
import countersign.platform.registry.Platforms;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "demo",
        description = "Run everything on this machine: with play money, or in front of COUNTERSIGN_PLATFORM.")
final class DemoCommand implements Callable<Integer> {
    private static final String OWN_PLATFORM =
            "This is your own platform, not play money: a confirmed action is sent to it.\n";
    private static final String BY_PASSWORD = """
              TOKEN=$(curl -s 127.0.0.1:%d/api/auth/login -H 'Content-Type: application/json' \\
                -d '{"email":"%s","password":"%s"}' | cut -d'"' -f4)
            """;
    private static final String BY_SIGNATURE = """
            Log in to NeuroWealth by signing its nonce with your Stellar key:
              curl -s 127.0.0.1:%1$d/api/auth/challenge -H 'Content-Type: application/json' -d '{"stellarPubKey":"G..."}'
              curl -s 127.0.0.1:%1$d/api/auth/verify -H 'Content-Type: application/json' \\
                -d '{"stellarPubKey":"G...","signature":"BASE64"}'
            Put the token that this gives in TOKEN, then:
            """;

    @Mixin
    private SeedOption seed = new SeedOption();

    @Override
    public Integer call() throws IOException, InterruptedException {
        Gateway gateway = Demo.start(System.getenv(), seed.users(), RunningServices.untilExit());
        System.out.printf(
                """
                Countersign is running at http://127.0.0.1:%1$d

                %3$s  curl -s 127.0.0.1:%1$d/api/v1/assistant/chat -H "Authorization: Bearer $TOKEN" \\
                    -H 'Content-Type: application/json' -d '{"conversationId":"c1","message":"balance"}'

                Metrics are at http://127.0.0.1:%2$d/metrics. Ctrl-C stops it and keeps its data.
                """, gateway.port(), gateway.adminPort(), loginHint(new Settings(System.getenv()), gateway.port()));
        return Main.serveForever();
    }

    static String loginHint(Settings settings, int port) {
        if (settings.optional("oidc_issuer").isPresent()) {
            return (Demo.usesSandbox(settings) ? "" : OWN_PLATFORM)
                    + "Sign in on the page, or put an access token from your provider in TOKEN, then:\n";
        }
        if (Demo.usesSandbox(settings)) {
            return "Log in as " + Sandbox.DEMO_EMAIL + " with the password \"" + Sandbox.PASSWORD
                    + "\", or from a shell:\n" + BY_PASSWORD.formatted(port, Sandbox.DEMO_EMAIL, Sandbox.PASSWORD);
        }
        Platforms.Config platform = Platforms.read(settings);
        if (platform.name().equals(Platforms.NEUROWEALTH)) {
            return OWN_PLATFORM + BY_SIGNATURE.formatted(port);
        }
        return platform.name().equals(Platforms.REST) && !platform.bound().contains("login")
                ? OWN_PLATFORM + "Put one of its tokens in TOKEN, then:\n"
                : OWN_PLATFORM + "Log in with one of its accounts, or from a shell:\n"
                        + BY_PASSWORD.formatted(port, "EMAIL", "PASSWORD");
    }
}
