package countersign.identity;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.endpoints.PlatformEndpoints;
import countersign.infra.json.Json;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;

/** Grants from the platform's own login, through the native contract or bindings. */
record PlatformGrants(Vertx vertx) implements GrantIssuer {
    /** A 404 is the platform's word that it has no such step, so the grant can never be renewed. */
    private static final Set<Integer> DEAD = Set.of(400, 401, 404);

    @Override
    public Future<Optional<Grant>> refresh(String refreshToken) {
        return step("refresh", "refreshToken", refreshToken, DEAD::contains).map(given -> given.map(Grant::ofPlatform));
    }

    @Override
    public Future<Optional<Grant>> exchange(String token) {
        return step("exchange", "token", token, PlatformGrants::isFinal).map(given -> given.map(Grant::ofPlatform));
    }

    @Override
    public Future<Void> revoke(String refreshToken) {
        return step("revoke", "refreshToken", refreshToken, PlatformGrants::isFinal)
                .mapEmpty();
    }

    static boolean isFinal(int status) {
        return status / 100 == 4 && status != 429;
    }

    private Future<Optional<JsonNode>> step(String step, String field, String token, IntPredicate isNo) {
        return PlatformEndpoints.LOGIN
                .ask(vertx, new PlatformEndpoints.Login(step, Json.object().put(field, token)))
                .map(answer -> {
                    if (answer.status() / 100 != 2 && !isNo.test(answer.status())) {
                        throw new ProviderDown("the platform answered " + answer.status() + " to " + step);
                    }
                    return Optional.of(answer.body()).filter(body -> answer.status() / 100 == 2);
                });
    }
}
