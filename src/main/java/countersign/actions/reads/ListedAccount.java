package countersign.actions.reads;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.Account;
import countersign.core.money.CurrencyFamily;
import countersign.core.recipient.Names;
import countersign.core.reply.Part;
import countersign.infra.json.Json;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One of the caller's accounts, as the platform lists it: their own, or a sub-account that they may act on.
 *
 * @param permissions null if the platform names none, which allows everything on an own account and nothing on another
 */
public record ListedAccount(
        String id,
        String name,
        @Nullable String asset,
        @Nullable BigDecimal available,
        boolean sub,
        boolean primary,
        @Nullable List<String> permissions) {
    /** Account arguments are in the language of the tools' schemas. These words of it tell no two accounts apart. */
    private static final Pattern FILLER = Pattern.compile("(?i)\\b(my|the|our|(sub-?)?account|acct|wallet|balance)\\b");

    private static final Pattern PRIMARY = Pattern.compile("(?i)primary|main|default");
    private static final Pattern PLURAL = Pattern.compile("(?i)s$");

    /** From the result of {@code list_accounts} or of {@code list_sub_accounts}. */
    static List<ListedAccount> all(JsonNode result) {
        Predicate<JsonNode> isSub = item -> item.path("kind").asText().equals("sub");
        boolean onlyOne =
                result.path("accounts").valueStream().filter(isSub.negate()).count() == 1;
        return Stream.concat(
                        result.path("accounts").valueStream().map(item -> of(item, isSub.test(item), onlyOne)),
                        result.path("subAccounts").valueStream().map(item -> of(item, true, false)))
                .toList();
    }

    private static ListedAccount of(JsonNode item, boolean sub, boolean onlyOwnAccount) {
        Account named = Account.sub(item);
        return new ListedAccount(
                named.id(),
                named.name(),
                Json.text(item, "asset"),
                Json.decimal(item, "available"),
                sub,
                !sub && (onlyOwnAccount || item.path("primary").asBoolean()),
                item.hasNonNull("permissions")
                        ? item.get("permissions")
                                .valueStream()
                                .map(JsonNode::asText)
                                .toList()
                        : null);
    }

    /** The accounts that these words fit best: by id, by name, as the main one, by currency, or by part of a name. */
    static List<ListedAccount> fitting(String said, List<ListedAccount> accounts) {
        List<ListedAccount> exactly = named(said, accounts);
        return exactly.isEmpty() ? Names.fitting(bare(said), accounts, ListedAccount::name) : exactly;
    }

    /** The same, but never by part of a name, which as a recipient is more likely a person's. */
    public static List<ListedAccount> named(String said, List<ListedAccount> accounts) {
        String words = bare(said);
        String singular = PLURAL.matcher(words).replaceFirst("");
        String currency = singular.equalsIgnoreCase("euro") ? "EUR" : words.toUpperCase(Locale.ROOT);
        return Stream.<Predicate<ListedAccount>>of(
                        account -> account.id.equals(said),
                        account -> Names.same(said, account.name),
                        account -> Names.same(
                                singular, PLURAL.matcher(bare(account.name)).replaceFirst("")),
                        account -> account.primary && PRIMARY.matcher(words).matches(),
                        account -> !account.sub
                                && account.asset != null
                                && (CurrencyFamily.covers(currency, account.asset)
                                        || CurrencyFamily.covers(singular.toUpperCase(Locale.ROOT), account.asset)))
                .map(fits -> accounts.stream().filter(fits).toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private static String bare(String words) {
        return FILLER.matcher(words).replaceAll("").strip();
    }

    public boolean allows(String permission) {
        return permissions == null ? !sub : permissions.contains(permission);
    }

    /** As a reply names it. The main account goes by the customer's own id. */
    public Account account(String userId) {
        return new Account(primary ? userId : id, name);
    }

    public Part.Option option() {
        return new Part.Option(id, name, asset == null ? "" : asset);
    }
}
