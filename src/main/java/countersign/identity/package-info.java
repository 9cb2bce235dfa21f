/**
 * Checks customers' tokens, and keeps the gateway's keys and what they encrypt. It may touch {@code core} and
 * {@code infra}.
 */
package countersign.identity;
