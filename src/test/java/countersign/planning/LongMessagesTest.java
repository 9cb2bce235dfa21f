package countersign.planning;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.core.language.Words;
import countersign.edge.rendering.OutsideText;
import countersign.planning.grounding.ProseScan;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class LongMessagesTest {
    /** Far longer than any message, so that sorting the accents, as normalising does, would take minutes. */
    @Test
    @Timeout(value = 20, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aLetterWithManyAccentsIsReadInLinearTime() {
        String text = "a" + "\u0301\u0316".repeat(300_000);

        assertThat(new Words(text).keys()).containsExactly("a");
        assertThat(ProseScan.of(text).tokens()).containsExactly(".", "a", ".");
        assertThat(OutsideText.inline(text)).hasSize(5);
    }
}
