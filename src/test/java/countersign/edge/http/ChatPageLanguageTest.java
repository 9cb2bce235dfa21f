package countersign.edge.http;

import static org.assertj.core.api.Assertions.assertThat;

import countersign.testing.Customer;
import org.junit.jupiter.api.Test;

class ChatPageLanguageTest extends PageInBrowser {
    @Test
    void thePageFollowsItsConversationIntoSpanishAndBack() {
        rig.set("languages", "en,es").restart();
        Customer customer = enter();
        say("envía 20 a la billetera 42");
        page.sees(".approve", "Aprobar");
        page.sees("#log-out", "Cerrar sesión");
        looksRight("spanish");
        say("sí");
        page.sees("[data-state=succeeded]", "20.00");
        assertThat(rig.cash(customer.id())).startsWith("979");
        say("what is my balance");
        page.sees("#log-out", "Log out");
    }
}
