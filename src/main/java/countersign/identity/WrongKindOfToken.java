package countersign.identity;

/** A token that may well be genuine, but is no customer's access token. No setting would make it one. */
public final class WrongKindOfToken extends IllegalArgumentException {
    WrongKindOfToken(String message) {
        super(message);
    }
}
