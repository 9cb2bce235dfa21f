package countersign.app.cli;

import countersign.app.Gateway;
import countersign.app.GatewayConfig;
import countersign.devtools.demo.RunningServices;
import countersign.infra.config.Settings;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(name = "serve", description = "Run the gateway against your own PostgreSQL, Redis and platform.")
final class ServeCommand implements Callable<Integer> {
    @Override
    public Integer call() throws InterruptedException {
        Gateway gateway =
                RunningServices.untilExit().add(Gateway.start(GatewayConfig.read(new Settings(System.getenv()))));
        System.out.printf(
                "Countersign is listening on port %d, and for operators on port %d%n",
                gateway.port(), gateway.adminPort());
        return Main.serveForever();
    }
}
