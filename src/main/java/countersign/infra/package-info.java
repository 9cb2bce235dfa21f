/**
 * Plumbing that knows nothing of wallets: the bus, PostgreSQL, Redis, outbound HTTP, settings, JSON and metrics. It may
 * touch no other package.
 */
package countersign.infra;
