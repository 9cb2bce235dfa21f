/**
 * The record of all that was said and done, with its signatures, seals and exports. It may touch {@code core},
 * {@code identity} and {@code infra}.
 */
package countersign.audit;
