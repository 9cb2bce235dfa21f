/**
 * The executor: reads, previews, consent, the single attempt at an action, and what follows it. It may touch
 * {@code platform}, {@code audit}, {@code identity}, {@code core} and {@code infra}, but never the wording.
 */
package countersign.actions;
