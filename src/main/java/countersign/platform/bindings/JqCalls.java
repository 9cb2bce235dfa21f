package countersign.platform.bindings;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import net.thisptr.jackson.jq.JsonQuery;

/** Finds the functions that an expression calls, since jackson-jq looks for one only when it gets there. */
final class JqCalls {
    /** The library has no visitor for its syntax tree, so the tree is read field by field. */
    private static final ObjectMapper FIELDS = JsonMapper.builder()
            .visibility(PropertyAccessor.ALL, JsonAutoDetect.Visibility.NONE)
            .visibility(PropertyAccessor.FIELD, JsonAutoDetect.Visibility.ANY)
            .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS)
            .build();

    /** In jq a function is known by its name and the number of its arguments. */
    record Call(String name, int arguments) {
        @Override
        public String toString() {
            return name + "/" + arguments;
        }
    }

    private final Set<Call> called = new LinkedHashSet<>();
    private final Set<Call> defined = new HashSet<>();

    private JqCalls() {}

    /** Those that the expression does not define itself. */
    static Set<Call> in(JsonQuery query) {
        JqCalls calls = new JqCalls();
        calls.visit(FIELDS.valueToTree(query), Set.of());
        calls.called.removeAll(calls.defined);
        return calls.called;
    }

    /** A definition's parameters can be called only inside it. */
    private void visit(JsonNode node, Set<Call> outerParameters) {
        Set<Call> parameters = new HashSet<>(outerParameters);
        JsonNode arguments = node.path("args");
        if (node.has("fname")) {
            defined.add(new Call(node.get("fname").asText(), arguments.size()));
            arguments.forEach(name -> parameters.add(new Call(name.asText().replace("$", ""), 0)));
        } else if (node.has("name") && node.has("version")) {
            Call call =
                    new Call((arguments.isArray() ? "" : "@") + node.get("name").asText(), arguments.size());
            if (!parameters.contains(call)) {
                called.add(call);
            }
        }
        node.forEach(child -> visit(child, parameters));
    }
}
