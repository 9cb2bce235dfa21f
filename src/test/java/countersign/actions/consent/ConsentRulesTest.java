package countersign.actions.consent;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.actions.records.Action;
import countersign.actions.settings.PolicyConfig;
import countersign.actions.settings.WebApproval;
import countersign.core.Channel;
import countersign.core.Decision;
import countersign.core.Screen;
import countersign.core.Turn;
import countersign.testing.Fixtures;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConsentRulesTest {
    private static final PolicyConfig STEP_UP = new PolicyConfig(
            null,
            null,
            null,
            Duration.ZERO,
            URI.create("https://bank.example/chat"),
            null,
            null,
            Optional.empty(),
            new WebApproval(false, Set.of(), URI.create("https://bank.example")));

    /** {@code but} lists how the case differs from a typed answer on the web, to a plain preview just shown to that login. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            YES        | -                             | consent
            CASUAL_YES | -                             | consent
            UNSURE     | -                             | shown_again
            NO         | by-id                         | shown_again
            YES        | voice                         | typed_only
            YES        | forwarded by-id               | typed_only
            CASUAL_YES | warning                       | explicit_yes
            CASUAL_YES | misunderstood                 | explicit_yes
            YES        | warning misunderstood         | consent
            YES        | chat                          | consent
            YES        | chat warning by-id            | step_up
            YES        | chat shown-elsewhere          | shown_again
            YES        | chat on-screen undelivered    | shown_again
            YES        | interrupted                   | shown_again
            YES        | interrupted on-screen         | shown_again
            YES        | interrupted by-id             | consent
            YES        | undelivered                   | shown_again
            YES        | too-early                     | shown_again
            YES        | shown-elsewhere               | shown_again
            YES        | shown-elsewhere on-screen     | consent
            YES        | other-on-screen               | not_seen
            YES        | none-on-screen                | not_seen
            YES        | other-on-screen by-id         | consent
            YES        | has-code                      | needs_code
            YES        | has-code on-screen            | needs_code
            YES        | has-code by-code interrupted  | consent
            YES        | has-code by-code none-on-screen | not_seen
            YES        | by-code                       | shown_again
            """)
    void anAnswerIsConsentOrMeetsAnObjection(Decision.Kind kind, String but, String expected) {
        List<String> has = List.of(but.split(" "));
        Turn turn = Fixtures.turn(
                has.contains("chat") ? Channel.TELEGRAM : Channel.WEB,
                has.contains("voice")
                        ? Turn.Source.VOICE
                        : has.contains("forwarded") ? Turn.Source.FORWARDED : Turn.Source.TYPED,
                "");
        Action open = Fixtures.proposal(
                "7",
                "c",
                has.contains("warning") ? List.of("new_destination") : List.of(),
                has.contains("has-code") ? "K7M4" : null,
                new Action.Asking(
                        has.contains("undelivered")
                                ? null
                                : Fixtures.NOW.plusSeconds(has.contains("too-early") ? 1 : -1),
                        has.contains("shown-elsewhere") ? "another login" : Action.Asking.viewer(turn),
                        !has.contains("interrupted"),
                        has.contains("misunderstood"),
                        true));
        Screen screen = has.contains("on-screen")
                ? Screen.showing(open.id())
                : has.contains("other-on-screen")
                        ? Screen.showing(UUID.randomUUID())
                        : has.contains("none-on-screen") ? Screen.showing(null) : Screen.UNKNOWN;
        Decision decision =
                new Decision(kind, has.contains("by-id") ? open.id() : null, has.contains("by-code") ? "K7M4" : null);

        assertThat(ConsentRules.objection(turn.seeing(screen), decision, open, STEP_UP)
                        .map(ConsentRules.Objection::wire)
                        .orElse("consent"))
                .isEqualTo(expected);
    }
}
