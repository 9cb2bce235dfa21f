package countersign.app.cli;

import countersign.core.tools.Catalogue;
import countersign.devtools.demo.RunningServices;
import countersign.devtools.sandbox.Sandbox;
import countersign.infra.config.Settings;
import java.time.Clock;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "sandbox",
        description = "Run only the play-money platform, on COUNTERSIGN_PORT, in the PostgreSQL at DATABASE_URL.")
final class SandboxCommand implements Callable<Integer> {
    @Mixin
    private SeedOption seed = new SeedOption();

    @Override
    public Integer call() throws InterruptedException {
        Settings settings = new Settings(System.getenv());
        Sandbox.Config config =
                Sandbox.Config.read(settings, settings.text("host"), settings.port("port"), seed.users());
        settings.check();
        Sandbox sandbox = RunningServices.untilExit()
                .add(Sandbox.start(config, Catalogue.load(settings.files()), Clock.systemUTC()));
        System.out.printf("The sandbox is listening on port %d%n", sandbox.port());
        return Main.serveForever();
    }
}
