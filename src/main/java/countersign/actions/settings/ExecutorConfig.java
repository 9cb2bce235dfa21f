package countersign.actions.settings;

import countersign.core.Channel;
import countersign.core.language.Glossary;
import countersign.core.tools.Catalogue;
import countersign.infra.config.Settings;
import countersign.platform.registry.Platforms;
import java.time.Duration;
import java.time.ZoneId;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;

/** The settings of the action life cycle. */
public record ExecutorConfig(
        Duration proposalTtl,
        Duration repeatWindow,
        int sensitivePercent,
        Set<String> dollarAssets,
        Duration reconcileEvery,
        Map<Channel, Set<String>> toolsOff,
        ZoneId defaultZone,
        int connections,
        Platforms.Config platform,
        PolicyConfig policy,
        PaymentsConfig payments,
        Glossary glossary) {

    public static ExecutorConfig read(Settings settings, Catalogue catalogue) {
        Map<Channel, Set<String>> toolsOff = new EnumMap<>(Channel.class);
        for (Channel channel : Channel.values()) {
            String key = channel.wire() + "_tools_off";
            toolsOff.put(channel, Set.copyOf(settings.list(key)));
            settings.list(key).stream()
                    .filter(name -> catalogue.find(name).isEmpty())
                    .forEach(name -> settings.problem(Settings.variable(key) + ": there is no tool named " + name));
        }
        return new ExecutorConfig(
                settings.duration("proposal_ttl"),
                settings.duration("repeat_window"),
                settings.integer("sensitive_percent", 0, 100),
                Set.copyOf(settings.list("dollar_assets")),
                settings.duration("reconcile_every"),
                Map.copyOf(toolsOff),
                settings.zone("time_zone"),
                settings.integer("database_connections", 2, 1000),
                Platforms.read(settings),
                PolicyConfig.read(settings),
                PaymentsConfig.read(settings),
                new Glossary(settings.files()));
    }
}
