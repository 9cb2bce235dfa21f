package countersign.planning.provenance;

import static java.util.Objects.requireNonNullElse;

import countersign.core.ToolCall;
import countersign.core.reply.Intent;
import countersign.core.reply.Phrase;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An action with its references filled in.
 *
 * @param vouched the arguments that code has traced to a record which the customer's words point to
 * @param doubted those that came from a record, and that their words do not point to
 * @param remark what to say above the question about a doubted one
 * @param suggested an argument whose value code can only put to the customer, with {@code remark} as its source
 */
public record Traced(
        Intent intent,
        Set<String> vouched,
        Set<String> doubted,
        @Nullable Phrase remark,
        @Nullable String suggested) {
    public static Traced asWritten(ToolCall call) {
        return new Traced(Intent.of(call), Set.of(), Set.of(), null, null);
    }

    ToolCall call() {
        return intent.call();
    }

    Traced filled(String argument, String value) {
        return new Traced(
                new Intent(intent.name(), call().with(argument, value).args(), intent.origins(), intent.leaving()),
                vouched,
                doubted,
                remark,
                suggested);
    }

    Traced vouching(String argument, List<Phrase> origins) {
        List<Phrase> all = Stream.concat(
                        requireNonNullElse(intent.origins(), List.<Phrase>of()).stream(), origins.stream())
                .distinct()
                .toList();
        // The line about an earlier payment, or about the last action, accounts for its recipient too.
        boolean repeats = all.stream()
                .anyMatch(origin -> origin.keys().contains("origin.action")
                        || (origin.keys().contains("origin.payment")
                                && all.stream()
                                        .anyMatch(other -> !other.equals(origin)
                                                && Objects.equals(
                                                        other.values().get("party"),
                                                        origin.values().get("party")))));
        List<Phrase> lines = all.stream()
                .filter(origin -> !repeats
                        || !(origin.keys().contains("origin.party")
                                || origin.keys().contains("origin.paid_before")))
                .toList();
        return new Traced(
                new Intent(intent.name(), intent.args(), lines.isEmpty() ? null : lines, intent.leaving()),
                plus(vouched, argument),
                doubted,
                remark,
                suggested);
    }

    Traced leaving(@Nullable BigDecimal balance) {
        return new Traced(
                new Intent(intent.name(), intent.args(), intent.origins(), balance),
                vouched,
                doubted,
                remark,
                suggested);
    }

    Traced doubting(String argument, @Nullable Phrase why) {
        return new Traced(intent, vouched, plus(doubted, argument), why, null);
    }

    Traced suggesting(String argument, Phrase source) {
        return new Traced(intent, vouched, doubted, source, argument);
    }

    /** As it is once the customer has agreed to what is suggested. */
    Traced agreed() {
        return suggested == null ? this : vouching(suggested, List.of(Phrase.of("origin.agreed")));
    }

    /** As it is until then. */
    Traced unsuggested() {
        return suggested == null ? this : doubting(suggested, null);
    }

    /** Without what was said for this argument. The lines about its recipient stay. */
    Traced unvouching(String argument) {
        List<Phrase> kept = requireNonNullElse(intent.origins(), List.<Phrase>of()).stream()
                .filter(origin ->
                        origin.keys().contains("origin.party") || origin.keys().contains("origin.paid_before"))
                .toList();
        return new Traced(
                new Intent(intent.name(), intent.args(), kept.isEmpty() ? null : kept, null),
                vouched.stream().filter(each -> !each.equals(argument)).collect(Collectors.toUnmodifiableSet()),
                doubted,
                remark,
                suggested);
    }

    private static Set<String> plus(Set<String> arguments, String more) {
        return Stream.concat(arguments.stream(), Stream.of(more)).collect(Collectors.toUnmodifiableSet());
    }
}
