package countersign.identity;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.Caller;
import countersign.core.tools.Catalogue;
import countersign.infra.config.Settings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns a token's scopes into the tools that it may use.
 *
 * @param ofLogin scopes that only describe a login
 * @param granted what each of the adopter's own scopes grants: an {@code x-scope}, a tool's name, or {@code *}
 */
public record Scopes(String claim, Set<String> ofLogin, Map<String, List<String>> granted) {
    private static final String ALL = "*";

    /** Where Entra and Okta put them. */
    private static final String OTHER_CLAIM = "scp";
    /** Where Auth0 puts what a user's roles allow. */
    private static final String PERMISSIONS = "permissions";

    static Scopes read(Settings settings) {
        Map<String, List<String>> granted = new HashMap<>();
        for (String entry : settings.list("scope_tools")) {
            int sign = entry.lastIndexOf('=');
            if (sign < 1 || entry.substring(sign + 1).isBlank()) {
                settings.problem("COUNTERSIGN_SCOPE_TOOLS: \"" + entry + "\" must look like wallet.read=read");
            } else {
                granted.put(
                        entry.substring(0, sign).strip(),
                        List.of(entry.substring(sign + 1).strip().split("\\s+")));
            }
        }
        return new Scopes(
                settings.text("jwt_scope_claim"), Set.copyOf(settings.list("login_scopes")), Map.copyOf(granted));
    }

    /** A misspelt name would silently grant nothing. */
    public void check(Catalogue catalogue, Settings settings) {
        granted.values().stream()
                .flatMap(List::stream)
                .filter(name -> !name.equals(ALL)
                        && catalogue.all().stream()
                                .noneMatch(tool ->
                                        tool.name().equals(name) || tool.scope().equals(name)))
                .forEach(name ->
                        settings.problem("COUNTERSIGN_SCOPE_TOOLS: there is no tool or x-scope \"" + name + "\""));
    }

    boolean areIn(JsonNode claims) {
        return claims.hasNonNull(claim) || claims.hasNonNull(OTHER_CLAIM);
    }

    /** As {@link Caller#scopes()} has them. */
    @Nullable
    Set<String> of(JsonNode claims) {
        if (!areIn(claims)) {
            return null;
        }
        // One claim may only describe the login, while the next says what it may do.
        List<JsonNode> lists = Stream.of(claim, OTHER_CLAIM, PERMISSIONS)
                .filter(claims::hasNonNull)
                .map(claims::get)
                .toList();
        for (JsonNode listed : lists) {
            List<String> all = words(listed);
            // A list with nothing in it describes no login, and grants nothing.
            if (all.isEmpty() || all.stream().anyMatch(this::isRight)) {
                return grantedBy(all);
            }
        }
        return null;
    }

    private boolean isRight(String scope) {
        return granted.containsKey(scope) || !ofLogin.contains(scope);
    }

    private static List<String> words(JsonNode listed) {
        return (listed.isArray() ? listed.valueStream() : Stream.of(listed))
                .flatMap(each -> Stream.of(each.asText().split(" ")))
                .filter(scope -> !scope.isEmpty())
                .toList();
    }

    private @Nullable Set<String> grantedBy(List<String> all) {
        Set<String> rights =
                all.stream().filter(this::isRight).flatMap(this::rights).collect(Collectors.toUnmodifiableSet());
        boolean everything = all.stream()
                .anyMatch(scope -> granted.getOrDefault(scope, List.of()).contains(ALL));
        return everything ? null : rights;
    }

    private Stream<String> rights(String scope) {
        List<String> names = granted.get(scope);
        return names == null
                ? Stream.of(scope)
                : names.stream().flatMap(name -> Stream.of(name, Caller.ONE_TOOL + name));
    }
}
