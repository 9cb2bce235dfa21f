package countersign.core;

/** One of a customer's accounts. The id of their main account is their own user id. */
public record Account(String id, String name) {}
