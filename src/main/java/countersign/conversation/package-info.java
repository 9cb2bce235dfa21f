/**
 * Takes each conversation one turn at a time: admits a message, decides what it is, and keeps the memory in Redis. It may
 * touch {@code core}, {@code infra} and the renderer, and reaches the planner and the executor over the bus.
 */
package countersign.conversation;
