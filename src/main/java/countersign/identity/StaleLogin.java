package countersign.identity;

/** The provider was told to ask for a login, and its ID token does not show that it did. */
public final class StaleLogin extends RuntimeException {
    StaleLogin(String message) {
        super(message, null, false, false);
    }
}
