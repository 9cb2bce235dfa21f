# Turns running or waiting on one gateway. Past it a message is refused at once with a 503; answers to a preview have
# a further fifth kept for them.
max_turns: 10000
# A connection is closed once it has been idle, or sending one request's headers or body, for this long. Keep it above
# your load balancer's idle timeout.
client_timeout: 75s
