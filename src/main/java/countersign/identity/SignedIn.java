package countersign.identity;

import countersign.core.Caller;

/** A login that has just succeeded: what it gave, and whose it is. */
public record SignedIn(Grant grant, Caller caller) {}
