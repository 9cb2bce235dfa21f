package countersign.devtools.check;

import static java.util.Objects.requireNonNullElse;

import countersign.infra.http.Upstream;
import countersign.platform.Refusal;
import java.io.PrintWriter;

/** The screen that {@code check} prints, one line at a time. */
public final class CheckReport {
    /** One check. It gives what to say of a pass, and throws for a failure. */
    interface Probe {
        String run() throws Exception;
    }

    private static final String INDENT = " ".repeat(20);

    private final PrintWriter out;
    private boolean failed;

    public CheckReport(PrintWriter out) {
        this.out = out;
    }

    /** Runs a probe, and says whether it passed. */
    boolean check(String subject, Probe probe) {
        try {
            ok(subject, probe.run());
            return true;
        } catch (Exception e) { // Waiting on a future rethrows its failure, checked or not.
            fail(subject, cause(e));
            return false;
        }
    }

    static String cause(Exception fault) {
        if (fault instanceof Refusal refusal) {
            return "refused with " + refusal.code();
        }
        String message = requireNonNullElse(fault.getMessage(), fault.getClass().getSimpleName());
        return fault instanceof Upstream.NoAnswer ? "no answer (" + message + ")" : message;
    }

    void ok(String subject, String text) {
        line("ok", subject, text);
    }

    /** Something that is off, left out or absent, and need not be mended. */
    void note(String subject, String text) {
        line("--", subject, text);
    }

    void fail(String subject, String text) {
        failed = true;
        line("FAIL", subject, text);
    }

    private void line(String mark, String subject, String text) {
        out.printf("%-5s %-13s %s%n", mark, subject, text.replace("\n", "\n" + INDENT));
        out.flush();
    }

    boolean passed() {
        return !failed;
    }
}
