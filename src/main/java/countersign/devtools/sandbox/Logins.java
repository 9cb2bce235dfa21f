package countersign.devtools.sandbox;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSObject;
import com.nimbusds.jose.Payload;
import com.nimbusds.jose.crypto.MACSigner;
import countersign.core.Caller;
import countersign.edge.http.Problem;
import countersign.identity.Claims;
import countersign.identity.Tokens;
import countersign.infra.crypto.Digests;
import countersign.infra.crypto.Randomness;
import countersign.infra.crypto.Secrets;
import countersign.infra.json.Json;
import countersign.infra.store.Sql;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.sqlclient.Row;
import io.vertx.sqlclient.SqlClient;
import java.security.GeneralSecurityException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;

/** Checks passwords and issues tokens. Rotation is strict: a refresh token that is used twice ends its grant. */
final class Logins {
    /** Light, because these accounts hold play money and load tests log in thousands of them. */
    private static final int ITERATIONS = 20_000;

    /** How long a grant lasts unused, beyond its access token. */
    private static final Duration GRANT_LIFE = Duration.ofDays(90);

    private static final String GRANT = """
            WITH old AS (DELETE FROM grants WHERE user_id = $2 AND expires_at < $6)
            INSERT INTO grants (id, user_id, digest, claims, expires_at, password_hash)
            SELECT $1, id, $3, $4, $5, password_hash FROM users WHERE id = $2 RETURNING *
            """;

    private static final String ROTATE = """
            UPDATE grants SET digest = $3, expires_at = $4 FROM users
            WHERE grants.id = $1 AND digest = $2 AND expires_at > $5
              AND users.id = user_id AND users.password_hash IS NOT DISTINCT FROM grants.password_hash
            RETURNING grants.*
            """;

    private final Vertx vertx;
    private final SqlClient sql;
    private final Tokens.Config config;
    private final Duration tokenLife;
    private final Clock clock;

    Logins(Vertx vertx, SqlClient sql, Tokens.Config config, Duration tokenLife, Clock clock) {
        this.vertx = vertx;
        this.sql = sql;
        this.config = config;
        this.tokenLife = tokenLife;
        this.clock = clock;
    }

    Future<JsonNode> login(String email, String password) {
        return Sql.first(sql, "SELECT id, password_hash FROM users WHERE email = lower($1)", email)
                .compose(user -> {
                    // An unknown user costs a hash too, so that timing does not tell who exists.
                    String stored =
                            user.map(row -> row.getString("password_hash")).orElse("00$");
                    return vertx.executeBlocking(() -> hash(password, stored.substring(0, stored.indexOf('$'))), false)
                            .compose(hash -> Secrets.same(stored, hash)
                                    ? grant(
                                            user.orElseThrow().getString("id"),
                                            Json.object()
                                                    .put(
                                                            "auth_time",
                                                            clock.instant().getEpochSecond()))
                                    : failedFuture(new Problem(401, "Wrong email or password.")));
                });
    }

    /** A new grant with the rights of the caller's token, and no claim to a newer login. */
    Future<JsonNode> exchange(Caller caller) {
        Instant signedInAt = requireNonNullElse(caller.login().signedInAt(), Instant.EPOCH);
        return grant(
                caller.userId(),
                Json.copy(Claims.of(caller))
                        .retain(config.scopes().claim(), "scp")
                        .put("auth_time", signedInAt.getEpochSecond()));
    }

    Future<JsonNode> refresh(String refreshToken) {
        String id = grantOf(refreshToken);
        String next = newRefreshToken(id);
        return Sql.first(
                        sql,
                        ROTATE,
                        id,
                        Digests.sha256Hex(refreshToken),
                        Digests.sha256Hex(next),
                        grantEnd(),
                        clock.instant())
                .compose(grant -> grant.isPresent()
                        ? succeededFuture(tokens(grant.get(), next))
                        : revoke(refreshToken)
                                .compose(ended -> failedFuture(new Problem(401, "The refresh token is not valid."))));
    }

    Future<JsonNode> revoke(String refreshToken) {
        return Sql.run(sql, "DELETE FROM grants WHERE id = $1", grantOf(refreshToken))
                .map(Json.EMPTY);
    }

    private Future<JsonNode> grant(String userId, JsonNode claims) {
        String id = Randomness.hex(16);
        String refreshToken = newRefreshToken(id);
        return Sql.first(
                        sql,
                        GRANT,
                        id,
                        userId,
                        Digests.sha256Hex(refreshToken),
                        Json.write(claims),
                        grantEnd(),
                        clock.instant())
                .map(grant ->
                        tokens(grant.orElseThrow(() -> new Problem(401, "There is no such account.")), refreshToken));
    }

    /** It names its grant, so that a spent one can be told from a made-up one. */
    private static String newRefreshToken(String grantId) {
        return grantId + "." + Randomness.hex(32);
    }

    private static String grantOf(String refreshToken) {
        return refreshToken.split("\\.", 2)[0];
    }

    private Instant grantEnd() {
        return clock.instant().plus(tokenLife).plus(GRANT_LIFE);
    }

    private JsonNode tokens(Row grant, String refreshToken) {
        Instant now = clock.instant();
        JsonNode claims = Json.copy(Json.parse(grant.getString("claims")))
                .put("sub", grant.getString("user_id"))
                .put(config.userClaim(), grant.getString("user_id"))
                .put("typ", "Bearer")
                .put("iss", config.issuer())
                .put("aud", config.audience())
                .put("iat", now.getEpochSecond())
                .put("exp", now.plus(tokenLife).getEpochSecond())
                .put("jti", Randomness.hex(8));
        JWSObject token = new JWSObject(new JWSHeader(JWSAlgorithm.HS256), new Payload(Json.write(claims)));
        try {
            token.sign(new MACSigner(config.key().getBytes(UTF_8)));
        } catch (JOSEException e) {
            throw new Problem(404, "Without COUNTERSIGN_JWT_KEY the sandbox issues no tokens.");
        }
        return Json.object()
                .put("token", token.serialize())
                .put("refreshToken", refreshToken)
                .put("expiresIn", tokenLife.toSeconds());
    }

    /** Blocks. */
    static String hash(String password, String salt) throws GeneralSecurityException {
        PBEKeySpec spec = new PBEKeySpec(password.toCharArray(), HexFormat.of().parseHex(salt), ITERATIONS, 256);
        return salt + "$"
                + HexFormat.of()
                        .formatHex(SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256")
                                .generateSecret(spec)
                                .getEncoded());
    }
}
