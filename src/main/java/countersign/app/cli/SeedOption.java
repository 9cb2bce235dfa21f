package countersign.app.cli;

import countersign.infra.config.SetupException;
import picocli.CommandLine.Option;

/** The option that seeds numbered play accounts. */
final class SeedOption {
    private static final int MOST = 100_000;

    @Option(
            names = "--users",
            paramLabel = "N",
            description = "Also seed user1@example.com to userN@example.com, each with 1000.00 USDC.")
    private int users;

    int users() {
        if (users < 0 || users > MOST) {
            throw new SetupException("--users must be from 0 to " + MOST);
        }
        return users;
    }
}
