/**
 * The words that all parts share: turns, replies and their parts, money, the tool catalogue and the bus endpoints. It may
 * touch only {@code infra}.
 */
package countersign.core;
