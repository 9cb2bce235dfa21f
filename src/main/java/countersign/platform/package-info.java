/**
 * The contract with the adopter's API, and an adapter for each kind of API. It may touch {@code core}, {@code identity}
 * and {@code infra}.
 */
package countersign.platform;
