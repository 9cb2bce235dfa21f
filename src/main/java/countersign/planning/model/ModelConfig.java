package countersign.planning.model;

import countersign.infra.config.Settings;
import countersign.infra.json.WireName;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which model to call, and how. */
public record ModelConfig(
        Provider provider,
        URI url,
        String name,
        @Nullable String key,
        Duration timeout,
        int maxTokens,
        @Nullable String effort,
        String maxTokensField,
        String anthropicVersion,
        int breakerFailures,
        Duration breakerPause,
        TokenBudget.Limits budget,
        String persona) {

    /** Each provider's defaults and wire format. A new provider is one more constant here. */
    public enum Provider implements WireName {
        ANTHROPIC("ANTHROPIC_API_KEY", "https://api.anthropic.com/v1", "claude-sonnet-5-6", "low", "max_tokens") {
            @Override
            ModelFormat format(ModelConfig config) {
                return new AnthropicFormat(config);
            }
        },
        // This model takes tools only with reasoning off.
        OPENAI("OPENAI_API_KEY", "https://api.openai.com/v1", "gpt-6-luna", "none", "max_completion_tokens"),
        OLLAMA(null, "http://127.0.0.1:11434/v1", null, null, "max_tokens");

        private final @Nullable String keyVariable;
        private final String url;
        private final @Nullable String model;
        private final @Nullable String effort;
        private final String maxTokensField;

        Provider(
                @Nullable String keyVariable,
                String url,
                @Nullable String model,
                @Nullable String effort,
                String maxTokensField) {
            this.keyVariable = keyVariable;
            this.url = url;
            this.model = model;
            this.effort = effort;
            this.maxTokensField = maxTokensField;
        }

        /** The variables that may hold a provider's key. */
        public static List<String> keyVariables() {
            return Stream.of(values())
                    .flatMap(provider -> Stream.ofNullable(provider.keyVariable))
                    .toList();
        }

        /** Most servers copy OpenAI's. */
        ModelFormat format(ModelConfig config) {
            return new OpenAiFormat(config);
        }

        private Optional<String> key(Settings settings) {
            return Optional.ofNullable(keyVariable).flatMap(settings::optionalSecret);
        }
    }

    /** Empty when there is to be no model. */
    public static Optional<ModelConfig> read(Settings settings) {
        TokenBudget.Limits budget = TokenBudget.Limits.read(settings);
        return provider(settings).map(provider -> {
            String key = provider.key(settings).orElse(null);
            // A compatible server at another URL may need no key.
            if (key == null
                    && provider.keyVariable != null
                    && settings.optional("model_url").isEmpty()) {
                settings.problem(
                        provider.keyVariable + " is not set, and COUNTERSIGN_MODEL_PROVIDER is " + provider.wire());
            }
            String name = provider.model == null
                    ? settings.text("model_name")
                    : settings.optional("model_name").orElse(provider.model);
            return new ModelConfig(
                    provider,
                    settings.url("model_url", provider.url),
                    name,
                    key,
                    settings.duration("model_timeout"),
                    settings.integer("model_max_tokens", 16, 128_000),
                    settings.optional("model_effort").orElse(name.equals(provider.model) ? provider.effort : null),
                    settings.optional("model_max_tokens_field").isEmpty()
                            ? provider.maxTokensField
                            : settings.choice("model_max_tokens_field", List.of("max_tokens", "max_completion_tokens")),
                    settings.text("model_anthropic_version"),
                    settings.integer("model_breaker_failures", 1, 1000),
                    settings.duration("model_breaker_pause"),
                    budget,
                    persona(settings));
        });
    }

    /** The operator's part of the system prompt. */
    private static String persona(Settings settings) {
        return Stream.of(
                        settings.optional("assistant_name").map(name -> "Your name is " + name + "."),
                        settings.optional("assistant_tone").map(tone -> "Your tone: " + tone),
                        settings.optional("assistant_instructions"))
                .flatMap(Optional::stream)
                .collect(Collectors.joining("\n"));
    }

    private static Optional<Provider> provider(Settings settings) {
        if (settings.optional("model_provider").isEmpty()) {
            return Stream.of(Provider.values())
                    .filter(provider -> provider.key(settings).isPresent())
                    .findFirst();
        }
        String name = settings.choice(
                "model_provider",
                Stream.concat(Stream.of("none"), Stream.of(Provider.values()).map(Provider::wire))
                        .toList());
        return name.equals("none") ? Optional.empty() : Optional.of(WireName.parse(Provider.class, name));
    }

    @Override
    public String toString() {
        return provider.wire() + " " + name;
    }
}
