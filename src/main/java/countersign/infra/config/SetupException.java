package countersign.infra.config;

/** Something the operator must mend before the program can start. Its message is printed without a stack trace. */
public final class SetupException extends RuntimeException {
    public SetupException(String message) {
        super(message);
    }

    public SetupException(String message, Throwable cause) {
        super(message, cause);
    }
}
