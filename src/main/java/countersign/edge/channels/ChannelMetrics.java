package countersign.edge.channels;

import countersign.infra.metrics.Metrics;

/** Counts what becomes of the messages in the inbox and the outbox. */
record ChannelMetrics(Metrics metrics) {
    void count(String queue, String provider, String outcome) {
        metrics.count("channel_messages", "queue", queue, "provider", provider, "outcome", outcome);
    }
}
