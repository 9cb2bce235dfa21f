package countersign.testing;

import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.identity.Keys;
import countersign.infra.config.Settings;
import countersign.infra.json.Json;

/** Uses the controls on a rig's admin port. */
public record Operator(Rig rig) {
    /** {@code options} alternate name and value. */
    public Http.Response use(String control, String target, String... options) {
        ObjectNode body = Json.object().put("operator", "tester").put("target", target);
        for (int i = 0; i < options.length; i += 2) {
            body.put(options[i], options[i + 1]);
        }
        return Http.send(
                "POST",
                rig.gateway().adminPort(),
                "/admin/" + control,
                body,
                "authorization",
                "Bearer " + Keys.read(new Settings(rig.settings)).adminToken());
    }
}
