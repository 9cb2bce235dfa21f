# An invented bank's API, described only by the files in ../bindings. Use with COUNTERSIGN_CONF_DIR=conf/examples/rest.
platform: rest
platform_url: http://localhost:4000
# Set COUNTERSIGN_JWT_KEY for HS256 tokens, or jwt_jwks_url for RS256 and ES256.
jwt_issuer: example-bank
jwt_audience: example-bank-api
