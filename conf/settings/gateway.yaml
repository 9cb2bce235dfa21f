# Every key in this folder is also an environment variable, which wins: `port` is COUNTERSIGN_PORT.
# Secrets are never read from here. Durations look like 500ms, 10s, 5m, 24h or 30d.

# The address and port that customers reach. `demo` always listens on loopback.
host: 0.0.0.0
port: 8080
# The address and port for /metrics and operator calls. Keep them private.
admin_host: 127.0.0.1
admin_port: 9090
# Origins whose pages may call the API, such as https://app.example.com, separated by commas.
cors_origins: ""
# The time zone of customers whose requests name none.
time_zone: UTC
# Where `demo` keeps its data between runs.
data_dir: .countersign
# Connections to PostgreSQL per gateway.
database_connections: 16
# With Redis Sentinel, the master's name. REDIS_URL then lists the sentinels, separated by commas.
redis_sentinel_master: ""

# Messages that one customer may send in a minute. Answers to a preview have their own allowance, ten times this.
messages_per_minute: 60
# How long an idle conversation is kept.
memory_ttl: 30d
# Turns kept per conversation, and how many of the latest the model sees.
memory_turns: 50
model_turns: 10

# How long a preview can be approved.
proposal_ttl: 5m
# For this long after an action succeeds, an identical one asks whether a second is meant.
repeat_window: 10m
# An amount above this percentage of the portfolio needs an explicit yes.
sensitive_percent: 50
# Assets that "$" and "dollars" may mean.
dollar_assets: USD, USDC, USDT, PYUSD, DAI
# How often actions with an unknown outcome and the platform's notices are looked for.
reconcile_every: 2s
# Tools that a channel does not offer, separated by commas.
web_tools_off: ""
telegram_tools_off: ""
whatsapp_tools_off: ""
