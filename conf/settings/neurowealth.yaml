# How old a NeuroWealth rate may be and still be called current. An older one is shown with its date.
neurowealth_rate_age: 24h
# How long after NeuroWealth gives up on a transaction the chain may still carry it out, and its listener report that.
neurowealth_chain_window: 2m
