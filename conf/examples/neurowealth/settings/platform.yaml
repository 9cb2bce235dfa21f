# Use with COUNTERSIGN_CONF_DIR=conf/examples/neurowealth, COUNTERSIGN_JWT_KEY set to its JWT_SEED, and
# COUNTERSIGN_PLATFORM_KEY set to its INTERNAL_SERVICE_TOKEN.
platform: neurowealth
platform_url: http://localhost:3001
# A deposit or withdrawal waits for the chain, and NeuroWealth itself gives up after 30 s.
platform_timeout: 35s
# One of its CORS_ORIGINS.
neurowealth_origin: http://localhost:8080
# fraction if its database was filled from its seed data.
neurowealth_rate_unit: percent
