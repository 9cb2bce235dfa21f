package countersign.actions.consent;

import static java.util.Objects.requireNonNullElse;

import countersign.actions.records.Action;
import countersign.actions.settings.PolicyConfig;
import countersign.actions.settings.WebApproval;
import countersign.core.Channel;
import countersign.core.Decision;
import countersign.core.Turn;
import countersign.infra.config.ConfFiles;
import countersign.infra.crypto.Randomness;
import countersign.infra.json.WireName;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** When an answer is consent to an open proposal. */
final class ConsentRules {
    /** Why an answer is not. Each has a sentence, {@code action.<name>}, that stands above the preview. */
    enum Objection implements WireName {
        SHOWN_AGAIN,
        TYPED_ONLY,
        STEP_UP,
        FRESH_LOGIN,
        NOT_SEEN,
        NEEDS_CODE,
        EXPLICIT_YES
    }

    private ConsentRules() {}

    /** Empty if the answer approves the proposal. */
    static Optional<Objection> objection(Turn turn, Decision decision, Action open, PolicyConfig policy) {
        String code = open.proposal().code();
        List<String> warnings = open.terms().warnings();
        if (!decision.isYes()) {
            return Optional.of(Objection.SHOWN_AGAIN);
        }
        if (turn.source() != Turn.Source.TYPED && turn.source() != Turn.Source.PRESSED) {
            return Optional.of(Objection.TYPED_ONLY);
        }
        List<String> risks = open.terms().risks();
        Instant askedAt = requireNonNullElse(open.proposal().oldLinkAskedAt(), Randomness.timeOf(open.id()));
        if (policy.needsWeb(risks, turn.channel()) || WebApproval.isMissing(turn, askedAt, risks)) {
            return Optional.of(turn.channel() == Channel.WEB ? Objection.FRESH_LOGIN : Objection.STEP_UP);
        }
        if (decision.id() == null && turn.screen().lacks(open.id())) {
            return Optional.of(Objection.NOT_SEEN);
        }
        // A word was read as a yes by the turn's language, which must be the one that the preview asked in.
        String language = requireNonNullElse(turn.audience().language(), ConfFiles.BASE_LANGUAGE);
        if (turn.source() == Turn.Source.TYPED
                && !language.equals(open.audience().language())) {
            return Optional.of(Objection.SHOWN_AGAIN);
        }
        if (decision.id() == null && !Objects.equals(code, decision.code())) {
            return Optional.of(code == null ? Objection.SHOWN_AGAIN : Objection.NEEDS_CODE);
        }
        if (!decision.named() && !(open.asking().last() && hasSeen(turn, open.asking()))) {
            return Optional.of(Objection.SHOWN_AGAIN);
        }
        if (decision.kind() == Decision.Kind.CASUAL_YES
                && (open.asking().needsClearYes()
                        || !warnings.isEmpty()
                        || open.proposal().origins() != null)) {
            return Optional.of(Objection.EXPLICIT_YES);
        }
        return Optional.empty();
    }

    /** A web client that names the preview has it. Any other sender must have been given it before they answered. */
    private static boolean hasSeen(Turn turn, Action.Asking asking) {
        if (turn.channel() == Channel.WEB && turn.screen().known()) {
            return true;
        }
        return asking.deliveredAt() != null
                && !turn.saidAt().isBefore(asking.deliveredAt())
                && (asking.shownTo() == null || asking.shownTo().equals(Action.Asking.viewer(turn)));
    }
}
