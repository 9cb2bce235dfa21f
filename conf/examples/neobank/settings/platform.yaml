# An invented bank with accounts in several currencies, payments that take time, and cards. Use with
# COUNTERSIGN_CONF_DIR=conf/examples/neobank, COUNTERSIGN_PLATFORM_KEY set to the gateway's OAuth client secret, and
# COUNTERSIGN_PLATFORM_WEBHOOK_SECRET set to the secret that signs the bank's events.
platform: rest
platform_url: http://localhost:4100
# Set COUNTERSIGN_JWT_KEY for HS256 tokens, or jwt_jwks_url for RS256 and ES256.
jwt_issuer: neobank
jwt_audience: neobank-api
