package countersign.platform.bindings;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.tools.Tool;
import countersign.infra.json.Json;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How one tool is carried out on a REST API, as its file in {@code bindings/} says.
 *
 * @param arguments those of the tool's that are offered
 * @param main the read, or the action's one request
 * @param resolve asks what became of an idempotency key
 * @param poll asks how a payment that the platform has accepted stands now
 * @param asset what amounts are counted in, when there is no preview to say
 * @param decimals the most that an amount may have
 */
record Binding(
        Tool tool,
        Set<String> arguments,
        Query main,
        @Nullable Query preview,
        @Nullable Exchange resolve,
        @Nullable Exchange poll,
        @Nullable String asset,
        @Nullable Integer decimals) {
    static final String PAGE = "page";
    private static final Set<String> PERIOD = Set.of("period", "days", "from", "to");

    /** Arguments that are offered only if the binding uses them, so it need not list them under {@code without}. */
    private static final Map<String, Set<String>> OFFERED_IF_SENT = Map.of(
            "transfer",
            Set.of(Tool.RECIPIENT_NAME, "memo"),
            "schedule_transfer",
            Set.of(Tool.RECIPIENT_NAME),
            "transactions",
            Set.of("direction", "payee", "text"),
            "analyze_finances",
            Set.of("type", "direction", "payee", "text", "groupBy"));

    static Binding of(Tool tool, String where, JsonNode json, Shared shared) {
        Set<String> arguments = new LinkedHashSet<>(tool.argumentNames());
        json.path("without")
                .forEach(name -> BindingRules.demand(
                        arguments.remove(name.asText())
                                && tool.schema().path("required").valueStream().noneMatch(name::equals),
                        "without: " + name + " is not an optional argument of " + tool.name()));
        Binding binding = new Binding(
                tool,
                arguments,
                Query.read(where, json, shared),
                json.has("preview") ? Query.read(where + "preview.", json.get("preview"), shared) : null,
                json.has("resolve") ? new Exchange(where + "resolve.", json.get("resolve"), shared) : null,
                json.has("poll") ? new Exchange(where + "poll.", json.get("poll"), shared) : null,
                Json.text(json, "asset"),
                json.has("decimals") ? json.get("decimals").asInt() : null);
        arguments.removeIf(
                name -> (OFFERED_IF_SENT.getOrDefault(tool.name(), Set.of()).contains(name)
                                || tool.arguments(Tool.Role.ACCOUNT).contains(name))
                        && !binding.honours(name));
        return binding;
    }

    Exchange call() {
        return main.last();
    }

    /** Whether the argument has its effect: it is sent, or went into the quote that is sent. */
    boolean honours(String argument) {
        String field = ".args." + argument;
        if (sends(field) || call().sends(".preview." + argument)) {
            return true;
        }
        if (tool.isAction() && tool.arguments(Tool.Role.ACCOUNT).contains(argument)) {
            return preview != null && preview.picksBy(field, this::sends);
        }
        if (tool.isAction()) {
            // The name is only held against the platform's, so the preview alone may have a use for it.
            return argument.equals(Tool.RECIPIENT_NAME)
                    && preview != null
                    && preview.expressions().anyMatch(each -> each.reads(field));
        }
        if (PERIOD.contains(argument)) {
            return sendsPeriod();
        }
        // A read has no effect but its result, which is where an API with no filter for accounts has one picked.
        return argument.equals(PAGE)
                ? call().hasCursor()
                : tool.arguments(Tool.Role.ACCOUNT).contains(argument)
                        && main.expressions().anyMatch(each -> each.reads(field));
    }

    /** Whether a read sends both ends of the period that the gateway works out from its arguments. */
    boolean sendsPeriod() {
        return (main.sends(".period.from") || main.sends(".period.start"))
                && (main.sends(".period.to") || main.sends(".period.end"));
    }

    private boolean sends(String field) {
        return main.sends(field) || (preview != null && call().sends(".preview.quoteId") && preview.sends(field));
    }

    /** Whether an argument reaches the platform through the quote alone, so that without one it would be lost. */
    boolean needsQuote() {
        return call().sends(".preview.quoteId")
                && arguments.stream()
                        .filter(name -> !name.equals(Tool.RECIPIENT_NAME) && !name.equals(Tool.ASSET))
                        .anyMatch(name -> !call().sends(".args." + name) && !call().sends(".preview." + name));
    }

    /** Whether the customer may give a name beside the recipient, which the platform's own is held against. */
    boolean takesGivenName() {
        return OFFERED_IF_SENT.getOrDefault(tool.name(), Set.of()).contains(Tool.RECIPIENT_NAME);
    }

    /** Whether a path needs the id of an item, such as a card, and the list had none to pick. */
    boolean lacksItem(JsonNode args) {
        Query first = preview == null ? main : preview;
        return arguments.stream()
                .filter(name -> tool.argument(name).has("x-item-of") && !args.has(name))
                .anyMatch(name -> first.last().hasInPath(".args." + name));
    }

    boolean needsAsset() {
        return tool.resultSchema().path("properties").has(Tool.ASSET)
                || !tool.arguments(Tool.Role.AMOUNT).isEmpty();
    }

    /** Otherwise a request meant for a sub-account would act on its parent, or look for its key there. */
    boolean reachesSubAccounts() {
        return exchanges()
                .allMatch(exchange -> exchange.sends(".caller.account") || exchange.sends(".caller.actingAs"));
    }

    /** Whether this call names the account in an argument, which the binding passes on. */
    boolean namesInArgument(String account, JsonNode args) {
        return tool.given(Tool.Role.ACCOUNT, args)
                .anyMatch(name ->
                        arguments.contains(name) && args.get(name).asText().equals(account));
    }

    /** Those that say what became of an action. */
    Stream<Exchange> outcomeExchanges() {
        return tool.isAction()
                ? Stream.concat(Stream.of(call()), Stream.concat(Stream.ofNullable(resolve), Stream.ofNullable(poll)))
                : Stream.empty();
    }

    /** The read, or the action's preview. It runs with no yes. */
    Stream<Query> query() {
        return tool.isAction() ? Stream.ofNullable(preview) : Stream.of(main);
    }

    Stream<Exchange> exchanges() {
        return Stream.concat(outcomeExchanges(), query().flatMap(Query::exchanges));
    }
}
