package countersign.infra.config;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import countersign.infra.json.Json;
import java.io.ByteArrayInputStream;
import java.nio.charset.CharacterCodingException;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** YAML with each value as it was written: {@code 0123}, {@code 2.10} and {@code no} stay those texts. */
final class YamlTree {
    private static final Pattern WHOLE_NUMBER = Pattern.compile("0|-?[1-9][0-9]{0,8}");
    private static final Pattern CURLY_QUOTED = Pattern.compile("[“„‘].*[”“’]", Pattern.DOTALL);
    private static final String SYNTAX =
            "Indent with spaces, and put quotes around a value that starts with { or *, or has a colon in it";

    private YamlTree() {}

    /** A null node for a file of comments alone. Throws IllegalArgumentException with the line and the cause. */
    static JsonNode read(byte[] content) {
        JsonNode tree = NullNode.instance;
        try {
            for (Node document : new Yaml().composeAll(new UnicodeReader(new ByteArrayInputStream(content)))) {
                JsonNode part = convert(document);
                if (!tree.isNull() && !part.isNull()) {
                    throw fault(document, "a second document starts here. Remove the --- above it");
                }
                tree = part.isNull() ? tree : part;
            }
        } catch (MarkedYAMLException e) {
            throw new IllegalArgumentException(
                    "line %d: %s. %s".formatted(e.getProblemMark().getLine() + 1, e.getProblem(), SYNTAX), e);
        } catch (YAMLException e) {
            throw new IllegalArgumentException(
                    e.getCause() instanceof CharacterCodingException ? "save it as UTF-8" : e.getMessage(), e);
        }
        return tree;
    }

    private static JsonNode convert(Node node) {
        if (node.isTwoStepsConstruction()) {
            throw fault(node, "&" + node.getAnchor() + " contains itself");
        }
        if (node instanceof SequenceNode list) {
            return Json.array()
                    .addAll(list.getValue().stream().map(YamlTree::convert).toList());
        }
        return node instanceof MappingNode mapping ? object(mapping) : scalar((ScalarNode) node);
    }

    private static JsonNode object(MappingNode mapping) {
        ObjectNode object = Json.object();
        for (NodeTuple entry : mapping.getValue()) {
            if (!(entry.getKeyNode() instanceof ScalarNode key)) {
                throw fault(entry.getKeyNode(), "put quotes around a value that starts with {");
            }
            if (key.getValue().contains("\u00a0")) {
                throw fault(key, "replace its no-break spaces with ordinary ones");
            }
            if (object.replace(text(key), convert(entry.getValueNode())) != null) {
                throw fault(key, "the key \"" + key.getValue() + "\" is given twice");
            }
        }
        return object;
    }

    private static JsonNode scalar(ScalarNode scalar) {
        String text = text(scalar);
        if (scalar.getTag().equals(Tag.NULL)) {
            return NullNode.instance;
        }
        if (scalar.getTag().equals(Tag.INT) && WHOLE_NUMBER.matcher(text).matches()) {
            return IntNode.valueOf(Integer.parseInt(text));
        }
        if (scalar.getTag().equals(Tag.BOOL) && (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false"))) {
            return BooleanNode.valueOf(Boolean.parseBoolean(text));
        }
        return TextNode.valueOf(text);
    }

    private static String text(ScalarNode scalar) {
        if (scalar.isPlain() && CURLY_QUOTED.matcher(scalar.getValue()).matches()) {
            throw fault(scalar, "replace the curly quotes with straight ones, or put straight ones around them");
        }
        return scalar.getValue();
    }

    private static IllegalArgumentException fault(Node node, String cause) {
        return new IllegalArgumentException("line " + (node.getStartMark().getLine() + 1) + ": " + cause);
    }
}
