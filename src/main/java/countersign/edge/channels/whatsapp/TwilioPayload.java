package countersign.edge.channels.whatsapp;

import countersign.edge.channels.provider.Incoming;
import countersign.edge.channels.provider.Intake;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Reads a webhook from Twilio: one WhatsApp message, or the status of one of ours. */
record TwilioPayload(Map<String, List<String>> form) {
    private static final String WHATSAPP = "whatsapp:";

    Intake.Batch read(String accountSid) {
        String status = field("MessageStatus");
        boolean ours =
                field("AccountSid").equals(accountSid) && !field("MessageSid").isEmpty();
        boolean message = ours
                && field("From").startsWith(WHATSAPP)
                && !inGroup()
                && (status.isEmpty() || status.equals("received"))
                && !field("MessageType").equals("reaction");
        boolean bounce = ours && (status.equals("failed") || status.equals("undelivered"));
        return new Intake.Batch(
                TwilioProvider.NAME, message ? List.of(message()) : List.of(), bounce ? List.of(bounce()) : List.of());
    }

    /** Twilio adds fields without notice, so any that names a group is taken at its word. */
    private boolean inGroup() {
        return form.keySet().stream()
                .anyMatch(name -> name.toLowerCase(Locale.ROOT).contains("group")
                        && !field(name).isEmpty());
    }

    private Incoming message() {
        String from = field("From");
        String scopedId = field("ExternalUserId");
        Incoming.Kind kind = kind();
        String quoted = field("OriginalRepliedMessageSid");
        return new Incoming(
                field("MessageSid"),
                new Incoming.Person(
                        scopedId.isEmpty() ? from : scopedId,
                        TwilioProvider.address(field("To"), from),
                        from.substring(WHATSAPP.length()),
                        scopedId.isEmpty() ? null : from),
                kind,
                field(kind == Incoming.Kind.VOICE ? "MediaUrl0" : "Body"),
                null,
                null,
                quoted.isEmpty() ? null : quoted);
    }

    private Incoming.Kind kind() {
        if (Boolean.parseBoolean(field("Forwarded")) || Boolean.parseBoolean(field("FrequentlyForwarded"))) {
            return Incoming.Kind.FORWARDED;
        }
        if (field("MediaUrl0").isEmpty()) {
            // A template's quick reply was written by whoever made the template, and answers no preview.
            return field("ButtonPayload").isEmpty() ? Incoming.Kind.TEXT : Incoming.Kind.BUTTON;
        }
        return field("MediaContentType0").startsWith("audio/") ? Incoming.Kind.VOICE : Incoming.Kind.OTHER;
    }

    private Intake.Bounce bounce() {
        String code = field("ErrorCode");
        return new Intake.Bounce(
                field("MessageSid"),
                TwilioProvider.failure(200, code.matches("[0-9]{1,9}") ? Integer.parseInt(code) : 0));
    }

    private String field(String name) {
        return form.getOrDefault(name, List.of("")).get(0);
    }
}
