package countersign.core.money;

/**
 * Where money goes. Before a dry run it is what the customer wrote, such as a payee's name. After one it is the platform's
 * own spelling, so two that are equal are the same destination.
 */
public record Recipient(String name) {}
