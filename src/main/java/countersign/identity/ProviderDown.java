package countersign.identity;

/** Whoever issues or vouches for tokens gave no usable answer. It says nothing about the token. */
public final class ProviderDown extends RuntimeException {
    ProviderDown(String why) {
        super(why, null, false, false);
    }
}
