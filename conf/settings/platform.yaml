# native, wallet-engine, neurowealth, or rest for an API that only the files in bindings/ describe.
platform: native
# The base URL of its API.
platform_url: ""
# The longest wait for one call to the platform, up to 60s. A write that takes longer has an unknown outcome.
platform_timeout: 10s
# How far the platform's clock may be from ours, when an unknown outcome is matched against its history.
platform_clock_skew: 30s
# Where the requests in bindings/ go. Empty: to platform_url.
bindings_url: ""

# The zone of the Wallet-Automation-Engine's database server, whose times carry none.
wallet_engine_zone: UTC
# The claim of its tokens that holds the wallet's id.
wallet_engine_wallet_claim: walletId

# One of NeuroWealth's CORS_ORIGINS. In production it refuses any request without one.
neurowealth_origin: ""
# The asset that its vault holds.
neurowealth_asset: USDC
# How it stores 8.42%: percent (8.42, as its scanner does) or fraction (0.0842, as its seed data does).
neurowealth_rate_unit: percent
# How long its balances may trail a transaction.
neurowealth_balance_lag: 15s
# Where it delivers alerts: webhook, whatsapp or both.
neurowealth_alert_channel: webhook
# What a FAILED transaction is: final, or retried if you have started its outbox sweep, which may still submit it.
neurowealth_failed: final

# Tokens are checked with the HS256 secret COUNTERSIGN_JWT_KEY, with the RS256 and ES256 keys at this URL, or with both. Empty: the keys of oidc_issuer.
jwt_jwks_url: ""
# What tokens must carry. Empty: oidc_issuer, and oidc_audience or oidc_client_id; or else the default for wallet-engine, unchecked for neurowealth, and an error otherwise.
jwt_issuer: ""
jwt_audience: ""
# The claim that names the customer. Empty: id for neurowealth, and sub otherwise.
jwt_user_claim: ""
# A token with this claim, or with scp, may use only the tools that its scopes grant. A token with neither may use all.
jwt_scope_claim: scope
