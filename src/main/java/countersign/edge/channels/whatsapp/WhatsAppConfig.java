package countersign.edge.channels.whatsapp;

import countersign.core.Channel;
import countersign.edge.channels.provider.Provider;
import countersign.infra.config.Settings;
import java.net.URI;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;

/** WhatsApp, through either provider or both. {@code number} is the business's own, in digits. */
public record WhatsAppConfig(
        Optional<Meta> meta, Optional<Twilio> twilio, Optional<String> number, int sendsPerSecond) {

    /** {@code api} ends in the version. */
    public record Meta(
            URI api,
            String phoneNumberId,
            String accessToken,
            String appSecret,
            String verifyToken,
            Optional<String> template,
            String language) {
        @Override
        public String toString() {
            return "Meta[" + phoneNumberId + "]";
        }
    }

    /** {@code sharedKey} checks SHA-256 signatures; {@code hook} is the webhook's public URL. */
    public record Twilio(
            URI api,
            String accountSid,
            String authToken,
            Optional<String> sharedKey,
            URI hook,
            Optional<String> template) {
        @Override
        public String toString() {
            return "Twilio[" + hook + "]";
        }
    }

    public static WhatsAppConfig read(Settings settings) {
        Optional<String> number =
                settings.optional("whatsapp_number").map(text -> text.replaceAll("^whatsapp:|[+() .-]", ""));
        if (number.isPresent() && !number.get().matches("[1-9][0-9]{5,14}")) {
            settings.problem(
                    "COUNTERSIGN_WHATSAPP_NUMBER must be a number with its country code, such as +15550100001");
        }
        return new WhatsAppConfig(
                anySet(settings, "META_ACCESS_TOKEN", "META_APP_SECRET", "META_VERIFY_TOKEN")
                        ? Optional.of(meta(settings))
                        : Optional.empty(),
                anySet(settings, "TWILIO_ACCOUNT_SID", "TWILIO_AUTH_TOKEN")
                        ? Optional.of(twilio(settings))
                        : Optional.empty(),
                number,
                settings.integer("whatsapp_sends_per_second", 1, 1_000_000));
    }

    private static boolean anySet(Settings settings, String... secrets) {
        return Stream.of(secrets)
                .anyMatch(secret -> settings.optionalSecret(secret).isPresent());
    }

    private static Meta meta(Settings settings) {
        return new Meta(
                URI.create(settings.url("meta_url", null) + "/"
                        + segment(settings, "COUNTERSIGN_META_API_VERSION", settings.text("meta_api_version"))),
                segment(settings, "COUNTERSIGN_META_PHONE_NUMBER_ID", settings.text("meta_phone_number_id")),
                settings.secret("META_ACCESS_TOKEN", 1),
                settings.secret("META_APP_SECRET", 1),
                settings.secret("META_VERIFY_TOKEN", 1),
                settings.optional("meta_notice_template"),
                settings.text("meta_notice_language"));
    }

    private static Twilio twilio(Settings settings) {
        return new Twilio(
                settings.url("twilio_url", null),
                segment(settings, "TWILIO_ACCOUNT_SID", settings.secret("TWILIO_ACCOUNT_SID", 1)),
                settings.secret("TWILIO_AUTH_TOKEN", 1),
                settings.optionalSecret("TWILIO_SHARED_KEY_SECRET"),
                URI.create(settings.url("public_url", null) + Webhooks.TWILIO_PATH),
                settings.optional("twilio_notice_template"));
    }

    /** A value that goes into a URL's path. The question mark stands for a secret that is reported as missing. */
    private static String segment(Settings settings, String variable, String value) {
        if (value.matches("[\\w.-]*|\\?")) {
            return value;
        }
        settings.problem(variable + " may hold only letters, digits, dots and dashes");
        return "invalid";
    }

    public boolean on() {
        return meta.isPresent() || twilio.isPresent();
    }

    Provider.Traits traits(String name, int maxText, int maxTextWithButtons) {
        return new Provider.Traits(
                name, Channel.WHATSAPP, maxText, maxTextWithButtons, sendsPerSecond, Duration.ofHours(24), false);
    }

    Optional<String> deepLink(String code) {
        return number.map(digits -> "https://wa.me/" + digits + "?text=link%20" + code);
    }
}
