package countersign.identity;

import static io.vertx.core.Future.succeededFuture;

import countersign.core.Caller;
import io.vertx.core.Future;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;

/** The periodic work on credentials. Any number of replicas may do it at once. */
record CredentialUpkeep(
        CredentialStore store,
        CredentialOwner owner,
        Refresher refresher,
        TokenWatch watch,
        WaitingCustomers waiting,
        Clock clock) {
    private static final int BATCH = 1000;

    /** How many calls to an issuer one pass may make. */
    private static final int CALLS = 20;

    private static final Duration LOOK_AGAIN_AFTER = Duration.ofMinutes(1);

    /** Gives returning customers' tokens to their unsettled actions. One query serves all who came since the last pass. */
    Future<?> welcomeBack() {
        List<Caller> arrivals = watch.takeArrivals();
        if (arrivals.isEmpty()) {
            return succeededFuture();
        }
        return waiting.among(arrivals.stream().map(Caller::userId).toList())
                .map(users -> arrivals.stream()
                        .filter(caller -> users.contains(caller.userId()))
                        .toList())
                .compose(needed -> needed.isEmpty() ? succeededFuture(needed) : store.unheld(needed))
                .compose(fresh -> Future.all(fresh.stream()
                        .map(caller -> owner.keep(Credential.Purpose.LOGIN, caller)
                                .compose(kept -> waiting.checkNow(List.of(caller.userId()))))
                        .toList()))
                .onFailure(fault -> arrivals.forEach(watch::saw));
    }

    Future<?> renew() {
        return store.dueForRenewal(CALLS)
                .compose(due -> Future.join(due.stream()
                        .map(each -> each.isRefreshable() ? refresher.refresh(each) : store.end(each))
                        .toList()));
    }

    /** Revokes and removes what no link and no unsettled action needs. */
    Future<?> dropUnwanted() {
        return store.unwanted(BATCH)
                .compose(due -> due.isEmpty()
                        ? succeededFuture()
                        : waiting.among(due.stream().map(Credential::userId).toList())
                                .compose(users -> sortOut(due, users)));
    }

    private Future<Void> sortOut(List<Credential> due, Set<String> waitingUsers) {
        Instant now = clock.instant();
        List<UUID> needed = new ArrayList<>();
        List<UUID> plain = new ArrayList<>();
        List<Future<?>> work = new ArrayList<>();
        for (Credential each : due) {
            if (each.purpose() != Credential.Purpose.LINK
                    && waitingUsers.contains(each.userId())
                    && (each.isRefreshable() || each.expiresAt().isAfter(now))) {
                needed.add(each.id());
            } else if (!each.isRefreshable() || !each.isOursToRevoke()) {
                plain.add(each.id());
            } else if (work.size() < CALLS) {
                work.add(refresher
                        .retire(each)
                        .compose(revoked -> revoked ? store.revoked(each) : succeededFuture(false)));
            }
        }
        work.add(store.keep(needed, now.plus(LOOK_AGAIN_AFTER)));
        work.add(store.drop(plain));
        return Future.join(work).mapEmpty();
    }
}
