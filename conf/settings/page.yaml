# The name at the top of the chat page.
page_title: Countersign
# How customers get into the page: `password` shows a login form, `oidc` sends them to the provider, and `host` only takes a
# token from the site that opened it. Empty: `oidc` with oidc_client_id, else `host` on NeuroWealth and `password` elsewhere.
page_login: ""
# A login that the page offers to every visitor, as email:password. `demo` sets it for its play account.
demo_login: ""
# Open event streams per gateway. Each visible chat page holds one.
event_streams: 10000
