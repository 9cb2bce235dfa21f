# Limits on money leaving an account through the gateway, over all channels, counted in each asset separately.
# "2500, 300000 JPY" gives yen a figure of its own. A scheduled transfer counts when it is set up, with
# every payment that it would make within the limit's window.
# Empty: only the platform's own limits apply.
limit_per_action: ""
# In any 24 hours.
limit_per_day: ""
# To one destination, in the cooling-off period that starts with the first payment to it.
limit_new_destination: ""
cooling_off: 24h

# true: a sensitive action asked for in a chat app must be approved on the logged-in web page, at step_up_url.
step_up: false
step_up_url: ""

# What "talk to a human" answers with, such as an email address or opening hours and a number.
support_contact: ""
# Where that request is posted, signed with the secret COUNTERSIGN_WEBHOOK_SECRET.
support_webhook_url: ""

# Audit rows, ended actions and notices older than this are removed. Empty: kept for good.
retention: ""
