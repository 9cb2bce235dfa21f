package countersign.devtools.sandbox;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.edge.http.Problem;
import countersign.identity.Tokens;
import countersign.infra.crypto.Randomness;
import countersign.infra.crypto.Secrets;
import countersign.infra.json.Json;
import countersign.infra.store.Sql;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.json.JsonObject;
import io.vertx.ext.auth.JWTOptions;
import io.vertx.ext.auth.PubSecKeyOptions;
import io.vertx.ext.auth.jwt.JWTAuth;
import io.vertx.ext.auth.jwt.JWTAuthOptions;
import io.vertx.sqlclient.SqlClient;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.HexFormat;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;

/** Checks passwords and issues tokens. */
final class Logins {
    /** Light, because these accounts hold play money and load tests log in thousands of them. */
    private static final int ITERATIONS = 20_000;

    private static final Duration TOKEN_LIFE = Duration.ofDays(30);

    private final Vertx vertx;
    private final SqlClient sql;
    private final Tokens.Config config;
    private final JWTAuth signer;

    Logins(Vertx vertx, SqlClient sql, Tokens.Config config) {
        this.vertx = vertx;
        this.sql = sql;
        this.config = config;
        signer = JWTAuth.create(
                vertx,
                new JWTAuthOptions()
                        .addPubSecKey(
                                new PubSecKeyOptions().setAlgorithm("HS256").setBuffer(config.key())));
    }

    Future<JsonNode> login(String email, String password) {
        return Sql.first(sql, "SELECT id, password_hash FROM users WHERE email = lower($1)", email)
                .compose(user -> {
                    // An unknown user costs a hash too, so that timing does not tell who exists.
                    String stored =
                            user.map(row -> row.getString("password_hash")).orElse("00$");
                    return vertx.executeBlocking(() -> hash(password, stored.substring(0, stored.indexOf('$'))), false)
                            .map(hash -> {
                                if (!Secrets.same(stored, hash)) {
                                    throw new Problem(401, "Wrong email or password.");
                                }
                                JWTOptions options = new JWTOptions()
                                        .setSubject(user.orElseThrow().getString("id"))
                                        .setIssuer(config.issuer())
                                        .addAudience(config.audience())
                                        .setExpiresInSeconds((int) TOKEN_LIFE.toSeconds());
                                return Json.object()
                                        .put(
                                                "token",
                                                signer.generateToken(
                                                        new JsonObject().put("jti", Randomness.hex(8)), options));
                            });
                });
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
