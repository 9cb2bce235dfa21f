package countersign.core;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.databind.JsonNode;

/** One of a customer's accounts. Their main account has their user id, and no name but what the renderer calls it. */
public record Account(String id, String name) {
    public static Account mainOf(String userId) {
        return new Account(userId, "");
    }

    /** From an item of the result of {@code list_sub_accounts}. */
    public static Account sub(JsonNode listed) {
        String id = listed.path("id").asText();
        String name = listed.path("name").asText();
        return new Account(id, name.isBlank() ? id : name);
    }

    @JsonIgnore
    public boolean isMain() {
        return name.isEmpty();
    }
}
