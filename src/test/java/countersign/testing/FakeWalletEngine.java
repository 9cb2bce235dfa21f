package countersign.testing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.infra.json.Json;
import io.vertx.core.Vertx;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;

/**
 * The Wallet-Automation-Engine as of its commit 0d9c0323, with a ledger that tests can read. User N logs in as
 * {@link #email} with {@link #PASSWORD}, and owns wallet 1000 + N. Wallet 42 belongs to a stranger.
 */
public final class FakeWalletEngine extends FakeApi {
    public static final String PASSWORD = "Passw0rd!";
    public static final int STRANGER = 42;
    public static final ZoneId ZONE = ZoneId.of("Asia/Jerusalem");
    private static final int FIRST_WALLET = 1000;

    /** A committed transaction. {@code type} is 1 for a deposit, 2 a withdrawal, 3 a transfer; 0 is no wallet. */
    public record Transaction(int id, int type, int from, int to, BigDecimal amount, LocalDateTime at) {}

    private final Map<Integer, BigDecimal> balances = new HashMap<>(Map.of(STRANGER, new BigDecimal("7654321.09")));
    private final Map<Integer, List<Transaction>> histories = new HashMap<>();
    private int users;
    private int transactions;

    public FakeWalletEngine(Vertx vertx, Clock clock) {
        super(vertx, clock);
    }

    @Override
    public Map<String, String> settings() {
        return Map.of(
                "COUNTERSIGN_PLATFORM",
                "wallet-engine",
                "COUNTERSIGN_PLATFORM_URL",
                url(),
                "COUNTERSIGN_JWT_KEY",
                JWT_KEY,
                "COUNTERSIGN_JWT_ISSUER",
                "",
                "COUNTERSIGN_JWT_AUDIENCE",
                "",
                "COUNTERSIGN_WALLET_ENGINE_ZONE",
                ZONE.getId());
    }

    /** Opens an account with no history, and gives its wallet. */
    public synchronized int open(String balance) {
        balances.put(FIRST_WALLET + ++users, new BigDecimal(balance).setScale(2, RoundingMode.UNNECESSARY));
        return FIRST_WALLET + users;
    }

    public static String email(int wallet) {
        return "user" + (wallet - FIRST_WALLET) + "@example.com";
    }

    /** What logging in would give. */
    public String token(int wallet) {
        return sign(
                Map.of(
                        "sub",
                        Integer.toString(wallet - FIRST_WALLET),
                        "walletId",
                        Integer.toString(wallet),
                        "email",
                        email(wallet),
                        "iss",
                        "WalletApi",
                        "aud",
                        "WalletApiUsers"),
                Duration.ofDays(7),
                false);
    }

    /** The wallet's owner, in a new conversation on the gateway at that port. */
    public Customer customer(int port, int wallet) {
        return new Customer(
                port,
                Integer.toString(wallet - FIRST_WALLET),
                token(wallet),
                UUID.randomUUID().toString(),
                Map.of());
    }

    public synchronized String balance(int wallet) {
        return balances.get(wallet).toPlainString();
    }

    /** The wallet's transactions, oldest first. */
    public synchronized List<Transaction> ledger(int wallet) {
        return List.copyOf(histories.getOrDefault(wallet, List.of()));
    }

    /** Commits a transaction as if it were made elsewhere. Record a wallet's transactions in the order of their times. */
    public synchronized Transaction commit(int from, int to, BigDecimal amount, Instant at) {
        LocalDateTime local = LocalDateTime.ofInstant(at, ZONE);
        Transaction made = new Transaction(
                ++transactions,
                from == 0 ? 1 : to == 0 ? 2 : 3,
                from,
                to,
                amount,
                local.truncatedTo(ChronoUnit.MICROS));
        balances.computeIfPresent(from, (wallet, balance) -> balance.subtract(amount));
        balances.computeIfPresent(to, (wallet, balance) -> balance.add(amount));
        IntStream.of(from, to)
                .filter(wallet -> wallet != 0)
                .forEach(wallet -> histories
                        .computeIfAbsent(wallet, none -> new ArrayList<>())
                        .add(made));
        return made;
    }

    @Override
    protected boolean isWrite(Call call) {
        return call.is("POST", "/api/wallet/(deposit|withdraw|transfer)");
    }

    @Override
    protected Answer inconclusive() {
        return error(99999);
    }

    @Override
    protected Answer answer(Call call) {
        if (call.is("GET", "/")) {
            return new Answer(200, "Wallet API is running");
        }
        if (call.is("POST", "/api/auth/login")) {
            return login(body(call));
        }
        if (!isWrite(call) && !call.is("GET", "/api/wallet/[0-9]{1,9}/(balance|transactions)")) {
            return new Answer(404, "");
        }
        if (call.claims() == null) {
            return new Answer(401, "");
        }
        int own = FIRST_WALLET + call.claims().path("sub").asInt();
        if (isWrite(call)) {
            return write(call.segment(2), own, body(call));
        }
        if (Integer.parseInt(call.segment(2)) != own) {
            return error(50003);
        }
        return call.segment(3).equals("balance")
                ? new Answer(
                        200,
                        Json.object()
                                .put("walletId", own)
                                .put("balance", balances.get(own))
                                .put("currency", "ILS"))
                : history(call, own);
    }

    private Answer login(JsonNode body) {
        String password = body.path("password").asText();
        if (!password.matches("(?=.*[A-Z])(?=.*[a-z])(?=.*[0-9])(?=.*\\W).{8,}")) {
            return error(50013);
        }
        return balances.keySet().stream()
                .filter(wallet -> email(wallet).equals(body.path("email").asText()))
                .findFirst()
                .map(wallet -> password.equals(PASSWORD)
                        ? new Answer(200, Map.of("token", token(wallet)))
                        : unauthorised("Wrong password."))
                .orElseGet(() -> unauthorised("User not found."));
    }

    private Answer write(String operation, int own, JsonNode body) {
        boolean transfer = operation.equals("transfer");
        String source = transfer ? "fromWalletId" : "walletId";
        if (!body.path(source).isInt()
                || !body.path("amount").isNumber()
                || (transfer && !body.path("toWalletId").isInt())) {
            return new Answer(
                    400, Map.of("title", "One or more validation errors occurred.", "status", 400, "errors", Map.of()));
        }
        BigDecimal amount = body.get("amount").decimalValue().setScale(2, RoundingMode.HALF_UP);
        int from = operation.equals("deposit") ? 0 : own;
        int to = transfer ? body.get("toWalletId").asInt() : own - from;
        refuseIf(body.get(source).asInt() != own, 60000);
        refuseIf(amount.signum() <= 0, 50005);
        refuseIf(from == to, 50007);
        refuseIf(transfer && !balances.containsKey(to), 50009);
        refuseIf(from != 0 && amount.compareTo(balances.get(own)) > 0, 50006);
        Transaction made = commit(from, to, amount, clock.instant());
        ObjectNode done =
                json(made).put(source, own).put("createdAt", time(made.at().plusNanos(2_000_000)));
        return new Answer(
                200,
                transfer
                        ? done.put("toWalletId", to).put("toBalanceAfter", balances.get(to))
                        : done.put("balance", balances.get(own)));
    }

    private Answer history(Call call, int own) {
        int limit = Integer.parseInt(call.http().getParam("limit", "0"));
        refuseIf(limit <= 0, 99999);
        LocalDateTime from = LocalDateTime.parse(call.http().getParam("from", "0001-01-01T00:00"));
        LocalDateTime to = LocalDateTime.parse(call.http().getParam("to", "9999-01-01T00:00"));
        List<Transaction> all = histories.getOrDefault(own, List.of());
        ArrayNode rows = Json.array();
        for (int i = all.size() - 1; i >= 0 && rows.size() < limit; i--) {
            Transaction each = all.get(i);
            if (!each.at().isBefore(from) && !each.at().isAfter(to)) {
                rows.add(json(each)
                        .put("direction", each.to() == own ? "In" : "Out")
                        .put("counterpartyWalletId", each.to() == own ? each.from() : each.to())
                        .put("createdAt", time(each.at())));
            }
        }
        return new Answer(200, rows);
    }

    private static ObjectNode json(Transaction transaction) {
        return Json.object()
                .put("transactionId", transaction.id())
                .put("amount", transaction.amount())
                .put("type", transaction.type());
    }

    private static String time(LocalDateTime at) {
        return DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(at);
    }

    private static JsonNode body(Call call) {
        if (!"application/json".equals(call.http().getHeader("content-type"))) {
            throw new Answer(415, "");
        }
        return Json.parse(call.text());
    }

    private static void refuseIf(boolean broken, int code) {
        if (broken) {
            throw error(code);
        }
    }

    private static Answer error(int code) {
        return new Answer(400, Map.of("errorMessage", "The engine's own words.", "errorCode", code));
    }

    private static Answer unauthorised(String message) {
        return new Answer(401, Map.of("errorMessage", message, "errorCode", 70000));
    }
}
