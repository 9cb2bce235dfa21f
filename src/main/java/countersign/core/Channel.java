package countersign.core;

import countersign.infra.json.WireName;

public enum Channel implements WireName {
    WEB,
    TELEGRAM,
    WHATSAPP;

    /** Whether this is the id of a linked chat's conversation, which the web may join. */
    public static boolean isOfAChat(String conversationId) {
        return conversationId.startsWith(TELEGRAM.wire() + "-") || conversationId.startsWith(WHATSAPP.wire() + "-");
    }
}
