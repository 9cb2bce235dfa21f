package countersign.planning.grounding;

import java.math.BigDecimal;
import java.time.LocalDate;

/** A stretch of a model's prose: its own words, or something in it that code must check. */
sealed interface ProsePiece {
    /** As the model wrote it. */
    String text();

    record Plain(String text) implements ProsePiece {}

    /** A reference in double braces. */
    record Cited(String text, String reference) implements ProsePiece {}

    /**
     * A number in digits.
     *
     * @param unit {@code %}, an asset's code, {@code $} for any dollar, or empty
     * @param counts it stands before what it counts, as in "3 days", and so is no sum of money
     */
    record Figure(String text, BigDecimal value, String unit, boolean counts) implements ProsePiece {}

    /** A day, a month or a year. A part that was not written is zero. */
    record Day(String text, int year, int month, int day) implements ProsePiece {
        boolean fits(LocalDate date) {
            return (year == 0 || year == date.getYear())
                    && (month == 0 || month == date.getMonthValue())
                    && (day == 0 || day == date.getDayOfMonth());
        }
    }

    /** A wallet's number or a record's id. */
    record Identifier(String text) implements ProsePiece {}

    /** A web or email address. */
    record Link(String text) implements ProsePiece {}

    /** "Three" or "half". A fraction's {@code value} is zero. */
    record Spelled(String text, int value, boolean counts) implements ProsePiece {}
}
