# An OpenID Connect provider, exactly as its tokens name it. Its keys and endpoints are found by discovery.
oidc_issuer: ""
# The gateway's client at that provider, with the secret COUNTERSIGN_OIDC_CLIENT_SECRET. With it, customers sign in there.
oidc_client_id: ""
# The scopes asked for at sign-in, and those added for a chat's link. Cognito refuses offline_access: set `openid` there.
oidc_scopes: openid, profile
oidc_link_scopes: offline_access
# The API that tokens are asked for, as the `audience` parameter that Auth0 needs. Empty: it is not sent.
oidc_audience: ""
# Where opaque tokens are checked, as the client above. Empty: where discovery says.
oidc_introspection_url: ""

# Scopes that only describe a login. A token that has no others may use every tool. `none`: such a token may use none.
login_scopes: openid, profile, email, address, phone, offline_access, roles, web-origins, acr, basic, microprofile-jwt, organization, aws.cognito.signin.user.admin
# What your own scopes grant, such as `wallet.read=read, pay=transfer withdraw, app=*`: each is an x-scope, a tool or all.
scope_tools: ""

# A chat's link lapses when the chat has said nothing for this long.
link_idle: 30d
# true: once a link has outlived the token that made it, a payment to a new destination or of a large share must be approved on the web, after a fresh login.
link_approval: true
# Tools that always need that approval from such a link.
link_approval_tools: add_payee, unfreeze_card

# Proxies whose X-Forwarded-For is believed, as addresses or ranges such as 10.0.0.0/8, separated by commas.
trusted_proxies: ""

# How long the sandbox's access tokens last.
sandbox_token_ttl: 30d
