/**
 * The operators' port, with their controls and the metrics. It may touch {@code core}, {@code identity}, {@code infra}
 * and the HTTP helpers of {@code edge}.
 */
package countersign.support;
