/**
 * Turns a message into reads and proposals, with a model or the rule parser, and checks all that a model says. It may
 * touch only {@code core} and {@code infra}, so it can neither confirm an action nor word a reply.
 */
package countersign.planning;
