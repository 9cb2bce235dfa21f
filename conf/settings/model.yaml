# anthropic, openai (any compatible server), ollama or none. Empty: chosen by the API key that is set.
model_provider: ""
# The base URL, ending in /v1, and the model's id. Empty: the provider's default.
model_url: ""
model_name: ""
# After this long the rule parser answers instead.
model_timeout: 15s
# The most tokens in one reply, thinking included.
model_max_tokens: 1024
# Anthropic's output_config.effort or OpenAI's reasoning_effort. Empty: left out, unless the model is the default one.
model_effort: ""
# For OpenAI-compatible servers: max_completion_tokens or max_tokens. Empty: the provider's own.
model_max_tokens_field: ""
# The anthropic-version header.
model_anthropic_version: "2026-10-21"
# This many failures in a row stop calls to the model for the pause.
model_breaker_failures: 5
model_breaker_pause: 30s

# Model tokens allowed per window, for one customer and for all together.
budget_user_tokens: 500000
budget_global_tokens: 50000000
budget_window: 24h

# What the model calls itself, such as Ada. Empty: it has no name.
assistant_name: ""
# How it should sound, such as "formal and concise". Empty: warm and brief.
assistant_tone: ""
# More instructions for it, in your own words. They cannot loosen any check.
assistant_instructions: ""
