package countersign.identity;

import static java.util.Objects.requireNonNullElse;

import countersign.core.Caller;
import countersign.infra.crypto.Randomness;
import countersign.infra.json.WireName;
import countersign.infra.store.Sql;
import io.vertx.core.Future;
import io.vertx.core.buffer.Buffer;
import io.vertx.sqlclient.Row;
import io.vertx.sqlclient.SqlClient;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The {@code credentials} table. Leases run on PostgreSQL's own time. */
final class CredentialStore {
    /** A token is refreshed this long before it expires, or a third of its life, so that it lasts through a turn. */
    private static final Duration MARGIN = Duration.ofSeconds(60);

    /** For a token that says nothing of its end, from an issuer that says nothing either. */
    private static final Duration UNSTATED_LIFE = Duration.ofMinutes(5);

    private static final String LEASE_IS_FREE = "(lease_until IS NULL OR lease_until < now())";

    // The same token may come twice, as a login and then with an action, or after the platform once refused it.
    private static final String ADD = """
            INSERT INTO credentials AS held (id, issuer, access, digest, stale_at, expires_at, refresh, renew_at,
                                             user_id, purpose, made_by, first_until, signed_in_at, keep_until)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14)
            ON CONFLICT (made_by) WHERE purpose <> 'link' DO UPDATE
            SET keep_until = greatest(held.keep_until, excluded.keep_until),
                purpose = CASE WHEN excluded.purpose = 'action' THEN 'action' ELSE held.purpose END,
                expires_at = CASE WHEN held.refresh IS NULL AND held.digest = excluded.digest
                                  THEN excluded.expires_at ELSE held.expires_at END
            RETURNING id
            """;

    private static final String REPLACE = """
            UPDATE credentials SET issuer = $2, access = $3, digest = $4, stale_at = $5, expires_at = $6, refresh = $7,
                renew_at = $8, lease_until = NULL
            WHERE id = $1 AND refresh IS NOT DISTINCT FROM $9 RETURNING *
            """;

    // A token that confirmed an action has the scopes to ask about it. A code that no chat has sent yet is no link.
    private static final String USABLE = """
            SELECT * FROM credentials
            WHERE user_id = $1 AND (refresh IS NOT NULL OR expires_at > $2) AND (purpose <> 'link' OR keep_until IS NULL)
            ORDER BY purpose = 'action' DESC, stale_at > $2 DESC, expires_at DESC LIMIT 10
            """;

    private static final String HAND_OVER = """
            WITH login AS (
                SELECT * FROM credentials
                WHERE user_id = $2 AND made_by = $1 AND (purpose <> 'link' OR keep_until > $3) AND issuer = 'platform'
                    AND refresh IS NOT NULL AND NOT exchanged AND %s
                LIMIT 1 FOR UPDATE
            ), taken AS (UPDATE credentials SET refresh = NULL FROM login WHERE credentials.id = login.id)
            SELECT * FROM login
            """.formatted(LEASE_IS_FREE);

    private final SqlClient sql;
    private final Vault vault;
    private final Clock clock;

    CredentialStore(SqlClient sql, Keys keys, Clock clock) {
        this.sql = sql;
        this.clock = clock;
        vault = new Vault(keys);
    }

    static String owner(String userId) {
        return "credential " + userId;
    }

    /** {@code maker} is the login that the grant came of. */
    Future<UUID> add(Credential.Purpose purpose, Caller maker, Grant grant, Instant keepUntil) {
        Instant until = maker.login().expiresAt();
        return Sql.first(
                        sql,
                        ADD,
                        values(
                                Randomness.id(clock.instant()),
                                maker.userId(),
                                grant,
                                grant.token().equals(maker.token()) ? until : expiry(grant),
                                maker.userId(),
                                purpose,
                                Claims.digest(maker.token()),
                                until,
                                maker.login().signedInAt(),
                                keepUntil))
                .map(row -> row.orElseThrow().getUUID("id"));
    }

    /** Stores the next grant and frees the lease. Empty if the row has gone or changed meanwhile. */
    Future<Optional<Credential>> replace(Credential old, Grant next) {
        return one(REPLACE, values(old.id(), old.userId(), next, expiry(next), old.sealedRefresh()));
    }

    /** The values that {@link #ADD} and {@link #REPLACE} begin with, and then the rest. */
    private @Nullable Object[] values(
            UUID id, String userId, Grant grant, Instant expiresAt, @Nullable Object... rest) {
        Instant now = clock.instant();
        Duration third = Duration.between(now, expiresAt).dividedBy(3).abs();
        String refresh = grant.refreshToken();
        List<@Nullable Object> values = new ArrayList<>();
        values.addAll(List.of(
                id,
                grant.issuer(),
                seal(userId, grant.token()),
                Claims.digest(grant.token()),
                expiresAt.minus(third.compareTo(MARGIN) < 0 ? third : MARGIN),
                expiresAt));
        values.add(refresh == null ? null : seal(userId, refresh));
        values.add(
                refresh == null || grant.refreshLife() == null
                        ? null
                        : now.plus(grant.refreshLife().dividedBy(2)));
        values.addAll(Arrays.asList(rest));
        return values.toArray();
    }

    private Instant expiry(Grant grant) {
        return requireNonNullElse(
                AccessClaims.time(Claims.of(grant.token()), "exp"),
                clock.instant().plus(requireNonNullElse(grant.life(), UNSTATED_LIFE)));
    }

    Future<Optional<Credential>> find(UUID id) {
        return one("SELECT * FROM credentials WHERE id = $1", id);
    }

    /** Those that may still give a token, the likeliest first. */
    Future<List<Credential>> usable(String userId) {
        return all(USABLE, userId, clock.instant());
    }

    /** True for one caller only, and only while the refresh token that it read is still the current one. */
    Future<Boolean> lease(Credential read, Duration length) {
        return changed(
                "UPDATE credentials SET lease_until = now() + $3::bigint * interval '1 millisecond'"
                        + " WHERE id = $1 AND refresh = $2 AND " + LEASE_IS_FREE,
                read.id(),
                read.sealedRefresh(),
                length.toMillis());
    }

    Future<Boolean> release(Credential leased) {
        return changed(
                "UPDATE credentials SET lease_until = NULL, renew_at = renew_at + interval '5 seconds' WHERE id = $1 AND refresh = $2",
                leased.id(),
                leased.sealedRefresh());
    }

    /** Its issuer has ended the login, so even what is left of the access token's life is given up. */
    Future<Boolean> end(Credential refused) {
        return changed(
                "UPDATE credentials SET refresh = NULL, renew_at = NULL, lease_until = NULL, stale_at = $3,"
                        + " expires_at = least(expires_at, $3) WHERE id = $1 AND refresh = $2",
                refused.id(),
                refused.sealedRefresh(),
                clock.instant());
    }

    /** Whatever holds this access token must refresh before it gives another. */
    Future<Boolean> expire(Caller caller) {
        return changed(
                "UPDATE credentials SET stale_at = $3, expires_at = least(expires_at, $3) WHERE user_id = $1 AND digest = $2",
                caller.userId(),
                Claims.digest(caller.token()),
                clock.instant());
    }

    Future<Boolean> markExchanged(UUID id, boolean exchanged) {
        return changed("UPDATE credentials SET exchanged = $2 WHERE id = $1 AND exchanged <> $2", id, exchanged);
    }

    /** Takes the refresh token that the platform gave with this token, from its login or an unused code. Only one may hold it. */
    Future<Optional<Credential>> handOver(Caller caller) {
        return one(HAND_OVER, Claims.digest(caller.token()), caller.userId(), clock.instant());
    }

    /** Removes the login that a token belongs to, and gives it for revoking. */
    Future<List<Credential>> removeLogin(Caller caller, @Nullable UUID session) {
        return all("""
                DELETE FROM credentials
                WHERE user_id = $1 AND purpose <> 'link' AND NOT (exchanged AND refresh IS NOT NULL)
                    AND (made_by = $2 OR digest = $2 OR id = $3)
                RETURNING *
                """, caller.userId(), Claims.digest(caller.token()), session);
    }

    /** Ends the codes that the customer asked for on the page and no chat has sent, and hands their grants in to be revoked. */
    Future<Boolean> cancelCodes(String userId) {
        return changed("""
                WITH cancelled AS (
                    DELETE FROM link_codes WHERE user_id = $1 AND used_by IS NULL AND chat_id IS NULL RETURNING credential_id
                )
                UPDATE credentials SET keep_until = $2 FROM cancelled WHERE id = credential_id
                """, userId, clock.instant());
    }

    Future<Optional<Instant>> signedInAt(Caller caller) {
        return Sql.first(
                        sql,
                        "SELECT max(signed_in_at) AS at FROM credentials WHERE user_id = $1 AND purpose <> 'link' AND $2 IN (made_by, digest)",
                        caller.userId(),
                        Claims.digest(caller.token()))
                .map(row -> row.map(found -> Sql.optionalInstant(found, "at")));
    }

    /** Which of these tokens are not held yet. */
    Future<List<Caller>> unheld(List<Caller> callers) {
        String[] digests =
                callers.stream().map(caller -> Claims.digest(caller.token())).toArray(String[]::new);
        return Sql.rows(
                        sql,
                        "SELECT made_by FROM credentials WHERE made_by = ANY($1) AND purpose <> 'link' AND (refresh IS NOT NULL OR expires_at > $2)",
                        digests,
                        clock.instant())
                .map(rows -> rows.stream().map(row -> row.getString(0)).collect(Collectors.toSet()))
                .map(held -> callers.stream()
                        .filter(caller -> !held.contains(Claims.digest(caller.token())))
                        .toList());
    }

    Future<Boolean> keep(Collection<UUID> ids, Instant until) {
        return changed(
                "UPDATE credentials SET keep_until = greatest(keep_until, $2) WHERE id = ANY($1) AND purpose <> 'link'",
                ids.toArray(UUID[]::new),
                until);
    }

    /** Links' grants that would run out if they were left unused much longer. */
    Future<List<Credential>> dueForRenewal(int limit) {
        return all(
                "SELECT * FROM credentials WHERE renew_at <= $1 AND keep_until IS NULL AND " + LEASE_IS_FREE
                        + " ORDER BY renew_at LIMIT $2",
                clock.instant(),
                limit);
    }

    /** Those whose time is up, and that are not being refreshed. */
    Future<List<Credential>> unwanted(int limit) {
        return all(
                "SELECT * FROM credentials WHERE keep_until <= $1 AND " + LEASE_IS_FREE
                        + " ORDER BY keep_until LIMIT $2",
                clock.instant(),
                limit);
    }

    /** Removes those that nothing has asked to keep since they were read. */
    Future<Boolean> drop(Collection<UUID> ids) {
        return changed(
                "DELETE FROM credentials WHERE id = ANY($1) AND keep_until <= $2",
                ids.toArray(UUID[]::new),
                clock.instant());
    }

    Future<Boolean> revoked(Credential credential) {
        return changed("DELETE FROM credentials WHERE id = $1", credential.id());
    }

    private Future<Boolean> changed(String statement, @Nullable Object... values) {
        return Sql.run(sql, statement, values).map(rows -> rows.rowCount() > 0);
    }

    private Future<Optional<Credential>> one(String statement, @Nullable Object... values) {
        return Sql.first(sql, statement, values).map(row -> row.map(this::open));
    }

    private Future<List<Credential>> all(String statement, @Nullable Object... values) {
        return Sql.rows(sql, statement, values)
                .map(rows -> rows.stream().map(this::open).toList());
    }

    private Buffer seal(String userId, String token) {
        return Buffer.buffer(vault.seal(owner(userId), token));
    }

    /** Under a secret that we no longer have, it opens as an empty token that nothing refreshes. */
    private Credential open(Row row) {
        String userId = row.getString("user_id");
        Buffer refresh = row.getBuffer("refresh");
        return new Credential(
                row.getUUID("id"),
                userId,
                WireName.parse(Credential.Purpose.class, row.getString("purpose")),
                new Grant(
                        WireName.parse(Grant.Issuer.class, row.getString("issuer")),
                        vault.open(owner(userId), row.getBuffer("access").getBytes())
                                .orElse(""),
                        refresh == null
                                ? null
                                : vault.open(owner(userId), refresh.getBytes()).orElse(null),
                        null,
                        null),
                refresh,
                row.getBoolean("exchanged"),
                Sql.instant(row, "first_until"),
                Sql.instant(row, "stale_at"),
                Sql.instant(row, "expires_at"));
    }
}
