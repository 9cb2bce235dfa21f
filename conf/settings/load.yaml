# Turns running or waiting on one gateway. Past it a message is refused at once with a 503; answers to a preview have
# a further fifth kept for them.
max_turns: 10000
# Turns that one customer may have running or waiting on one gateway, over all their conversations. Past it a message
# is refused at once with a 429. Answers to a preview have as many again, and repeats of one answer count once.
max_customer_turns: 64
# How long messages may arrive faster than one gateway can start them. After that, one that has waited a quarter of a
# second is refused with a 503, until the gateway has caught up. Answers to a preview do not wait.
max_burst: 5s
# A connection is closed once it has been idle, or sending one request's headers or body, for this long. Keep it above
# your load balancer's idle timeout.
client_timeout: 75s
# The event loops that serve turns, each with its own verticles. Empty means one for every two cores. They share max_turns and
# database_connections evenly, though each has two connections at least.
event_loops: ""
