# Use with COUNTERSIGN_CONF_DIR=conf/examples/wallet-engine, and COUNTERSIGN_JWT_KEY set to the engine's Jwt:Key.
platform: wallet-engine
# Give the final URL: the engine redirects HTTP to HTTPS when it has both, and no redirect is followed.
platform_url: http://localhost:5133
# Its Jwt:Issuer and Jwt:Audience.
jwt_issuer: WalletApi
jwt_audience: WalletApiUsers
# The time zone of its SQL Server. A container's is UTC.
wallet_engine_zone: UTC
