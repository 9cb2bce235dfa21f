package countersign.core.reply;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.Account;
import countersign.core.ActionState;
import countersign.core.ToolCall;
import countersign.infra.json.WireName;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a turn comes to, as data.
 *
 * @param tools the calls that were run or proposed, or that a question is about
 * @param fallback a model is configured but could not be used for this turn
 * @param account the account that its results are about, for a customer who has more than one
 * @param language that of its conversation, once the turn is over
 */
public record Reply(
        List<Part> parts,
        Status status,
        List<ToolUse> tools,
        PlannedBy planner,
        boolean fallback,
        @Nullable Account account,
        @Nullable String language) {
    public enum PlannedBy implements WireName {
        MODEL,
        PARSER
    }

    /** A call, with its result if it has one. */
    public record ToolUse(
            ToolCall call,
            @Nullable JsonNode result,
            @Nullable Phrase working) {
        public static ToolUse of(ToolCall call, @Nullable JsonNode result) {
            return new ToolUse(call, result, null);
        }
    }

    public static Reply of(Status status, List<? extends Part> parts) {
        return new Reply(List.copyOf(parts), status, List.of(), PlannedBy.PARSER, false, null, null);
    }

    public static Reply of(Status status, Phrase phrase) {
        return of(
                status,
                List.of(status == Status.NEEDS_INPUT ? new Part.Question(phrase, List.of()) : new Part.Text(phrase)));
    }

    public static Reply of(Preview preview) {
        return of(Status.NEEDS_CONFIRMATION, List.of(preview)).withTools(List.of(ToolUse.of(preview.call(), null)));
    }

    public static Reply of(Receipt receipt) {
        return of(receipt.status(), List.of(receipt)).withTools(List.of(ToolUse.of(receipt.call(), receipt.result())));
    }

    public static Reply refused(Reason reason, Phrase phrase) {
        return refused(Status.REFUSED, reason, phrase);
    }

    public static Reply refused(Status status, Reason reason, Phrase phrase) {
        return of(status, List.of(new Part.Refusal(reason, phrase)));
    }

    /** The open proposal that this reply shows. */
    public Optional<Preview> preview() {
        return parts.stream()
                .filter(Preview.class::isInstance)
                .map(Preview.class::cast)
                .findFirst();
    }

    /** The action that this reply reports on. One that is only mentioned as replaced, or as still open, is not that. */
    public Optional<Receipt> receipt() {
        for (Part part : parts) {
            if (part instanceof Receipt receipt
                    && receipt.occasion() != Receipt.Occasion.REPLACED
                    && receipt.state() != ActionState.PROPOSED) {
                return Optional.of(receipt);
            }
        }
        return Optional.empty();
    }

    /** Why the request was not met. Of several reasons the last counts, and a refusal beside a result does not. */
    public Optional<Reason> reason() {
        Reason last = null;
        for (Part part : parts) {
            if (part instanceof Part.Refusal refusal) {
                last = refusal.reason();
            } else if (part instanceof Receipt receipt
                    && receipt.reason() != null
                    && receipt.status() != Status.UNKNOWN) {
                last = receipt.reason();
            }
        }
        return status == Status.ANSWERED ? Optional.empty() : Optional.ofNullable(last);
    }

    /** Whether it reports on an action that this turn found as it was. */
    public boolean isReplay() {
        return receipt().filter(receipt -> receipt.occasion().replayed()).isPresent();
    }

    public boolean isRefusedFor(String code) {
        return reason().filter(reason -> reason.code().equals(code)).isPresent();
    }

    public boolean is(Reason.Kind kind) {
        return reason().filter(reason -> reason.kind() == kind).isPresent();
    }

    /** Zero unless the reply only asks the sender to wait. */
    public int retryAfterSeconds() {
        return reason().map(Reason::retryAfterSeconds).orElse(0);
    }

    public Reply withParts(List<? extends Part> other) {
        return new Reply(List.copyOf(other), status, tools, planner, fallback, account, language);
    }

    /** With a line above it. */
    public Reply after(Phrase lead) {
        return after(new Part.Text(lead));
    }

    public Reply after(Part lead) {
        return withParts(Stream.concat(Stream.of(lead), parts.stream()).toList());
    }

    /** With a line below it. */
    public Reply and(Phrase more) {
        return withParts(
                Stream.concat(parts.stream(), Stream.of(new Part.Text(more))).toList());
    }

    public Reply withTools(List<ToolUse> used) {
        return new Reply(parts, status, List.copyOf(used), planner, fallback, account, language);
    }

    public Reply by(PlannedBy who) {
        return new Reply(parts, status, tools, who, fallback, account, language);
    }

    public Reply on(@Nullable Account named) {
        return new Reply(parts, status, tools, planner, fallback, named, language);
    }

    public Reply in(@Nullable String tag) {
        return new Reply(parts, status, tools, planner, fallback, account, tag);
    }

    public Reply withoutModel() {
        return new Reply(parts, status, tools, planner, true, account, language);
    }

    /** Both replies as one, with the status of the later. */
    public Reply then(Reply next) {
        return new Reply(
                Stream.concat(parts.stream(), next.parts.stream()).toList(),
                next.status,
                Stream.concat(tools.stream(), next.tools.stream()).toList(),
                next.planner,
                fallback || next.fallback,
                next.account != null ? next.account : account,
                next.language != null ? next.language : language);
    }
}
