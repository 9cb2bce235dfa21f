package countersign.identity;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import countersign.core.Caller;
import io.vertx.core.Future;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes tokens into the store, and turns what is stored into a caller whose token is valid now. */
final class CredentialOwner {
    private static final Logger LOG = LoggerFactory.getLogger(CredentialOwner.class);

    /** How long after its token has expired a page can still renew it, and an action can still come to need it. */
    private static final Duration LOGIN_GRACE = Duration.ofMinutes(30);

    private static final Duration LONGEST_LOGIN = Duration.ofHours(12);

    /** Spares a chat's turn the query. The link's own row says whether its credential has ended. */
    private final Cache<UUID, Credential> ofLinks =
            Caffeine.newBuilder().maximumSize(20_000).executor(Runnable::run).build();

    private final CredentialStore store;
    private final Refresher refresher;
    private final Tokens tokens;
    private final Clock clock;

    CredentialOwner(CredentialStore store, Refresher refresher, Tokens tokens, Clock clock) {
        this.store = store;
        this.refresher = refresher;
        this.tokens = tokens;
        this.clock = clock;
    }

    Future<UUID> keep(Credential.Purpose purpose, Caller caller) {
        return store.add(purpose, caller, Grant.of(caller), clock.instant().plus(Credentials.KEPT_FOR));
    }

    Future<UUID> keepLogin(Caller caller, Grant grant) {
        return store.add(Credential.Purpose.LOGIN, caller, grant, loginEnd(caller));
    }

    private Instant loginEnd(Caller caller) {
        return Collections.min(List.of(
                caller.login().expiresAt().plus(LOGIN_GRACE), clock.instant().plus(LONGEST_LOGIN)));
    }

    /** The best grant that can be had for a link: one of its own, else its login's, else the bare token. */
    Future<UUID> keepForLink(CredentialEndpoints.ForLink wanted) {
        Caller caller = wanted.caller();
        Future<Grant> grant = wanted.grant() != null
                ? succeededFuture(wanted.grant())
                : exchange(caller)
                        .otherwise(Optional.empty())
                        .compose(own -> own.map(Future::succeededFuture)
                                .orElseGet(() -> store.handOver(caller)
                                        .map(login ->
                                                login.map(Credential::grant).orElse(Grant.of(caller)))));
        return grant.compose(best -> store.add(Credential.Purpose.LINK, caller, best, wanted.unusedUntil()));
    }

    private Future<Optional<Grant>> exchange(Caller caller) {
        boolean ofProvider = tokens.provider().config().signsIn()
                && Claims.signed(caller.token())
                        .filter(Claims::usesSharedSecret)
                        .isEmpty();
        return refresher
                .issuer(ofProvider ? Grant.Issuer.OIDC : Grant.Issuer.PLATFORM)
                .exchange(caller.token())
                .map(given -> given.filter(grant -> grant.refreshToken() != null))
                .compose(given -> given.isEmpty()
                        ? succeededFuture(given)
                        : tokens.check(given.get().token())
                                .compose(holder -> isWithin(holder, caller)
                                        ? succeededFuture(given)
                                        : refresher.revoke(given.get()).map(Optional.<Grant>empty())))
                .onFailure(fault -> LOG.warn("A token could not be exchanged: {}", fault.getMessage()));
    }

    /** An exchange must give no more than the token that was handed in. */
    private static boolean isWithin(Caller exchanged, Caller original) {
        Set<String> limit = original.scopes();
        Set<String> given = exchanged.scopes();
        return exchanged.userId().equals(original.userId())
                && (limit == null || (given != null && limit.containsAll(given)));
    }

    Future<Optional<Caller>> ofLink(UUID id) {
        Credential known = ofLinks.getIfPresent(id);
        Future<Optional<Caller>> quick = known != null && clock.instant().isBefore(known.staleAt())
                ? holder(known)
                : succeededFuture(Optional.empty());
        return quick.compose(caller -> caller.isPresent() ? succeededFuture(caller) : stored(id));
    }

    /** The page's token, renewed if need be. */
    Future<Optional<Caller>> ofSession(UUID id) {
        return stored(id)
                .compose(caller -> caller.isEmpty()
                        ? succeededFuture(caller)
                        : store.keep(List.of(id), loginEnd(caller.get())).map(caller));
    }

    Future<Optional<Caller>> ofCustomer(String userId) {
        return store.usable(userId).compose(all -> {
            Future<Optional<Caller>> found = succeededFuture(Optional.empty());
            boolean lasting = all.stream().anyMatch(Credential::isRefreshable);
            for (Credential each : all) {
                Future<Optional<Caller>> before = found;
                found = found.otherwise(Optional.empty())
                        .compose(caller -> caller.isPresent()
                                ? before
                                : forAction(each, lasting)
                                        .compose(own -> own.isPresent() ? succeededFuture(own) : before));
            }
            return found;
        });
    }

    /** An action that is asked about may outlast its token, so this is the time to trade that for a grant. */
    private Future<Optional<Caller>> forAction(Credential credential, boolean hasLastingOne) {
        return valid(credential)
                .compose(caller -> caller.isEmpty()
                                || hasLastingOne
                                || credential.exchanged()
                                || credential.purpose() == Credential.Purpose.LINK
                        ? succeededFuture(caller)
                        : prolong(credential, caller.get()).otherwiseEmpty().map(caller));
    }

    private Future<?> prolong(Credential bare, Caller caller) {
        return store.markExchanged(bare.id(), true)
                .compose(first -> !first
                        ? succeededFuture()
                        : exchange(caller)
                                .compose(
                                        own -> own.isEmpty()
                                                ? succeededFuture()
                                                : store.replace(bare, own.get()).mapEmpty(),
                                        fault -> store.markExchanged(bare.id(), false)
                                                .mapEmpty()));
    }

    Future<Void> refused(Caller caller) {
        return store.expire(caller)
                .onSuccess(expired -> ofLinks.asMap()
                        .values()
                        .removeIf(known -> known.grant().token().equals(caller.token())))
                .mapEmpty();
    }

    private Future<Optional<Caller>> stored(UUID id) {
        return store.find(id).compose(found -> found.map(this::valid).orElse(succeededFuture(Optional.empty())));
    }

    private Future<Optional<Caller>> valid(Credential credential) {
        if (!credential.isRefreshable()) {
            return holder(credential);
        }
        if (clock.instant().isBefore(credential.staleAt())) {
            // Its token may have been logged out, or its key withdrawn.
            return holder(credential)
                    .compose(caller -> caller.isPresent() ? succeededFuture(caller) : refreshed(credential));
        }
        // While the issuer is down, what is left of the old token still serves.
        return refreshed(credential)
                .recover(fault -> holder(credential)
                        .compose(caller -> caller.isPresent() ? succeededFuture(caller) : failedFuture(fault)));
    }

    private Future<Optional<Caller>> refreshed(Credential credential) {
        return refresher
                .refresh(credential)
                .compose(next -> next.map(this::holder).orElse(succeededFuture(Optional.empty())));
    }

    /** Empty if its access token is no longer good. */
    private Future<Optional<Caller>> holder(Credential credential) {
        Instant now = clock.instant();
        if (!now.isBefore(credential.expiresAt())) {
            return succeededFuture(Optional.empty());
        }
        boolean isLink = credential.purpose() == Credential.Purpose.LINK;
        if (isLink) {
            ofLinks.put(credential.id(), credential);
        }
        return tokens.check(credential.grant().token())
                .map(caller -> Optional.of(
                                isLink
                                        ? caller.with(caller.login().ofLink(now.isAfter(credential.firstUntil())))
                                        : caller)
                        .filter(named -> named.userId().equals(credential.userId())))
                .recover(fault ->
                        fault instanceof ProviderDown ? failedFuture(fault) : succeededFuture(Optional.empty()));
    }
}
