package countersign.devtools.check;

import countersign.app.GatewayConfig;
import countersign.core.ToolCall;
import countersign.core.language.Languages;
import countersign.core.tools.Catalogue;
import countersign.edge.channels.telegram.TelegramConfig;
import countersign.edge.channels.whatsapp.WhatsAppConfig;
import countersign.edge.rendering.Wording;
import countersign.infra.bus.Deployment;
import countersign.infra.config.ConfFiles;
import countersign.infra.config.PublicUrl;
import countersign.infra.config.Settings;
import countersign.infra.config.SetupException;
import countersign.infra.store.Database;
import countersign.infra.store.RedisLink;
import countersign.planning.model.ModelConfig;
import countersign.platform.registry.Platforms;
import io.vertx.core.Vertx;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Tries each part of a set-up in turn. A part that is broken does not hide the others. Blocks. */
public final class Check {
    private final Map<String, String> environment;
    private final CheckReport report;

    public Check(Map<String, String> environment, CheckReport report) {
        this.environment = environment;
        this.report = report;
    }

    /** {@code write} is the action for the write checks, or null to change nothing. True if nothing failed. */
    public boolean run(@Nullable String email, @Nullable ToolCall write) {
        if (!files()) {
            return false;
        }
        report.check("settings", () -> {
            GatewayConfig.read(new Settings(environment));
            return "complete";
        });
        with("languages", Languages::read, offered -> {
            ConfFiles files = new Settings(environment).files();
            new LanguageChecks(files, Catalogue.load(files), report).run(offered);
        });
        Vertx vertx = Vertx.vertx(Deployment.options());
        try {
            ServiceChecks services = new ServiceChecks(vertx, report);
            with("PostgreSQL", Database::read, services::postgres);
            with("Redis", RedisLink::read, services::redis);
            with("model", ModelConfig::read, model -> services.model(model, RedisLink.read(new Settings(environment))));
            ChannelChecks channels = new ChannelChecks(vertx, report);
            with("Telegram", TelegramConfig::read, channels::telegram);
            with("WhatsApp", WhatsAppConfig::read, channels::whatsApp);
            approvalLinks();
            with(
                    "platform",
                    settings -> PlatformChecks.Config.read(settings, email),
                    config -> new PlatformChecks(vertx, config, report).run(write));
        } finally {
            vertx.close().await();
        }
        return report.passed();
    }

    private void approvalLinks() {
        Settings settings = new Settings(environment);
        if (!PublicUrl.isKnown(settings)
                && (TelegramConfig.read(settings).isPresent()
                        || WhatsAppConfig.read(settings).on())) {
            report.note(
                    "chat links",
                    "COUNTERSIGN_PUBLIC_URL is not set: chats get no sign-in link, and a link to an approval opens only on this machine");
        }
    }

    /** Everything else is read from these, so a fault here ends the check. */
    private boolean files() {
        return report.check("schemas", () -> {
                    ConfFiles files = new Settings(environment).files();
                    Catalogue catalogue = Catalogue.load(files);
                    new Wording(files).check(catalogue);
                    return catalogue.all().size() + " tools, each with its templates";
                })
                && report.check("bindings", () -> {
                    Platforms.Config platform = Platforms.read(new Settings(environment));
                    platform.warnings().forEach(warning -> report.note("bindings", warning));
                    List<String> bound = platform.bound();
                    return bound.isEmpty() ? "none" : String.join(", ", bound);
                });
    }

    /** Runs a part's checks if its own settings are in order. */
    private <T> void with(String subject, Function<Settings, T> read, Consumer<T> checks) {
        Settings settings = new Settings(environment);
        T config = read.apply(settings);
        try {
            settings.check();
        } catch (SetupException e) {
            if (report.passed()) {
                report.fail(subject, String.valueOf(e.getMessage()));
            } else {
                report.note(subject, "not tried: its settings need attention");
            }
            return;
        }
        checks.accept(config);
    }
}
