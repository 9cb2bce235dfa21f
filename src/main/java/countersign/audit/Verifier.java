package countersign.audit;

import static java.util.Objects.requireNonNullElse;

import countersign.identity.Keys;
import countersign.infra.store.Sql;
import io.vertx.core.buffer.Buffer;
import io.vertx.sqlclient.Row;
import io.vertx.sqlclient.SqlClient;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Walks the whole audit log and names whatever was edited, removed, added or reordered. Blocks. */
public final class Verifier {
    private static final int MAX_FAULTS = 100;
    private static final String COPIES =
            "SELECT max(id), min(id) FROM audit GROUP BY digest HAVING count(*) > 1 LIMIT $1";

    /** The head of the chain at some time. Kept outside the database, it shows a tail that was cut later. */
    public record Checkpoint(long seal, long lastRow, String mac) {
        static Checkpoint of(Row seal) {
            return new Checkpoint(seal.getLong("number"), seal.getLong("last_id"), Seal.hex(seal.getBuffer("mac")));
        }
    }

    /** {@code faults} holds the first of {@code faultCount}. Rows that are not sealed yet are checked one by one. */
    public record Report(
            long rows, long unsealed, long erased, @Nullable Checkpoint head, long faultCount, List<String> faults) {}

    private final SqlClient sql;
    private final Keys keys;
    private final Map<String, AuditRows> signers = new HashMap<>();
    private final List<String> faults = new ArrayList<>();
    /** For each customer, their first row that has lost its payload with no erasure on record after it so far. */
    private final Map<String, Long> unexplained = new HashMap<>();

    private long faultCount;
    private long rows;
    private long erased;
    private Iterator<Row> log = Collections.emptyIterator();
    private @Nullable Row next;

    /** For one run. {@code sql} should see a single snapshot, or pruning under way would look like removal. */
    public Verifier(SqlClient sql, Keys keys) {
        this.sql = sql;
        this.keys = keys;
        keys.withRetired().forEach(key -> signers.put(key.id(), new AuditRows(key, Clock.systemUTC())));
    }

    public Report run(@Nullable Checkpoint checkpoint) {
        AuditPages pages = new AuditPages(sql);
        log = pages.rows().iterator();
        advance();
        Checkpoint head = checkChain(pages.seals().iterator(), checkpoint);
        if (checkpoint != null) {
            checkTail(requireNonNullElse(head, new Checkpoint(0, 0, "")), checkpoint);
        }
        long sealed = rows;
        while (next != null) {
            checkRow(next);
        }
        unexplained.values().forEach(id -> fault("row " + id + " has lost its payload, and no erasure is on record"));
        Sql.rows(sql, COPIES, MAX_FAULTS)
                .await()
                .forEach(copy -> fault("row " + copy.getLong(0) + " is a copy of row " + copy.getLong(1)));
        checkProposals();
        return new Report(rows, rows - sealed, erased, head, faultCount, List.copyOf(faults));
    }

    private void checkProposals() {
        ProposalSignatures signatures = new ProposalSignatures(keys);
        new AuditPages(sql)
                .openProposals()
                .filter(action -> !signatures.holds(action))
                .forEach(action -> fault("the terms of action " + action.getUUID("id") + " were edited"));
    }

    /** Checks each seal with the rows that it lists, and gives the last. */
    private @Nullable Checkpoint checkChain(Iterator<Row> seals, @Nullable Checkpoint checkpoint) {
        Checkpoint head = null;
        while (seals.hasNext()) {
            Row seal = seals.next();
            checkLink(seal, head);
            checkListed(Seal.from(seal));
            head = Checkpoint.of(seal);
            if (checkpoint != null && checkpoint.seal() == head.seal() && !checkpoint.equals(head)) {
                fault("seal " + head.seal()
                        + " is not the one in the checkpoint: the log was cut at or before it and sealed again");
            }
        }
        return head;
    }

    private void checkTail(Checkpoint head, Checkpoint checkpoint) {
        if (head.seal() < checkpoint.seal()) {
            fault("the tail was cut: the checkpoint reaches seal %d (row %d), the log only seal %d (row %d)"
                    .formatted(checkpoint.seal(), checkpoint.lastRow(), head.seal(), head.lastRow()));
        }
    }

    private void checkLink(Row seal, @Nullable Checkpoint previous) {
        long number = seal.getLong("number");
        long expected = previous == null ? 1 : previous.seal() + 1;
        if (previous == null && seal.getValue("pruned_mac") != null) {
            if (!SealSignatures.pruningHolds(keys, seal)) {
                fault("the rows up to seal " + number + " were removed, and not by retention");
            }
        } else if (number != expected) {
            fault("seals " + expected + " to " + (number - 1) + " were removed");
        } else if (!signers.containsKey(seal.getString("key_id"))) {
            fault("seal " + number + unknownKey(seal));
        } else if (!SealSignatures.sealHolds(
                keys, seal, Buffer.buffer(HexFormat.of().parseHex(previous == null ? "" : previous.mac())))) {
            fault("seal " + number + " was edited");
        }
    }

    /** Both the seal's list and the log are in id order, so they are walked side by side. */
    private void checkListed(Seal seal) {
        Buffer listed = seal.listed();
        for (int at = 0; at + Seal.ENTRY_BYTES <= listed.length(); at += Seal.ENTRY_BYTES) {
            long id = listed.getLong(at);
            skipUnlisted(id - 1);
            Row row = next;
            if (row == null || row.getLong("id") != id) {
                fault("row " + id + " was removed");
            } else if (checkRow(row)
                    && !Arrays.equals(
                            listed.getBytes(at + Long.BYTES, at + Seal.ENTRY_BYTES),
                            row.getBuffer("mac").getBytes(0, Seal.TAG_BYTES))) {
                fault("row " + id + " is not the row that was sealed in its place: rows were reordered");
            }
        }
        skipUnlisted(seal.lastId());
    }

    private void skipUnlisted(long upTo) {
        while (next != null && next.getLong("id") <= upTo) {
            fault("row " + next.getLong("id") + " is in no seal: it was added or moved there");
            checkRow(next);
        }
    }

    /** Checks a row by itself and moves on. False if its signature does not hold. */
    private boolean checkRow(Row row) {
        rows++;
        advance();
        long id = row.getLong("id");
        AuditEntry entry = AuditPages.entry(row);
        AuditRows signer = signers.get(row.getString("key_id"));
        String digest = Seal.hex(row.getBuffer("digest"));
        Instant at = Sql.instant(row, "at");
        if (signer == null
                || !SealSignatures.isSignable(at)
                || !signer.sign(at, entry, digest).equals(Seal.hex(row.getBuffer("mac")))) {
            fault("row " + id + (signer == null ? unknownKey(row) : " was edited"));
            return false;
        }
        Buffer salt = row.getBuffer("salt");
        boolean operator = entry.kind().equals("operator");
        if (salt == null && entry.input() == null && entry.output() == null && !operator) {
            erased++;
            unexplained.putIfAbsent(entry.origin().userId(), id);
        } else if (salt == null
                || !AuditRows.digest(Seal.hex(salt), entry.input(), entry.output())
                        .equals(digest)) {
            fault("row " + id + " was edited: its payload is not the one that was signed");
        } else if (operator && entry.status().equals("erase")) {
            unexplained.remove(entry.origin().userId());
        }
        return true;
    }

    private static String unknownKey(Row row) {
        return " names key " + row.getString("key_id")
                + ", which is neither COUNTERSIGN_SECRET nor in COUNTERSIGN_OLD_SECRETS";
    }

    private void advance() {
        next = log.hasNext() ? log.next() : null;
    }

    private void fault(String description) {
        if (faultCount++ < MAX_FAULTS) {
            faults.add(description);
        }
    }
}
