package countersign.crash;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A customer who asks for one thing at a time, reads the replies, and is as impatient as the dice say. */
final class Person {
    /** The start of a request that only a model can read. */
    static final String OPEN_ENDED = "My accountant nags, so humour her: ";

    private static final int PATIENCE_SECONDS = 90;
    private static final int LOOK_MS = 50;
    private static final int MAX_REPLIES = 200;

    enum Mind {
        AGREES,
        DOUBLE_TAPS,
        DECLINES,
        WALKS_AWAY
    }

    private final Crowd crowd;
    private final Bank.Account account;
    private final BlockingQueue<Line.Heard> unread = new LinkedBlockingQueue<>();
    private final Line line;

    Person(Crowd crowd, Bank.Account account, Function<Consumer<Line.Heard>, Line> connect) {
        this.crowd = crowd;
        this.account = account;
        line = connect.apply(this::hear);
    }

    Bank.Account account() {
        return account;
    }

    int wallet() {
        return account.wallet();
    }

    Line line() {
        return line;
    }

    private void hear(Line.Heard heard) {
        crowd.told(wallet(), heard.text());
        unread.add(heard);
    }

    /** {@code beforeYes} runs once, between the preview and the first answer. */
    void pursue(Order order, Mind mind, Random dice, Runnable beforeYes) throws InterruptedException {
        Wish wish = crowd.wish(order, line.name());
        line.listen();
        unread.clear();
        type(wish, (dice.nextInt(100) < 4 ? OPEN_ENDED : "") + order.command(), false);
        Line.Heard preview = null;
        for (int read = 0; read < MAX_REPLIES; read++) {
            Line.Heard heard = next();
            if (heard == null) {
                break;
            }
            List<Statement> said = Statement.in(heard.text(), wallet());
            Set<Statement.Kind> kinds = said.stream()
                    .filter(statement -> statement.order().equals(order))
                    .map(Statement::kind)
                    .collect(Collectors.toSet());
            if (kinds.equals(Set.of(Statement.Kind.PREVIEW))) {
                if (heard.yes() == null) {
                    continue; // Its buttons are gone already, so a newer message follows.
                }
                if (mind == Mind.WALKS_AWAY) {
                    return;
                }
                if (preview == null) {
                    beforeYes.run();
                }
                // Typing is for a first answer: shown the preview again, they use its button.
                boolean twice = mind == Mind.DOUBLE_TAPS || dice.nextInt(100) < 20;
                answer(wish, heard, mind, preview == null && dice.nextBoolean(), twice);
                preview = heard;
            } else if (!kinds.isEmpty()) {
                fidget(wish, order, preview, dice);
                break;
            } else if (said.isEmpty()) {
                wish.note("< " + heard.text());
                TimeUnit.MILLISECONDS.sleep(300);
                if (preview == null) {
                    type(wish, order.command(), false);
                } else {
                    answer(wish, preview, mind, false, false);
                }
            }
        }
        if (wish.waiting() || (wish.yesAt() != null && Fate.of(order).comesBack())) {
            line.leave(wish, preview);
        }
    }

    /** Null if no reply comes. */
    private Line.Heard next() throws InterruptedException {
        for (int looks = 0; unread.isEmpty() && looks < PATIENCE_SECONDS * 1000 / LOOK_MS; looks++) {
            TimeUnit.MILLISECONDS.sleep(LOOK_MS);
            line.listen();
        }
        return unread.poll();
    }

    private void answer(Wish wish, Line.Heard preview, Mind mind, boolean typed, boolean twice) {
        boolean yes = mind != Mind.DECLINES;
        if (yes) {
            crowd.agree(wish);
        }
        if (typed) {
            type(wish, yes ? "yes" : "no", twice);
        } else {
            wish.note("> presses " + (yes ? preview.yes() : "cancel") + (twice ? " twice" : ""));
            line.press(preview, yes, twice);
        }
    }

    /** Things that people do after the answer, none of which is consent to anything more. */
    private void fidget(Wish wish, Order order, Line.Heard preview, Random dice) {
        if (preview == null) {
            return;
        }
        if (wish.yesAt() == null && wish.wasTold(Statement.Kind.NOT_DONE)) {
            wish.note("> presses the cancelled preview's Confirm");
            line.press(preview, true, false);
        } else if (wish.wasTold(Statement.Kind.DONE) && !Fate.of(order).comesBack() && dice.nextInt(100) < 3) {
            // Once a payment has come back, asking for it again and saying yes is consent to a new one.
            type(wish, order.command(), false);
            type(wish, "yes", false);
        }
    }

    private void type(Wish wish, String text, boolean twice) {
        wish.note("> " + text + (twice ? " (twice)" : ""));
        line.type(text, twice);
    }
}
