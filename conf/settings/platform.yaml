# The contract that the platform speaks, and its base URL.
platform: native
platform_url: ""
# The longest wait for one call to the platform. A write that takes longer has an unknown outcome.
platform_timeout: 10s

# What the platform's tokens must carry. The key itself is the secret COUNTERSIGN_JWT_KEY.
jwt_issuer: ""
jwt_audience: ""
# A token with this claim may use only the tools whose x-scope it lists. A token without it may use all.
jwt_scope_claim: scope
