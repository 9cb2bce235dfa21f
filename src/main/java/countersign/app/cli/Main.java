package countersign.app.cli;

import countersign.infra.config.SetupException;
import countersign.infra.limits.HeapWatch;
import java.nio.file.FileSystemException;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(
        name = "countersign",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        versionProvider = Main.Version.class,
        description = "A chat gateway for wallets: a model proposes, the customer confirms, code executes once.",
        subcommands = {
            DemoCommand.class,
            ServeCommand.class,
            SandboxCommand.class,
            CheckCommand.class,
            AuditCommand.class,
            AdminCommand.class,
            EvalCommand.class
        })
public final class Main {
    private static final int BAD_SETUP = 2;

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"countersign " + Main.class.getPackage().getImplementationVersion()};
        }
    }

    public static void main(String[] args) {
        System.exit(new CommandLine(new Main())
                .setExecutionExceptionHandler((fault, command, parsed) -> {
                    if (!(fault instanceof SetupException || fault instanceof FileSystemException)) {
                        throw fault;
                    }
                    command.getErr()
                            .println(
                                    fault instanceof SetupException
                                            ? fault.getMessage()
                                            : "Cannot use a file: " + fault);
                    return BAD_SETUP;
                })
                .execute(args));
    }

    /** Holds the main thread until a signal, or a lack of memory, ends the process. */
    static int serveForever() throws InterruptedException {
        new HeapWatch().watch();
        return 0;
    }
}
