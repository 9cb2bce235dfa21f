package countersign.cli;

import countersign.demo.Demo;
import countersign.demo.Running;
import countersign.gateway.Gateway;
import countersign.sandbox.Sandbox;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "demo", description = "Run everything on this machine, with play money and no set-up.")
final class DemoCommand implements Callable<Integer> {
    @Mixin
    private SeedOption seed = new SeedOption();

    @Override
    public Integer call() throws IOException, InterruptedException {
        Gateway gateway = Demo.start(System.getenv(), seed.users(), Running.untilExit());
        System.out.printf("""

                Countersign is running at http://127.0.0.1:%1$d
                Log in as %3$s with the password "%4$s", or from a shell:

                  TOKEN=$(curl -s 127.0.0.1:%1$d/api/auth/login -H 'Content-Type: application/json' \\
                    -d '{"email":"%3$s","password":"%4$s"}' | cut -d'"' -f4)
                  curl -s 127.0.0.1:%1$d/api/v1/assistant/chat -H "Authorization: Bearer $TOKEN" \\
                    -H 'Content-Type: application/json' -d '{"conversationId":"c1","message":"balance"}'

                Metrics are at http://127.0.0.1:%2$d/metrics. Ctrl-C stops it and keeps its data.
                """, gateway.port(), gateway.adminPort(), Sandbox.DEMO_EMAIL, Sandbox.PASSWORD);
        return Main.serveForever();
    }
}
