package countersign.infra.config;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Finds variables that are nearly ours. Any other with our prefix may be Kubernetes' or a script's, and is left alone. */
final class MisspeltVariables {
    private static final List<String> SECRETS = List.of(
            "secret",
            "old_secrets",
            "webhook_secret",
            "jwt_key",
            "oidc_client_secret",
            "platform_webhook_secret",
            "platform_key",
            "transcription_key",
            "check_password",
            "check_token");

    /** Two slips turn one short word into another: HOME, HOST. */
    private static final int SHORT = Settings.PREFIX.length() + 6;

    private MisspeltVariables() {}

    /** A problem for each of {@code variables} that is a slip or two away from a setting's or a secret's. */
    static List<String> among(Set<String> variables, Set<String> keys) {
        List<String> known = Stream.of(
                        keys.stream(),
                        Stream.of("conf_dir", "log_level"),
                        SECRETS.stream(),
                        SECRETS.stream().map(secret -> secret + "_file"))
                .flatMap(names -> names.map(Settings::variable))
                .sorted()
                .toList();
        return variables.stream()
                .filter(name -> name.startsWith(Settings.PREFIX) && !known.contains(name))
                .sorted()
                .flatMap(name -> known.stream()
                        .filter(real -> slips(name, real) <= (real.length() <= SHORT ? 1 : 2))
                        .min(Comparator.comparingInt(real -> slips(name, real)))
                        .map(real -> name + ": did you mean " + real + "?")
                        .stream())
                .toList();
    }

    /** How many letters must be added, dropped, changed or swapped with a neighbour, ignoring the case typed. */
    private static int slips(String typed, String real) {
        String name = typed.toUpperCase(Locale.ROOT);
        int[][] cost = new int[name.length() + 1][real.length() + 1];
        for (int i = 0; i <= name.length(); i++) {
            for (int j = 0; j <= real.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int changed = cost[i - 1][j - 1] + (name.charAt(i - 1) == real.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(changed, 1 + Math.min(cost[i - 1][j], cost[i][j - 1]));
                if (i > 1
                        && j > 1
                        && name.charAt(i - 1) == real.charAt(j - 2)
                        && name.charAt(i - 2) == real.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[name.length()][real.length()];
    }
}
