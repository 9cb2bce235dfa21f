package countersign.infra.config;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads a conf file's bytes. Each fault is an IllegalArgumentException in the operator's terms, with no Java in it. */
final class FileContent {
    private static final ObjectMapper MAPPER = JsonMapper.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(
                    DeserializationFeature.ACCEPT_SINGLE_VALUE_AS_ARRAY,
                    DeserializationFeature.FAIL_ON_TRAILING_TOKENS,
                    DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
            .build();

    private FileContent() {}

    static JsonNode json(byte[] content) {
        try {
            JsonNode json = MAPPER.readTree(content);
            if (json.isMissingNode()) {
                throw new IllegalArgumentException("it is empty");
            }
            return json;
        } catch (JsonProcessingException e) {
            String line =
                    e.getLocation() == null ? "" : " at line " + e.getLocation().getLineNr();
            throw new IllegalArgumentException(
                    "not valid JSON" + line + ": "
                            + e.getOriginalMessage()
                                    .replaceFirst(": (maybe|enable) .*| \\((bound as|start marker) .*", "")
                            + ". JSON has straight quotes, no comments and no comma after a last item",
                    e);
        } catch (IOException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    static <T> T yaml(byte[] content, TypeReference<T> type, T empty) {
        JsonNode tree = YamlTree.read(content);
        try {
            return tree.isNull() ? empty : MAPPER.treeToValue(tree, type);
        } catch (MismatchedInputException e) {
            throw new IllegalArgumentException(explained(e), e);
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException(e.getOriginalMessage(), e);
        }
    }

    private static String explained(MismatchedInputException mismatch) {
        String keys = mismatch.getPath().stream()
                .map(JsonMappingException.Reference::getFieldName)
                .filter(Objects::nonNull)
                .collect(Collectors.joining("."));
        if (mismatch instanceof UnrecognizedPropertyException unknown) {
            return "there is no key \"" + unknown.getPropertyName() + "\" (" + keys + "); the keys there are "
                    + unknown.getKnownPropertyIds();
        }
        return keys.isEmpty()
                ? "its lines must have the form `key: value`"
                : keys + " takes " + expected(mismatch.getTargetType());
    }

    private static String expected(@Nullable Class<?> type) {
        if (String.class.equals(type)) {
            return "a value, not a list or further keys";
        }
        if (Boolean.class.equals(type) || boolean.class.equals(type)) {
            return "true or false";
        }
        return BigDecimal.class.equals(type) ? "a number such as 1959.90" : "further keys, indented under it";
    }
}
