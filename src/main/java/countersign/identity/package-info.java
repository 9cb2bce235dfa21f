/**
 * Checks customers' tokens, signs customers in, and owns their stored credentials and the gateway's keys. It may touch {@code core} and
 * {@code infra}.
 */
package countersign.identity;
