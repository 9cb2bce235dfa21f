package countersign.devtools.sandbox;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import java.math.BigDecimal;

/** The sandbox's no: a code from the platform contract, and the figures that go with it. */
final class Refused extends RuntimeException {
    private final transient ObjectNode body;

    Refused(String code) {
        super(code, null, false, false);
        body = Json.object().put("code", code).put(Tool.ASSET, SandboxCall.ASSET);
    }

    Refused with(String figure, BigDecimal value) {
        body.put(figure, value.toPlainString());
        return this;
    }

    Refused with(String field, JsonNode value) {
        body.set(field, value);
        return this;
    }

    JsonNode body() {
        return body;
    }
}
