package countersign.core;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.databind.JsonNode;
import countersign.infra.json.Json;
import java.util.Optional;

/** One of a customer's accounts. Their main account has their user id, and no name unless the platform lists one. */
public record Account(String id, String name) {
    public static Account mainOf(String userId) {
        return new Account(userId, "");
    }

    /** From an item of the result of {@code list_accounts} or {@code list_sub_accounts}. */
    public static Account sub(JsonNode listed) {
        String id = listed.path("id").asText();
        String name = listed.path("name").asText();
        return new Account(id, name.isBlank() ? id : name);
    }

    /** The account that a read's result is about, if its call named one. */
    public static Optional<Account> of(JsonNode result) {
        return result.has("accountId") && result.has("account")
                ? Optional.of(new Account(
                        result.get("accountId").asText(), result.get("account").asText()))
                : Optional.empty();
    }

    public JsonNode writtenInto(JsonNode result) {
        return Json.copy(result).put("account", name).put("accountId", id);
    }

    @JsonIgnore
    public boolean isMain() {
        return name.isEmpty();
    }
}
